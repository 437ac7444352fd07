// The coach's figures and reasons, in words.

import { t } from "../../lib/words.js";

/** @import { Advice, Hint, Reason, ReviewedMove } from "protocol" */
/** @import { Seat } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

export const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Advice} advice
 * @param {string} notation
 */
export function hintFor({ hints }, notation) {
  return /** @type {Hint} */ (hints.find(({ moves }) => moves.includes(notation)));
}

/**
 * As a whole percentage, which is 0 or 100 only for what is certain.
 * @param {number} value from 0 to 1
 */
export function chanceInWords(value, { isCertain = false } = {}) {
  const percent = Math.round(100 * value);
  if (isCertain || percent % 100) return t("chance.percent", { percent });
  return t(percent ? "chance.nearly_all" : "chance.nearly_none");
}

/** @param {Hint} hint */
export function chanceAfter({ win_chance, is_sure }) {
  return chanceInWords(win_chance, { isCertain: is_sure });
}

/**
 * How much worse a move is than the best: in chances, if they show it, and then in points.
 * @param {Advice} advice
 * @param {Hint} hint
 */
export function shortfall({ hints: [best], is_decided }, hint) {
  const [before, after] = [best, hint].map(chanceAfter);
  const hasDropped = hint.win_chance < best.win_chance && before !== after && !is_decided;
  const count = Math.floor(hint.loss);
  const sentences = [
    hasDropped && t("hint.drop", { before, after }),
    count > 0 && t("trial.missed", { count }),
  ].filter((sentence) => sentence !== false);
  return sentences.length ? sentences : [t("trial.not_it")];
}

/**
 * The unseen cards that a hint's line takes for granted.
 * @param {Hint} hint
 * @param {Seat} seat the mover
 * @param {Players} players
 */
export function suppositions({ supposes }, seat, players) {
  if (!supposes) return t("line.counted");
  const inOrder = (/** @type {Seat} */ one) => [...supposes.draws[one]].join(t("line.then"));
  return players.say("line.supposes", seat, {
    held: [...supposes.rival_hand].join(t("line.and")),
    theirs: inOrder(seat === "A" ? "B" : "A"),
    own: inOrder(seat),
  });
}

/**
 * How the round ends after a move: on average, or for certain once the cards can be counted.
 * @param {Advice} advice
 * @param {Hint} hint
 */
export function forecast({ is_exact }, { expected_margin: margin }) {
  const count = Math.abs(Math.round(margin));
  const end = count ? (margin > 0 ? "ahead" : "behind") : "level";
  return t(`web.forecast.${end}${is_exact ? ".exact" : ""}`, { count });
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
