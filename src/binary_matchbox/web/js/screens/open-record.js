// Takes a record that is pasted or uploaded, and shows it.

import { page } from "../chrome.js";
import { fill, find, h } from "../dom.js";
import { Refusal, table } from "../table.js";
import { Players, t } from "../words.js";
import { Viewer } from "./replay.js";

/** @import { Screen } from "../types.js" */

const MOST_BYTES = 1_000_000;

/** What was last typed, so that coming back to mend it loses nothing. */
let draft = "";

/** @type {Screen} */
export function openRecord(root) {
  const problem = h("p.problem", { role: "alert", id: "problem" });
  const text = /** @type {HTMLTextAreaElement} */ (
    h(
      "textarea",
      {
        id: "record",
        rows: 11,
        spellcheck: "false",
        autocapitalize: "off",
        placeholder: t("web.open.sample"),
        "aria-describedby": "problem",
        input: () => {
          draft = text.value;
        },
      },
      draft,
    )
  );

  /** @param {Blob} record */
  async function view(record) {
    problem.textContent = record.size > MOST_BYTES ? t("record.too_big") : "";
    if (problem.textContent) return;
    try {
      const replay = await table.replay(record);
      // The same screen under another address, so that going back returns to this form.
      if (location.hash === "#/open") history.pushState(null, "", "#/open/view");
      fill(root, new Viewer(replay, new Players(replay.names, false), { back: "#/open" }).element);
      find(root, "h1")?.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  const file = /** @type {HTMLInputElement} */ (
    h("input.unseen", {
      type: "file",
      accept: ".txt,text/plain",
      change: async () => {
        if (file.files?.[0]) await view(file.files[0]);
        file.value = ""; // so that the same file, once mended, can be chosen again
      },
    })
  );
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    view(new Blob([text.value]));
  };
  const form = h(
    "form.open-record",
    { submit },
    h("label", { for: "record" }, t("web.open.paste")),
    text,
    problem,
    h(
      ".buttons",
      {},
      h("button.button.primary", {}, t("web.open.view")),
      h("label.button", {}, t("web.open.file"), file),
    ),
  );
  fill(root, page(t("web.open"), form));
}
