// What the coach can be asked, and the shapes of its answers. `docs/coach.md` explains the keys.

import { today } from "../calendar.js";
import { transport } from "../transport.js";

/** @import { BySeat, Choices, Frame, Replay, Seat } from "../types.js" */

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {{code: string, params: Record<string, string | number>, tells_answer: boolean}} Reason */

/**
 * @typedef {object} Hint
 * @property {string[]} moves
 * @property {number} expected_margin
 * @property {number} loss
 * @property {Grade | null} grade
 * @property {boolean} is_best
 * @property {Reason | null} reason
 * @property {Frame[]} line
 */

/** @typedef {{is_exact: boolean, ignores_match: boolean, frame: Frame, choices: Choices, hints: Hint[]}} Advice */

/**
 * @typedef {object} ReviewedMove
 * @property {number} turn
 * @property {Seat} seat
 * @property {string} hand
 * @property {boolean} is_certain
 * @property {number} error
 * @property {Grade | null} grade
 * @property {string | null} better
 * @property {Reason | null} fault
 * @property {Reason | null} merit
 * @property {number | null} value
 * @property {number | null} luck
 * @property {number | null} swing
 */

/** @typedef {BySeat<{errors: number, marks: Record<Grade, number>, account: Record<string, number> | null}>} Accounts */
/** @typedef {{number: number, is_over: boolean, deal: {value: number, luck: number} | null, moves: ReviewedMove[], players: Accounts}} ReviewedRound */
/** @typedef {{thresholds: Record<Grade, number>, players: Accounts, rounds: ReviewedRound[], replay: Replay}} Review */
/** @typedef {{name: string, difficulty: string, theme: string}} Puzzle */

/** @param {{record: string, hand: string, round?: number, move?: number}} about */
export function askHint(about) {
  return /** @type {Promise<Advice>} */ (transport.ask("hint", about));
}

/** @param {{record: string, finished_only: boolean}} about */
export function askReview(about) {
  return /** @type {Promise<Review>} */ (transport.ask("review", about));
}

/** The puzzle of the day goes by the date on the player's own calendar. */
export function askPuzzles() {
  return /** @type {Promise<{today: string, puzzles: Puzzle[]}>} */ (
    transport.ask("puzzles", { date: today() })
  );
}

/** @param {string} name */
export function askPuzzle(name) {
  return /** @type {Promise<Advice>} */ (transport.ask("puzzle", { name }));
}

/**
 * @param {Advice} advice
 * @param {string} notation
 */
export function hintFor({ hints }, notation) {
  return /** @type {Hint} */ (hints.find(({ moves }) => moves.includes(notation)));
}
