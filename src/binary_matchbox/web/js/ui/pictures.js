// Cards, rows and faces to look at.

import { h } from "../lib/html.js";
import { placesOf, spelt } from "./rows.js";

/** @import { Level } from "protocol" */
/** @import { Seat, View } from "../types.js" */
/** @import { Players } from "./players.js" */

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
  const cards = faces.map((face, index) => card(face, { style: { "--index": index - middle } }));
  return h(".fan", {}, cards);
}

/**
 * The box's printed label.
 * @param {Iterable<string>} faces
 * @param {...View} words
 */
export function matchbox(faces, ...words) {
  return h(".matchbox", {}, h(".label", {}, fanOf(faces), ...words), h(".striker"));
}

/**
 * @param {string} row
 * @param {{values?: boolean, marked?: number[]}} [options]
 */
export function rowPicture(row, { values = true, marked = [] } = {}) {
  const cards = placesOf(row.length).map((place, index) =>
    h(
      "span",
      { "data-counts": row[index] === "1", style: { "--index": index } },
      card(row[index], { "data-marked": marked.includes(place) }),
      values && h("small", {}, place),
    ),
  );
  return h("span.row-picture", { role: "img", "aria-label": spelt(row) }, cards);
}

/** @param {Level | "match"} face */
export function portrait(face) {
  return h("span.portrait", { "data-portrait": face });
}

/** @param {string} name */
export const initialOf = (name) => name.match(/[\p{L}\p{N}]\p{M}*/u)?.[0];

/**
 * The computer has its own face, and a person their initial, or a match if they gave no name.
 * @param {Players} players
 * @param {Seat} seat
 */
export function faceOf(players, seat) {
  if (players.level && seat === "B") return portrait(players.level);
  const initial = initialOf(players.given[seat]) ?? (players.you ? "" : seat);
  if (!initial) return h("span.portrait", { ...players.marks(seat), "data-portrait": "match" });
  return h("span.portrait", {
    ...players.marks(seat),
    "data-initial": initial,
    "aria-hidden": true,
  });
}
