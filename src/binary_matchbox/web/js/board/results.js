// How rounds and matches ended: in words, and as a table.

import { h } from "../dom.js";
import { spelt } from "../pictures.js";
import { t } from "../words.js";
import { SEATS } from "./stage.js";

/** @import { Result, Standing } from "protocol" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */

/**
 * @param {Standing} standing
 * @param {Players} players
 */
export function outcomeInWords({ outcome, geometry }, players) {
  const params = { score: geometry.full_row };
  return outcome ? players.say(`result.${outcome.reason}`, outcome.winner, params) : "";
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

/**
 * @param {Standing} standing
 * @param {Players} players
 * @param {{withRows?: boolean, withTotals?: boolean}} options
 */
export function scoreTable({ results, totals }, players, { withRows, withTotals }) {
  /** @type {(heading: string | number, cell: (seat: Seat) => HTMLElement) => HTMLElement} */
  const line = (heading, cell) => h("tr", {}, h("th", { scope: "row" }, heading), SEATS.map(cell));
  const names = SEATS.map((seat) => h("th.name", { "data-seat": seat }, players.names[seat]));
  const rounds = results.map(({ number, points, rows, winner }) =>
    line(number, (seat) =>
      h(
        "td",
        { "data-won": seat === winner, "data-seat": seat },
        points[seat],
        withRows && h("small", { role: "img", "aria-label": spelt(rows[seat]) }, rows[seat]),
      ),
    ),
  );
  const total = line(t("web.total"), (seat) => h("td", { "data-seat": seat }, totals[seat]));
  return h(
    "table.score-sheet",
    {},
    h("thead", {}, h("tr", {}, h("th", {}, t("web.round_column")), names)),
    h("tbody", {}, rounds),
    withTotals && h("tfoot", {}, total),
  );
}
