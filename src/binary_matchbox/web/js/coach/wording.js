// The coach's figures and reasons, in words.

import { language, t } from "../words.js";

/** @import { Reason, ReviewedMove } from "protocol" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */

export const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {number} points
 * @param {number} [decimals]
 */
export function signed(points, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const text = points.toLocaleString(language(), { signDisplay: "exceptZero", ...digits });
  return text.replace("-", "−");
}

/**
 * @param {Reason | null} reason
 * @param {Seat} seat the mover
 * @param {Players} players
 */
export function reasonInWords(reason, seat, players) {
  return reason ? players.say(reason.code, seat, reason.params) : "";
}

/**
 * For someone who may yet try again.
 * @type {typeof reasonInWords}
 */
export function reasonWithoutAnswer(reason, seat, players) {
  return reason?.tells_answer
    ? players.say(`${reason.code}.vague`, seat)
    : reasonInWords(reason, seat, players);
}

/** @param {ReviewedMove} move */
export function costInWords({ error, is_certain }) {
  const count = Math.floor(error);
  return count ? t(is_certain ? "review.cost" : "review.least_cost", { count }) : "";
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
