// What a daily deal or a challenge changes about a match.

/** @import { Summary } from "protocol" */

/**
 * Whether nothing more can be played. A single round ends without an outcome, as does a calling off.
 * @param {Pick<Summary, "outcome" | "single_round"> & Partial<Pick<Summary, "status">>} summary
 */
export function isOver({ outcome, single_round, status }) {
  return !!(outcome || single_round?.is_over) || status === "called_off";
}

/** A try that counts has none. @param {Pick<Summary, "single_round" | "online">} summary */
export function hasHints({ single_round, online }) {
  return !online && (!single_round || single_round.is_practice);
}

/**
 * The coach's words on a single round. No match hangs on it, so it is shown as a round of a decided
 * match is: in points, without chances of winning.
 * @template {{is_decided: boolean}} T
 * @param {T} judged
 * @param {Pick<Summary, "single_round">} [summary]
 * @returns {T}
 */
export function asItCounts(judged, summary) {
  return summary?.single_round ? { ...judged, is_decided: true } : judged;
}
