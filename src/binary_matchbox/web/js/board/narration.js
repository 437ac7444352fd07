// Moves and results in words: as a name, as a sentence, and in full for a screen reader.

import { capitalised, t } from "../lib/words.js";
import { rivalOf } from "../ui/players.js";
import { spelt } from "../ui/rows.js";

/** @import { Frame, Move, Result, Standing } from "protocol" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../ui/players.js" */

/**
 * @param {Move} move
 * @param {Frame["rows"]} rows after it
 */
function described({ kind, seat, end, cards, digit, special }, rows) {
  const [first, second] = cards.map((card) => card.slice(1));
  const params = { first, second, digit, special };
  if (kind === "place") return { form: rows[seat].length === 1 ? "first" : end, params };
  return { form: kind === "swap" && first === second ? "across" : kind, params };
}

/** Such as "1 on the left". @param {Frame} frame the one that the move led to */
export function nameOfMove({ move, rows }) {
  if (!move) return "";
  const { form, params } = described(move, rows);
  return capitalised(t(`web.move.${form}`, params));
}

/**
 * Such as "Bea put a 1 on the left."
 * @param {Frame} frame
 * @param {Players} players
 */
export function whatHappened({ move, rows, scores, leader }, players) {
  if (!move) return players.say("web.goes_first", leader);
  const { form, params } = described(move, rows);
  const [own, other] = move.cards[0]?.[0] === move.seat ? move.cards : move.cards.toReversed();
  const hasTakenAOne =
    move.kind === "swap" && other[0] !== move.seat && scores[move.seat] & Number(own.slice(1));
  if (hasTakenAOne)
    return players.say("web.did.steal", move.seat, { ...params, place: other.slice(1) });
  return players.say(`web.did.${form}`, move.seat, params);
}

/**
 * What the last player did since the other's last move. Of three moves, the oldest is left out.
 * @param {Frame[]} frames
 * @param {Players} players
 */
export function latestNews(frames, players) {
  const seat = frames.at(-1)?.move?.seat;
  const run = frames.slice(frames.findLastIndex((frame) => frame.move?.seat !== seat) + 1);
  const told = run.length > 1 ? run.filter((frame) => frame.move?.kind !== "pass") : run;
  return told
    .slice(-2)
    .map((frame) => whatHappened(frame, players))
    .join(" ");
}

/**
 * @param {Frame} frame
 * @param {Seat} seat
 * @param {Players} players
 * @param {boolean} withScore
 */
export function rowInWords({ rows, scores }, seat, players, withScore) {
  const row = spelt(rows[seat]) || t("board.empty");
  return players.say("web.row", seat, { row }) + (withScore ? ` = ${scores[seat]}` : "");
}

/**
 * @param {Frame} frame
 * @param {Players} players
 * @param {boolean} withScores
 */
export function inFull(frame, players, withScores) {
  const touched = /** @type {Seat[]} */ ([...new Set(frame.move?.cards.map((card) => card[0]))]);
  const rows = touched.map((seat) => `${rowInWords(frame, seat, players, withScores)}.`);
  return [whatHappened(frame, players), ...rows].join(" ");
}

/**
 * @param {Standing & {status?: string}} standing
 * @param {Players} players
 */
export function outcomeInWords({ outcome, geometry, status }, players) {
  if (!outcome) return status === "called_off" ? t("result.called_off") : "";
  const { winner, reason } = outcome;
  const loser = rivalOf(winner);
  if (reason !== "resignation")
    return players.say(`result.${reason}`, winner, { score: geometry.full_row });
  return `${players.say("web.gave_up_match", loser)} ${players.say("result.target", winner)}`;
}

/**
 * @param {Result} result
 * @param {Players} players
 */
export function resultInWords({ winner, number: round, scores }, players) {
  const [low, high] = Object.values(scores).sort((a, b) => a - b);
  const params = { round, low, high };
  return winner ? players.say("result.round_won", winner, params) : t("result.round_tied", params);
}

/** Whether the match has passed its end, and goes on because the totals are equal. @param {Standing} standing */
export function isTieBreak({ outcome, totals, target, results, geometry }) {
  const played = results.at(-1)?.number ?? 0;
  return !outcome && (geometry.rounds ? played >= geometry.rounds : totals.A >= target);
}

/** Whether the last round decided the match, as when nobody gave up. @param {Pick<Standing, "outcome">} standing */
export function wasPlayedOut({ outcome }) {
  return !!outcome && ["target", "rounds", "perfect_score"].includes(outcome.reason);
}
