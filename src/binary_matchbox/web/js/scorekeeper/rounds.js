// The rounds so far, and the records of those that were copied move by move.

import { SEATS } from "../board/stage.js";
import { button, h } from "../dom.js";
import { download } from "../links.js";
import { remember } from "../memory.js";
import { spelt } from "../pictures.js";
import { t } from "../words.js";

/** @import { Result, Seat } from "../types.js" */
/** @import { Players } from "../words.js" */
/** @import { Score, WrittenRounds } from "./sheet.js" */

/**
 * @param {Score} score
 * @param {Players} players
 */
export function roundsSoFar({ results, records, date }, players) {
  /** @type {(result: Result, seat: Seat) => HTMLElement} */
  const cell = ({ points, rows, winner }, seat) =>
    h(
      "td",
      { "data-won": seat === winner, "data-seat": seat },
      points[seat],
      h("small", { role: "img", "aria-label": spelt(rows[seat]) }, rows[seat]),
    );
  const names = SEATS.map((seat) => h("th.name", { "data-seat": seat }, players.names[seat]));
  const lines = results.map((result) => {
    const cells = SEATS.map((seat) => cell(result, seat));
    return h("tr", {}, h("th", { scope: "row" }, result.number), cells);
  });
  const head = h("thead", {}, h("tr", {}, h("th", {}, t("web.round_column")), names));
  return [
    lines.length
      ? h("table.score-sheet", {}, head, h("tbody", {}, lines))
      : h("p.aside", {}, t("scorekeeper.no_rounds")),
    ...records.map((record) => recordLinks(record, `binary-matchbox-${date}`)),
  ];
}

/**
 * @param {WrittenRounds} record
 * @param {string} fileName
 */
function recordLinks({ first, last, text }, fileName) {
  const title = t(`scorekeeper.record_of_${first === last ? "one" : "many"}`, { first, last });
  const keep = () => remember("record", text);
  /** @type {(screen: string, code: string) => HTMLElement} */
  const link = (screen, code) =>
    h("a.button", { href: `#/${screen}/kept/score`, click: keep, pointerdown: keep }, t(code));
  return h(
    ".written",
    { role: "group", "aria-label": title },
    h("h3", {}, title),
    h(
      ".buttons",
      {},
      link("open", "scorekeeper.view"),
      link("review", "review.title"),
      button(".button.wide", t("web.download"), () => download(text, `${fileName}-${first}.txt`)),
    ),
  );
}
