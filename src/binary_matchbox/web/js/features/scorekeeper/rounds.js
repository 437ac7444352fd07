// The rounds so far, and the records of those that were copied move by move.

import { scoreTable } from "../../board/standing.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/chrome.js";
import { downloadRecord } from "../records/downloads.js";
import { keepRecord } from "../records/kept.js";

/** @import { Result, WrittenRounds } from "protocol" */
/** @import { ScoreSession } from "./session.js" */

/** @param {ScoreSession} session */
export function roundsSoFar(session) {
  const { score, players, waiting } = session;
  /** @param {Result} result */
  const heading = (result) =>
    button(".quiet", [result.number, icon("pencil")], () => session.correct(result), {
      "aria-label": t("scorekeeper.correct", { round: result.number }),
    });
  return h(
    ".rounds",
    {},
    score.results.length
      ? scoreTable(score, players, { withRows: true, heading })
      : h("p.aside", {}, t("scorekeeper.no_rounds")),
    h(
      "p.aside",
      { role: "status" },
      waiting > 0 && h("span.sending", {}, t("scorekeeper.waiting", { count: waiting })),
    ),
    score.uncounted > 0 &&
      h("p.warning", {}, t("scorekeeper.uncounted", { count: score.uncounted })),
    score.records.map((record) => recordLinks(session, record)),
  );
}

/**
 * @param {ScoreSession} session
 * @param {WrittenRounds} record
 */
function recordLinks({ app, score }, { first, last, text }) {
  const title = t(`scorekeeper.record_of_${first === last ? "one" : "many"}`, { first, last });
  /** @param {string} screen */
  const open = (screen) => () => {
    keepRecord(app, { record: text, skipped: [] });
    app.router.go(`#/${screen}/kept/score`);
  };
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("h3", {}, title),
    h(
      ".buttons",
      {},
      button(".button", t("scorekeeper.view"), open("open")),
      button(".button", t("review.title"), open("review")),
      button(".button.wide", t("web.download"), () =>
        downloadRecord(app, text, `${score.date}-${first}`),
      ),
    ),
  );
}
