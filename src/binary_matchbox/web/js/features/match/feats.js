// What makes a round worth a cheer.

import { wasPlayedOut } from "../../board/narration.js";
import { rivalOf, SEATS } from "../../ui/players.js";
import { bestsIn, noteRow } from "./bests.js";

/** @import { Report } from "protocol" */
/** @import { Cue } from "../../lib/sound.js" */
/** @import { App, Seat } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

/** @typedef {{name: "perfect" | "best" | "comeback" | "big" | "close", seat: Seat}} Feat */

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
  const best = bestsIn(storage)[geometry.turns];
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
 * For the round that has just ended.
 * @param {Pick<App, "storage">} app
 * @param {string} id
 * @param {Report} report
 * @param {Players} players
 */
export function noteBest({ storage }, id, report, { you }) {
  const result = report.results.at(-1);
  if (result && you) noteRow(storage, report, result, you, `${id}/${result.number}`);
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
