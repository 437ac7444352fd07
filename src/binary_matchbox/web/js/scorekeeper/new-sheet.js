// The form that starts a score sheet.

import { page, signpost } from "../chrome.js";
import { find, h } from "../dom.js";
import { field } from "../forms.js";
import { recall, remember } from "../memory.js";
import { card } from "../pictures.js";
import { houseRules, LONGEST_NAME, rulesFrom } from "../screens/new-match.js";
import { t } from "../words.js";
import { keepSheet, keptSheet } from "./sheet.js";

/** @import { Seat } from "../types.js" */

/**
 * @param {() => unknown} begin
 * @param {string} [problem] with the sheet that was kept
 */
export function newSheetPage(begin, problem) {
  const earlier = keptSheet();
  const names = recall("sheet-names", { A: "", B: "" });
  const name = (/** @type {Seat} */ seat) =>
    field(t("game.player", { letter: seat }), {
      name: seat,
      value: names[seat],
      maxlength: LONGEST_NAME,
      autocomplete: "off",
    });

  function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (!form.checkValidity()) find(form, "details")?.setAttribute("open", "");
    if (!form.reportValidity()) return;
    const data = new FormData(form);
    const names = { A: `${data.get("A")}`, B: `${data.get("B")}` };
    remember("sheet-names", names);
    keepSheet({ rules: rulesFrom(data), names, date: today(), entries: [] });
    begin();
  }

  const form = /** @type {HTMLFormElement} */ (
    h(
      "form.new-sheet",
      { novalidate: true, submit },
      fanOf("01101"),
      h("p.lead", {}, t("scorekeeper.about")),
      h(".pair", {}, name("A"), name("B")),
      h("button.button.primary.large", {}, t("scorekeeper.start")),
      problem && h("p.problem", {}, problem),
      !!earlier?.entries?.length &&
        h(
          "p.aside",
          {},
          t("scorekeeper.replaces"),
          " ",
          h("a", { href: "#/score" }, t("scorekeeper.go_back")),
        ),
      h("details.options", {}, h("summary", {}, t("web.options")), houseRules()),
      signpost("#/print", "print.invitation"),
    )
  );
  return page({ title: t("scorekeeper.title") }, form);
}

/** @param {string} faces five of them */
export function fanOf(faces) {
  const cards = [...faces].map((face, index) => card(face, { "--index": index - 2 }));
  return h(".fan", {}, cards);
}

/** By the local clock, where toISOString alone would give Greenwich's. */
function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
