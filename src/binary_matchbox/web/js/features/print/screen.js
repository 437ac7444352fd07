// The print-and-play kit: a few choices, and links to the files that they make.

import { createRef, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { folded, page, section, signpost } from "../../ui/chrome.js";
import { choiceOf, field, tick } from "../../ui/forms.js";
import { matchbox } from "../../ui/pictures.js";
import { rulesChoice } from "../setup/fields.js";
import { RulesPicker } from "../setup/rules-picker.js";
import { Kit, NUMBERS, WORDS } from "./kit.js";

/** @import { App, Opener, View } from "../../types.js" */

const GROUPS = {
  game: ["cards", "box", "rules", "leaflet", "strip", "scores"],
  classroom: ["lesson", "worksheets", "answers"],
  virtual: ["tabletop"],
};
const LANGUAGES = Object.entries({ en: "English", es: "Español" });
const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|CR|DO|GT|PA|PH|SV|VE)\b/i;

/** @type {Opener} */
export async function open(app) {
  const kit = new Kit(app, LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  // Ready-made kits are of the standard game, and have few choices.
  const picker = app.transport.readyKits ? null : await RulesPicker.open(app, "print-rules");
  /** @type {import("preact").RefObject<HTMLFormElement | null>} */
  const form = createRef();

  /** Points out what is wrong, even among options that are folded away. @param {Event} event */
  function refuseIfInvalid(event) {
    if (kit.problem) form.current?.querySelector("details")?.setAttribute("open", "");
    if (!form.current?.reportValidity() || kit.problem) event.preventDefault();
  }

  /** @type {(file: string) => Record<string, unknown>} */
  const download = (file) => ({
    download: file,
    href: kit.addressOf(file, picker?.text ?? ""),
    onClick: refuseIfInvalid,
  });

  const title = () => t("print.title");
  function view() {
    const groups = Object.entries(GROUPS).filter(([group]) => picker || group !== "virtual");
    return page(
      app,
      { title: title() },
      h(
        ".kit-opening",
        {},
        matchbox(["?", "omega", "0", "1", "delta"], h("p", {}, t("print.lead"))),
      ),
      h("form.kit-choices", { ref: form }, controls(app, kit, picker)),
      h(
        ".kit-downloads",
        {},
        h("p.problem", { role: "alert" }, kit.problem?.message),
        picker
          ? h("a.button.primary.large", download("binary-matchbox.zip"), t("print.all"))
          : h("p.aside", {}, t("print.standard_only")),
        h("p.aside", {}, t("print.advice")),
        groups.map(([group, names]) => fileList(group, names, download)),
      ),
      signpost("#/score", "print.keep_score"),
    );
  }
  return { title, view };
}

/**
 * @param {App} app
 * @param {Kit} kit
 * @param {RulesPicker | null} picker
 */
function controls(app, kit, picker) {
  const { chosen } = kit;
  /** @type {(name: string, options: [string, View][]) => View} */
  const choice = (name, options) =>
    choiceOf({ name, legend: t(`print.${name}`) }, options, chosen[name], (value) =>
      kit.choose(name, value),
    );
  const [paper, ...others] = Object.entries(WORDS).map(([name, values]) =>
    choice(
      name,
      values.map((value) => [value, t(`print.${name}.${value}`)]),
    ),
  );
  const numbers = Object.entries(NUMBERS).map(([name, { min, max, isWhole }]) => {
    const attributes = {
      type: "number",
      required: true,
      name,
      min,
      max,
      step: isWhole ? 1 : "any",
    };
    return field(
      t(`print.${name}`),
      { ...attributes, value: chosen[name], disabled: !kit.applies(name) },
      (value) => kit.choose(name, value),
    );
  });
  const bleed = tick("bleed", t("print.bleed"), !!chosen.bleed, (isOn) =>
    kit.choose("bleed", isOn ? "on" : undefined),
  );
  return [
    picker && rulesChoice(picker),
    choice("language", LANGUAGES),
    paper,
    picker && [others, folded(app, "options", t("print.more"), h(".pair", {}, numbers), bleed)],
  ];
}

/** @type {(group: string, names: string[], download: (file: string) => Record<string, unknown>) => View} */
function fileList(group, names, download) {
  const entries = names.map((name) => {
    const kind = name === "tabletop" ? "zip" : "pdf";
    const about = t(name === "cards" ? "print.cards_and_helpers" : `print.file.${name}.about`);
    const parts = [
      h("b", {}, t(`print.file.${name}`)),
      h("span.kind", {}, kind.toUpperCase()),
      h("small", {}, about),
    ];
    return h("li", {}, h("a", download(`${name}.${kind}`), parts));
  });
  return section(`print.group.${group}`, h("ul.kit-files", {}, entries));
}
