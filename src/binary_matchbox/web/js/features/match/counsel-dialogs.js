// What the coach says during a match.

import { nameOfMove } from "../../board/narration.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { foldedLine } from "../coach/line.js";
import { forecast, reasonInWords, reasonWithoutAnswer } from "../coach/wording.js";

/** @import { Advice, Hint } from "protocol" */
/** @import { Dialog } from "../../types.js" */
/** @import { Counsel } from "./counsel.js" */

const SHOWN_AT_FIRST = 3;

/**
 * @param {Counsel} counsel
 * @returns {Dialog | null}
 */
export function counselDialog(counsel) {
  const { advice, blunder, move } = counsel.current ?? {};
  const onClose = () => counsel.dismiss();
  if (!advice) return null;
  if (!blunder || !move)
    return { name: "hints", title: t("hint.title"), body: hints(counsel, advice), onClose };
  const { players } = counsel.match;
  const count = Math.floor(blunder.loss);
  const body = [
    h("p", {}, reasonWithoutAnswer(blunder.reason, "A", players)),
    count > 0 && h("p", {}, t("trial.missed", { count })),
    foldedLine(advice.frame, blunder.line, players),
    h(
      ".buttons",
      {},
      button(".button.primary.wide", t("warning.retry"), onClose, { autofocus: true }),
      button(".button.wide", t("warning.insist"), () => counsel.play(move.notation)),
    ),
  ];
  return { name: "warning", title: t("warning.title"), body, onClose };
}

/**
 * @param {Counsel} counsel
 * @param {Advice} advice
 */
function hints(counsel, advice) {
  const items = advice.hints.map((hint) => item(counsel, advice, hint));
  const others = items.slice(SHOWN_AT_FIRST);
  return [
    h("ol.hint-list", {}, items.slice(0, SHOWN_AT_FIRST)),
    others.length > 0 &&
      h(
        "details.folded",
        {},
        h("summary", {}, t("web.hint.others", { count: others.length })),
        h("ol.hint-list", {}, others),
      ),
    advice.ignores_match && h("p.aside", {}, t("hint.ignores_match")),
    h(
      "p.aside",
      {},
      t(advice.is_exact ? "web.hint.exact" : "web.hint.estimated"),
      " ",
      t("hint.marked"),
    ),
  ];
}

/**
 * @param {Counsel} counsel
 * @param {Advice} advice
 * @param {Hint} hint
 */
function item(counsel, advice, { moves, line, reason, is_best, loss, expected_margin }) {
  const { players } = counsel.match;
  const name = nameOfMove(line[0]);
  const count = Math.floor(loss);
  const rank = is_best ? "hint.best" : count ? "hint.worse" : "hint.close";
  return h(
    "li",
    { "data-best": is_best },
    h("div", {}, h("b", {}, name), h("span.rank", {}, t(rank, { count }))),
    button(".button", t("hint.play"), () => counsel.play(moves[0]), {
      "aria-label": `${t("hint.play")}: ${name}`,
    }),
    reason && h("p", {}, reasonInWords(reason, "A", players)),
    h("small", {}, forecast(expected_margin, "A", players)),
    foldedLine(advice.frame, line, players),
  );
}
