// What makes a round worth a cheer.

import { wasPlayedOut } from "../../board/narration.js";
import { rivalOf, SEATS } from "../../ui/players.js";

/** @import { Report } from "protocol" */
/** @import { Cue } from "../../lib/sound.js" */
/** @import { App, Seat } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

/** @typedef {{name: "perfect" | "best" | "comeback" | "big" | "close", seat: Seat}} Feat */
/** The highest row of each length, and which round beat an earlier one with it. @typedef {Record<number, {score: number, beatenIn?: string}>} Bests */

/** Shares of a full row. */
const BIG_ROW = 7 / 8;
const FAR_BEHIND = 1 / 8;
const CLOSE = 1 / 60;

/**
 * The last round's greatest feat. Only a perfect row is cheered for the player's rival.
 * @param {Pick<App, "storage">} app
 * @param {string} id
 * @param {Report} report
 * @param {Players} players
 * @returns {Feat | undefined}
 */
export function featOf({ storage }, id, { results, totals, geometry, outcome }, players) {
  const result = results.at(-1);
  if (!result || (outcome && !wasPlayedOut({ outcome }))) return;
  const { scores, points, winner } = result;
  const full = geometry.full_row;
  const best = storage.recall("best", /** @type {Bests} */ ({}))[geometry.turns];
  /** @type {(values: typeof totals, seat: Seat) => number} */
  const lead = (values, seat) => values[seat] - values[rivalOf(seat)];
  /** @type {[Feat["name"], (seat: Seat) => boolean][]} */
  const tests = [
    ["perfect", (seat) => scores[seat] === full],
    ["best", (seat) => seat === players.you && best?.beatenIn === `${id}/${result.number}`],
    [
      "comeback",
      (seat) =>
        lead(totals, seat) > 0 && lead(points, seat) - lead(totals, seat) >= FAR_BEHIND * full,
    ],
    ["big", (seat) => seat === winner && scores[seat] >= BIG_ROW * full],
    ["close", (seat) => seat === winner && lead(scores, seat) <= Math.max(CLOSE * full, 1)],
  ];
  for (const [name, holds] of tests) {
    const cheered = players.you && name !== "perfect" ? [players.you] : SEATS;
    const seat = cheered.find(holds);
    if (seat) return { name, seat };
  }
}

/**
 * A round that was taken up from a review, or practised, sets no record, since its cards were known.
 * @param {Pick<App, "storage">} app
 * @param {string} id
 * @param {Report} report
 * @param {Players} players
 */
export function noteBest({ storage }, id, report, { you }) {
  const { results, played_on, single_round } = report;
  const { turns } = report.geometry;
  const result = results.at(-1);
  if (result?.number === played_on?.round || single_round?.is_practice) return;
  const bests = storage.recall("best", /** @type {Bests} */ ({}));
  if (!result || !you || result.scores[you] <= (bests[turns]?.score ?? 0)) return;
  const best = { score: result.scores[you], beatenIn: bests[turns] && `${id}/${result.number}` };
  storage.remember("best", { ...bests, [turns]: best });
}

/**
 * @param {Report} report
 * @param {Players} players
 * @param {Feat} [feat]
 * @returns {Cue}
 */
export function cueOfEnding({ outcome, results, status }, { you }, feat) {
  if (status === "called_off") return "pass";
  if (outcome) return !you || outcome.winner === you ? "won" : "lost";
  if (feat) return "feat";
  return !you || results.at(-1)?.winner === you ? "roundWon" : "roundLost";
}
