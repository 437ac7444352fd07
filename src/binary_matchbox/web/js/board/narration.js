// Moves in words: briefly for the eye, and in full for a screen reader.

import { showsSums } from "../memory.js";
import { spelt } from "../pictures.js";
import { t } from "../words.js";

/** @import { Frame, Move } from "protocol" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */

/** @param {Move} move */
function details({ cards, digit, special }) {
  const [first, second] = cards.map((card) => card.slice(1));
  return { first, second, digit, special };
}

/** Such as "1 on the left". @param {Frame} frame the one that the move led to */
export function briefly({ move, rows }) {
  if (!move) return "";
  const end = rows[move.seat].length === 1 ? "first" : move.end;
  const params = details(move);
  const isAcross = move.kind === "swap" && params.first === params.second;
  return t(`web.brief.${move.kind === "place" ? end : isAcross ? "across" : move.kind}`, params);
}

/**
 * What the last player did since the other's last move.
 * @param {Frame[]} frames
 * @param {Players} players
 */
export function latestNews(frames, players) {
  const seat = frames.at(-1)?.move?.seat;
  if (!seat) return "";
  const run = frames.slice(frames.findLastIndex((frame) => frame.move?.seat !== seat) + 1);
  return `${players.names[seat]}: ${run.map(briefly).join(", ")}`;
}

/**
 * @param {Frame} frame
 * @param {Seat} seat
 * @param {Players} players
 */
export function rowInWords({ rows, scores }, seat, players) {
  const row = spelt(rows[seat]) || t("board.empty");
  return players.say("web.row", seat, { row }) + (showsSums() ? ` = ${scores[seat]}` : "");
}

/**
 * @param {Frame} frame
 * @param {Players} players
 */
export function inFull(frame, players) {
  const { move } = frame;
  if (!move) return players.say("web.leads", frame.leader);
  const touched = /** @type {Seat[]} */ ([...new Set(move.cards.map((card) => card[0]))]);
  const rows = touched.map((seat) => `${rowInWords(frame, seat, players)}.`);
  return [`${players.names[move.seat]}: ${briefly(frame)}.`, ...rows].join(" ");
}
