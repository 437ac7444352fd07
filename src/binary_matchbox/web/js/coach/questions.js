// What the coach can be asked.

import { today } from "../calendar.js";
import { transport } from "../transport.js";

/** @import { Advice, Hint, HintRequest, ReviewRequest } from "protocol" */

/** @param {HintRequest} request */
export function askHint(request) {
  return transport.ask("coach/hint", request);
}

/** @param {ReviewRequest} request */
export function askReview(request) {
  return transport.ask("coach/review", request);
}

/** The puzzle of the day goes by the date on the player's own calendar. */
export function askPuzzles() {
  return transport.ask("coach/puzzles", { date: today() });
}

/** @param {string} name */
export function askPuzzle(name) {
  return transport.ask("coach/puzzle", { name });
}

/**
 * @param {Advice} advice
 * @param {string} notation
 */
export function hintFor({ hints }, notation) {
  return /** @type {Hint} */ (hints.find(({ moves }) => moves.includes(notation)));
}
