// The form that starts a score sheet.

import { today } from "../calendar.js";
import { page, signpost } from "../chrome.js";
import { h } from "../dom.js";
import { field, isValid } from "../forms.js";
import { houseRules, LONGEST_NAME, rulesFrom } from "../match-options.js";
import { recall, remember } from "../memory.js";
import { fanOf } from "../pictures.js";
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
    if (!isValid(form)) return;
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
