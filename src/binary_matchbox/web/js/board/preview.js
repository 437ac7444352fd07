// Shows a move before the game has answered. It only shifts the cards that the move itself names.

import { placesOf, withCard } from "../ui/rows.js";

/** @import { Frame, Move } from "protocol" */
/** @import { Seat } from "../types.js" */

/**
 * @param {Frame} frame
 * @param {Move} move
 * @returns {Frame}
 */
export function preview(frame, move) {
  const { seat, digit, special } = move;
  const rows = { ...frame.rows };
  if (digit) rows[seat] = move.end === "L" ? digit + rows[seat] : rows[seat] + digit;
  if (special) {
    const spots = move.cards.map((key) => {
      const seat = /** @type {Seat} */ (key[0]);
      return { seat, index: placesOf(rows[seat].length).indexOf(Number(key.slice(1))) };
    });
    for (const [one, other] of [spots, spots.toReversed()]) {
      rows[one.seat] = withCard(rows[one.seat], one.index, frame.rows[other.seat][other.index]);
    }
  }
  return {
    ...frame,
    rows,
    move,
    scores: move.scores,
    hands: { ...frame.hands, [seat]: frame.hands[seat].replace(digit ?? "", "") },
    specials: special ? { ...frame.specials, [special]: false } : frame.specials,
    to_move: null,
    drew: false,
  };
}
