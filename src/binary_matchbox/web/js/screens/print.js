// The print-and-play kit: a few choices, and links to the files that they make.

import { page, signpost } from "../chrome.js";
import { fill, h } from "../dom.js";
import { choiceOf, field, isValid, tick } from "../forms.js";
import { recall, remember } from "../memory.js";
import { fanOf } from "../pictures.js";
import { transport } from "../transport.js";
import { language, t } from "../words.js";

/** @import { Screen } from "../types.js" */

/** @typedef {Record<string, string | undefined>} Choices */

const GROUPS = {
  game: ["cards", "box", "rules", "leaflet", "strip", "scores"],
  classroom: ["lesson", "worksheets", "answers"],
  virtual: ["tabletop"],
};
const LANGUAGES = Object.entries({ en: "English", es: "Español" });
const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|CR|DO|GT|PA|PH|SV|VE)\b/i;

/** @param {Choices} chosen */
function controls(chosen) {
  /** The first value is the default. @type {(name: string, values: string[]) => HTMLElement} */
  const choice = (name, values) =>
    choiceOf(
      name,
      t(`print.${name}`),
      values.map((value) => [value, t(`print.${name}.${value}`)]),
      values.find((value) => value === chosen[name]) ?? values[0],
    );
  /** @type {(name: string, value: number, min: number, max: number, step?: number) => HTMLElement} */
  const number = (name, value, min, max, step) =>
    field(t(`print.${name}`), {
      type: "number",
      required: true,
      name,
      value: chosen[name] ?? value,
      min,
      max,
      step: step ?? "any",
    });

  const always = [
    choiceOf("language", t("print.language"), LANGUAGES, language()),
    choice("paper", ["a4", "letter"]),
  ];
  if (transport.readyKits) return always;
  return [
    ...always,
    choice("size", ["mini", "pocket"]),
    choice("low_ink", ["false", "true"]),
    choice("backs", ["duplex", "fold", "none"]),
    h(
      "details.options",
      {},
      h("summary", {}, t("web.options")),
      h(
        ".pair",
        {},
        number("offset_x", 0, -5, 5),
        number("offset_y", 0, -5, 5),
        number("thickness", 0.3, 0.1, 0.5),
        number("seed", 1, 0, 999_999, 1),
      ),
      tick("bleed", t("print.bleed"), !!chosen.bleed),
    ),
  ];
}

/** @type {(file: string, choices: Choices) => string} */
function addressOf(file, choices) {
  if (!transport.readyKits) {
    return `api/v1/kit/${file}?${new URLSearchParams(/** @type {Record<string, string>} */ (choices))}`;
  }
  return `${transport.readyKits.replace(/\/$/, "")}/${choices.language}-${choices.paper}/${file}`;
}

/** @type {(group: string, names: string[]) => HTMLElement} */
function fileList(group, names) {
  const entries = names.map((name) => {
    const kind = name === "tabletop" ? "zip" : "pdf";
    const link = h(
      "a",
      { download: `${name}.${kind}` },
      h("b", {}, t(`print.file.${name}`)),
      h("span.kind", {}, kind.toUpperCase()),
      h("small", {}, t(`print.file.${name}.about`, { cards: 20 })),
    );
    return h("li", {}, link);
  });
  return h("section", {}, h("h2", {}, t(`print.group.${group}`)), h("ul.kit-files", {}, entries));
}

/** @type {Screen} */
export function printKit(root) {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const form = /** @type {HTMLFormElement} */ (
    h("form.kit-choices", { input: pointLinks }, controls(recall("print", { paper })))
  );

  function pointLinks() {
    const isDuplex = new FormData(form).get("backs") === "duplex";
    for (const input of form.querySelectorAll("input")) {
      if (input.name.startsWith("offset")) input.disabled = !isDuplex;
    }
    if (!form.checkValidity()) return;
    const choices = /** @type {Choices} */ (Object.fromEntries(new FormData(form)));
    // The offsets belong to the printer, so they are kept while they do not apply.
    remember("print", { ...recall("print", {}), bleed: undefined, ...choices });
    for (const link of downloads.querySelectorAll("a")) {
      link.href = addressOf(link.download, choices);
    }
  }

  /** @param {Event} event */
  function refuseIfInvalid(event) {
    if (!isValid(form)) event.preventDefault();
  }

  const downloads = h(
    ".kit-downloads",
    { click: refuseIfInvalid },
    !transport.readyKits &&
      h("a.button.primary.large", { download: "binary-matchbox.zip" }, t("print.all")),
    h("p.aside", {}, t("print.advice")),
    Object.entries(GROUPS)
      .filter(([group]) => group !== "virtual" || !transport.readyKits)
      .map(([group, names]) => fileList(group, names)),
  );
  const opening = h(
    ".kit-opening",
    {},
    fanOf(["?", "omega", "0", "1"]),
    h("p.lead", {}, t("print.lead")),
    h("p", {}, t("print.for_teachers")),
  );
  pointLinks();
  fill(
    root,
    page(
      { title: t("print.title") },
      opening,
      form,
      downloads,
      signpost("#/score", "print.keep_score"),
    ),
  );
}
