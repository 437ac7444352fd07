// The lines that reading a record passed over, such as its title.

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

/** @import { Replay } from "protocol" */

/** A record is kept in its canonical form, which has lost them. @param {Replay} replay */
export function keepSkipped({ record, skipped }) {
  remember("skipped", { record, skipped });
}

/** @param {Replay} replay of a record that was kept @returns {Replay} */
export function withSkipped(replay) {
  const { record, skipped } = recall("skipped", replay);
  return record === replay.record ? { ...replay, skipped } : replay;
}

/** @param {Replay} replay */
export function skippedNote({ skipped }) {
  if (!skipped.length) return null;
  const label = t("record.skipped");
  const lines = { tabindex: 0, role: "group", "aria-label": label };
  return h(".skipped", {}, h("b", {}, label), h("p", lines, skipped.join("\n")));
}
