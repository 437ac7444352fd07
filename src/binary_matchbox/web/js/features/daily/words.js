// How a day and its score are put, on a screen and in the text to share.

import { t } from "../../lib/words.js";
import { numberOf } from "./record.js";

/** @import { Attempt } from "./record.js" */

/** Each flame is earned at so many points against par, so they tell no more than the score does. */
const FLAMES = [-Infinity, -160, -64, -8, 0];

/** @param {number} score */
export function againstPar(score) {
  const code = score > 0 ? "daily.above" : score < 0 ? "daily.below" : "daily.level";
  return t(code, { count: Math.abs(score) });
}

/**
 * @param {number} margin
 * @param {number} toBeat
 */
export function againstChallenge(margin, toBeat) {
  if (margin < toBeat) return t("challenge.missed", { count: toBeat - margin });
  return t(margin > toBeat ? "challenge.beaten" : "challenge.equalled");
}

/** Out of five. @param {number} score */
export const flamesFor = (score) => FLAMES.map((least) => score >= least);

/**
 * It has neither the margin nor par, which would say how good the cards are.
 * @param {string} date
 * @param {Attempt} attempt one that was played out
 * @param {number} streak
 * @param {string} today
 * @returns {import("../../ui/sharing.js").Shared}
 */
export function textToShare(date, attempt, streak, today) {
  const { score, isLate } = attempt;
  const [number, result] = [numberOf(date), standingOf(attempt)];
  const flames = flamesFor(Number(score)).map((isLit) => (isLit ? "🔥" : "⚪"));
  const run = !isLate && streak > 1 ? ` ${t("daily.share_streak", { count: streak })}` : "";
  return {
    text: `${t("daily.share", { number, result })}\n${flames.join("")}${run}`,
    route: date === today ? "#/daily" : `#/daily/${date}`,
  };
}

/** @param {Attempt} [attempt] */
export function standingOf(attempt) {
  if (!attempt) return t("daily.not_played");
  const { score, isLate } = attempt;
  if (typeof score !== "number") return t(score === null ? "daily.gave_up" : "daily.unfinished");
  return isLate ? t("daily.marked_late", { result: againstPar(score) }) : againstPar(score);
}
