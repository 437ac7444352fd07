// The rounds so far, and the records of those that were copied move by move.

import { scoreTable } from "../board/results.js";
import { button, h } from "../dom.js";
import { download } from "../downloads.js";
import { remember } from "../memory.js";
import { t } from "../words.js";

/** @import { Score, WrittenRounds } from "protocol" */
/** @import { Players } from "../words.js" */

/**
 * @param {Score} score
 * @param {Players} players
 */
export function roundsSoFar(score, players) {
  const { results, records, date } = score;
  return [
    results.length
      ? scoreTable(score, players, { withRows: true })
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
    "div",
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
