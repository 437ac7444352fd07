// Takes a record that is pasted or uploaded, and shows it.

import { viewer } from "../../board/viewer.js";
import { button, createRef, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { form } from "../../ui/forms.js";
import { Players } from "../../ui/players.js";
import { keptRecord } from "./kept.js";
import { Opening } from "./opening.js";

/** @import { Opener, Screen } from "../../types.js" */

/** @type {Opener} */
export async function open(app, { path: [kept, cameFrom = "open"], signal }) {
  if (!kept) return opener(new Opening(app, signal));
  const { record, skipped } = keptRecord(app);
  const replay = { ...(await app.transport.replay(new Blob([record]))), skipped };
  return viewer(app, replay, new Players(replay.names), {
    back: `#/${cameFrom}`,
    buttons: () =>
      h("a.button.primary.wide", { href: `#/review/kept/${cameFrom}` }, t("review.title")),
  });
}

/**
 * @param {Opening} opening
 * @returns {Screen}
 */
function opener(opening) {
  /** @type {import("preact").RefObject<HTMLTextAreaElement | null>} */
  const box = createRef();

  /** Selects it, and scrolls the box to it, which selecting does not do in every browser. */
  function showFaultyLine() {
    const [span, area] = [opening.faultySpan, box.current];
    if (!span || !area) return;
    area.value = opening.text;
    area.focus();
    area.setSelectionRange(span.start, span.end);
    const height = Number.parseFloat(getComputedStyle(area).lineHeight);
    area.scrollTo(0, ((opening.problem?.line ?? 0) - 3) * height);
  }

  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  async function chooseFile({ currentTarget: input }) {
    if (input.files?.[0]) await opening.openFile(input.files[0]).then(showFaultyLine);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }

  const title = () => t("web.open");
  function view() {
    const { problem, text, isBusy } = opening;
    const fields = form(
      ".open-record",
      () => opening.open("open").then(showFaultyLine),
      h("label", { for: "record" }, t("web.open.paste")),
      h("textarea", {
        ref: box,
        id: "record",
        rows: 11,
        wrap: "off",
        value: text,
        spellcheck: false,
        autocapitalize: "off",
        placeholder: t("web.open.sample"),
        "aria-describedby": "problem",
        onInput: () => opening.write(box.current?.value ?? ""),
      }),
      h("p.problem", { role: "alert", id: "problem" }, problem?.message),
      opening.faultySpan &&
        button(".quiet", t("web.open.go_to_line", { line: problem?.line }), showFaultyLine),
      h(
        ".buttons",
        {},
        h("button.button.primary", { "data-busy": isBusy }, t("web.open.view")),
        button(".button", t("review.title"), () => opening.open("review").then(showFaultyLine)),
        h(
          "label.button",
          {},
          t("web.open.file"),
          h("input.unseen", { type: "file", accept: ".txt,text/plain", onChange: chooseFile }),
        ),
      ),
    );
    return page(opening.app, { title: title() }, fields);
  }
  return { title, view };
}
