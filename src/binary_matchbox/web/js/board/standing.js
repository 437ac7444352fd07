// How a match stands: the round, the race to its end, and the table of its rounds.

import { h } from "../lib/html.js";
import { signed, t } from "../lib/words.js";
import { count } from "../ui/count.js";
import { spelt } from "../ui/rows.js";

/** @import { Frame, Result, Standing, Summary } from "protocol" */
/** @import { BySeat, Seat, View } from "../types.js" */
/** @import { Players } from "../ui/players.js" */

/** @param {Pick<Summary, "round" | "geometry" | "single_round">} standing */
export function roundTitle({ round, single_round, geometry: { rounds } }) {
  if (single_round) return t(single_round.day ? "daily.title" : "challenge.title");
  if (!rounds || (rounds === 1 && round === 1)) return t("web.round", { round });
  return round > rounds ? t("web.extra_round") : t("web.round_of", { round, rounds });
}

/**
 * @param {Standing} standing
 * @param {Frame} frame
 */
export function turnTitle(standing, { turn, turns }) {
  const code = turn === turns ? "web.last_turn" : "web.turn";
  return [roundTitle(standing), " ", h("small", {}, t(code, { turn, turns }))];
}

/**
 * Two matches that burn toward the middle: to the target, or to the most that the rounds can give.
 * @param {Players} players
 * @param {Pick<Summary, "totals" | "target" | "geometry" | "single_round">} standing
 * @param {BySeat<number>} [gains] points that are counted up to these totals
 */
export function race(players, { totals, target, geometry, single_round }, gains) {
  const { rounds, full_row } = geometry;
  const length = single_round ? full_row : rounds ? rounds * full_row : target;
  const [near, far] = [players.near, players.far].map((seat) => {
    const from = totals[seat] - (gains?.[seat] ?? 0);
    const style = {
      "--done": Math.min(totals[seat] / length, 1),
      "--from": Math.min(from / length, 1),
    };
    return h(
      ".runner",
      { ...players.marks(seat), style },
      h("span.name", {}, players.name(seat)),
      h("b", {}, count(totals[seat], { from, duration: 600, delay: gains ? 800 : 0 })),
      h("span.track", {}, h("i")),
    );
  });
  const goal = rounds
    ? t("web.rounds", { count: rounds })
    : [h("small", {}, t("web.target")), " ", target];
  return h(".race", {}, near, h("span.goal", {}, single_round ? aimOf(single_round) : goal), far);
}

/** @param {import("protocol").SingleRound} single */
function aimOf({ to_beat, is_practice }) {
  if (to_beat === null) return t(is_practice ? "daily.practice" : "daily.only_try");
  return [h("small", {}, t("challenge.to_beat")), " ", signed(to_beat)];
}

/**
 * @param {Standing} standing
 * @param {Players} players
 * @param {{withRows?: boolean, withTotals?: boolean, isLate?: boolean, heading?: (result: Result) => View}} options
 */
export function scoreTable({ results, totals }, players, options) {
  const { withRows, withTotals, isLate, heading } = options;
  const seats = [players.near, players.far];
  /** @type {(title: View, cell: (seat: Seat) => View) => View} */
  const line = (title, cell) => h("tr", {}, h("th", { scope: "row" }, title), seats.map(cell));
  const names = seats.map((seat) => h("th.name", players.marks(seat), players.name(seat)));
  const rounds = results.map((result) =>
    line(heading?.(result) ?? result.number, (seat) =>
      h(
        "td",
        { "data-won": seat === result.winner, ...players.marks(seat) },
        result.points[seat],
        withRows &&
          h("small", { role: "img", "aria-label": spelt(result.rows[seat]) }, result.rows[seat]),
      ),
    ),
  );
  /** What a match that started late brought with it. @param {Seat} seat */
  const carried = (seat) => results.reduce((rest, { points }) => rest - points[seat], totals[seat]);
  const before =
    isLate &&
    seats.some(carried) &&
    line(t("play_on.carried"), (seat) => h("td", players.marks(seat), carried(seat)));
  const total = line(t("web.total"), (seat) => h("td", players.marks(seat), totals[seat]));
  return h(
    "table.score-sheet",
    {},
    h("thead", {}, h("tr", {}, h("th", {}, t("web.round_column")), names)),
    h("tbody", {}, before, rounds),
    withTotals && h("tfoot", {}, total),
  );
}
