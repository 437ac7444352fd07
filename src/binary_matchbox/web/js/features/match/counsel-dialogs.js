// What the coach says during a match.

import { nameOfMove } from "../../board/narration.js";
import { button, h } from "../../lib/html.js";
import { capitalised, t } from "../../lib/words.js";
import { foldedLine } from "../coach/line.js";
import {
  chanceAfter,
  forecast,
  reasonInWords,
  reasonWithoutAnswer,
  shortfall,
} from "../coach/wording.js";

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
  const { reading } = counsel.match;
  const look = reading.isOn ? ".unscored" : "";
  if (!advice) return null;
  if (!blunder || !move)
    return { name: `hints${look}`, title: t("hint.title"), body: hints(counsel, advice), onClose };
  const { players } = counsel.match;
  // Several moves may share a hint, and the player is shown their own.
  const [first, ...rest] = blunder.line;
  const stopped = { ...first, move };
  const reason = reading.discreet(blunder.reason);
  const body = [
    h("p.stopped", {}, h("b", {}, t("warning.chosen", { move: nameOfMove(stopped) }))),
    reason && h("p", {}, reasonWithoutAnswer(reason, "A", players)),
    h("p", {}, shortfall(advice, blunder).join(" ")),
    foldedLine(advice, { ...blunder, line: [stopped, ...rest] }, players),
    h(
      ".buttons",
      {},
      button(".button.primary.wide", t("warning.retry"), onClose, { autofocus: true }),
      button(".button.wide", t("warning.insist"), () => counsel.play(move.notation)),
    ),
  ];
  return { name: `blunder${look}`, title: t("warning.title"), body, onClose };
}

/**
 * @param {Counsel} counsel
 * @param {Advice} advice
 */
function hints(counsel, advice) {
  const items = advice.hints.map((hint) => item(counsel, advice, hint));
  const others = items.slice(SHOWN_AT_FIRST);
  return [
    advice.is_for_the_match && h("p", {}, t("hint.for_the_match")),
    advice.is_decided && !counsel.match.report.single_round && h("p", {}, t("hint.decided")),
    h("ol.hint-list", {}, items.slice(0, SHOWN_AT_FIRST)),
    others.length > 0 &&
      h(
        "details.folded",
        {},
        h("summary", {}, t("web.hint.others", { count: others.length })),
        h("ol.hint-list", {}, others),
      ),
    advice.ignores_match && !advice.is_decided && h("p.aside", {}, t("hint.ignores_match")),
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
function item(counsel, advice, hint) {
  const { players } = counsel.match;
  const { moves, line, is_best } = hint;
  const reason = counsel.match.reading.discreet(hint.reason);
  const name = nameOfMove(line[0]);
  const chance = t("hint.to_win", { chance: chanceAfter(hint) });
  return h(
    "li",
    { "data-best": is_best },
    h(
      "div",
      {},
      h("b", {}, name),
      h(".worth", {}, h("span.rank", {}, rank(advice, hint)), !advice.is_decided && chance),
    ),
    button(".button", t("hint.play"), () => counsel.play(moves[0]), {
      "aria-label": `${t("hint.play")}: ${name}`,
    }),
    reason && h("p", {}, reasonInWords(reason, "A", players)),
    h("small", {}, forecast(advice, hint)),
    foldedLine(advice, hint, players),
  );
}

/**
 * @param {Advice} advice
 * @param {Hint} hint
 */
function rank({ is_decided }, { is_best, grade, loss }) {
  const count = Math.floor(loss);
  if (is_best) return t("hint.best");
  if (is_decided && count) return t("hint.worse", { count });
  return grade ? capitalised(t(`grade.${grade}`, { count: 1 })) : t("hint.close");
}
