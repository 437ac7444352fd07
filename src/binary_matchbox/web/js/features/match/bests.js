// The player's highest row of each length, as this device keeps them.

/** @import { Result, Summary } from "protocol" */
/** @import { Storage } from "../../lib/storage.js" */
/** @import { Seat } from "../../types.js" */

/** By length, with the round that beat an earlier best. @typedef {Record<number, {score: number, beatenIn?: string}>} Bests */

/** @param {Storage} storage */
export const bestsIn = (storage) => storage.recall("best", /** @type {Bests} */ ({}));

/**
 * A round that was taken up from a review, or practised, sets no record, since its cards were known.
 * @param {Storage} storage
 * @param {Pick<Summary, "played_on" | "single_round" | "geometry">} match
 * @param {Result} result
 * @param {Seat} seat
 * @param {string} [beatenIn] names the round, if it is to be cheered
 */
export function noteRow(storage, { played_on, single_round, geometry }, result, seat, beatenIn) {
  if (result.number === played_on?.round || single_round?.is_practice) return;
  const [bests, score] = [bestsIn(storage), result.scores[seat]];
  const before = bests[geometry.turns];
  if (score <= (before?.score ?? 0)) return;
  const best = before && beatenIn ? { score, beatenIn } : { score };
  storage.remember("best", { ...bests, [geometry.turns]: best });
}
