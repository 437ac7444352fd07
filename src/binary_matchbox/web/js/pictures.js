// Cards and rows to look at, and the helper card.

import { openDialog } from "./chrome.js";
import { button, h } from "./dom.js";
import { t } from "./words.js";

export const PLACES = [128, 64, 32, 16, 8, 4, 2, 1];
export const SPECIALS = ["delta", "sigma", "phi", "omega"];

/**
 * @param {string} face "0", "1", "?" for the back, or a special
 * @param {Record<string, unknown>} [attributes]
 */
export function card(face, attributes = {}) {
  return h("span.card", { "data-face": face, ...attributes });
}

/** @param {Iterable<string>} faces */
export function fanOf([...faces]) {
  const middle = (faces.length - 1) / 2;
  const cards = faces.map((face, index) => card(face, { "--index": index - middle }));
  return h(".fan", {}, cards);
}

/** The place values that are printed beside a row's cards. @param {string} row */
export function placesOf(row) {
  return PLACES.slice(PLACES.length - row.length);
}

/**
 * The working behind a score, such as "128 + 64 + 1 = 193".
 * @param {string} row
 * @param {number} score
 */
export function sumOf(row, score) {
  const terms = placesOf(row).filter((_, index) => row[index] === "1");
  return terms.length > 1 ? `${terms.join(" + ")} = ${score}` : `${score}`;
}

/** @param {string} row */
export function scoreOfRow(row) {
  return Number.parseInt(row, 2);
}

/** Digits as a screen reader should say them: one by one. @param {string} digits */
export function spelt(digits) {
  return [...digits].join(" ");
}

/**
 * @param {string} row
 * @param {{values?: boolean, marked?: number[], seat?: string}} [options]
 */
export function rowPicture(row, { values = true, marked = [], seat = "A" } = {}) {
  const cards = placesOf(row).map((place, index) =>
    h(
      "span",
      { "data-counts": row[index] === "1" },
      card(row[index], { "data-marked": marked.includes(place) }),
      values && h("small", {}, place),
    ),
  );
  return h("span.row-picture", { role: "img", "aria-label": spelt(row), "data-seat": seat }, cards);
}

/** A row whose cards turn over when tapped, with its sum. */
function rowToTry() {
  const row = [..."10110001"];
  const sum = h("output.helper-sum");
  const showSum = () => {
    sum.textContent = sumOf(row.join(""), scoreOfRow(row.join("")));
  };
  const cards = PLACES.map((place, index) => {
    const face = card(row[index]);
    const turnOver = () => {
      row[index] = row[index] === "1" ? "0" : "1";
      face.dataset.face = row[index];
      control.setAttribute("aria-pressed", `${row[index] === "1"}`);
      showSum();
    };
    const control = button("", [face, h("small", {}, place)], turnOver, {
      "aria-pressed": row[index] === "1",
    });
    return control;
  });
  showSum();
  return h("div", {}, h(".row-picture", {}, cards), sum);
}

export const restriction = () => t("rules.ban.L", { digit: 1, beside: 1 });

export function helperCard() {
  const specials = SPECIALS.map((special) =>
    h(
      "li",
      {},
      card(special),
      h("span", {}, h("b", {}, t(`special.${special}`)), " ", t(`help.${special}`)),
    ),
  );
  return h(
    ".helper",
    {},
    h("p", {}, t("web.helper.read")),
    rowToTry(),
    h("p", {}, restriction()),
    h("p", {}, t("web.helper.specials")),
    h("ul.helper-specials", {}, specials),
  );
}

export function helperButton() {
  const open = () => openDialog(t("web.helper"), helperCard());
  return button(".round.helper-button", h("span", { "aria-hidden": true }, "?"), open, {
    "aria-label": t("web.helper"),
  });
}
