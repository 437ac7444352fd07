// A marked move: what it cost, why, and the way to a second try.

import { nameOfMove, whatHappened } from "../../board/narration.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { percent } from "./graph.js";
import { diagram, foldedLine } from "./line.js";
import { costInWords, hintFor, reasonInWords, reasonWithoutAnswer, SYMBOLS } from "./wording.js";

/** @import { Advice, Frame, Grade, ReviewedMove } from "protocol" */
/** @import { Players } from "../../ui/players.js" */
/** @import { Found, Reviewed } from "./reviewed.js" */

/**
 * The better move stays hidden until it is asked for, so that one can first try again.
 * @param {Reviewed} game
 * @param {Found} found
 * @param {string} [label]
 */
export function markedMove(game, { round, index, move }, label = "") {
  const { players } = game;
  const grade = /** @type {Grade} */ (move.grade);
  const frame = game.frames(round)[index + 1];
  const key = game.link(round.number, index);
  const advice = game.revealed.get(key);
  const when = t("web.moment", { round: round.number, turn: move.turn });
  const heading = `${when}: ${t(`grade.${grade}`, { count: 1 })}`;
  const [cost, detail] = [
    !game.isSingleRound && fallInWords(move, players),
    costInWords(move),
  ].filter(Boolean);
  return h(
    "article.marked",
    { key, ...players.marks(move.seat) },
    label && h("p.aside", {}, label),
    h("h3", {}, h("span.mark", { "aria-hidden": true }, SYMBOLS[grade]), heading),
    diagram(frame, players),
    h("p", {}, whatHappened(frame, players), " ", h("b", {}, cost), " ", h("small", {}, detail)),
    h(
      ".why",
      { "aria-live": "polite" },
      advice
        ? explanation(game, move, frame, advice)
        : h("p", {}, reasonWithoutAnswer(move.fault, move.seat, players)),
    ),
    h(
      ".buttons",
      {},
      h("a.button.primary", { href: game.link("try", round.number, index) }, t("trial.again")),
      button(".button", t("review.reveal"), () => advice || game.reveal(round, index), {
        "aria-disabled": !!advice,
      }),
    ),
  );
}

/**
 * @param {Reviewed} game
 * @param {ReviewedMove} move
 * @param {Frame} frame the one that it led to
 * @param {Advice} advice
 */
function explanation({ players, review }, move, frame, advice) {
  const { seat, fault, merit } = move;
  const [played, better] = [frame.move?.notation, move.better].map((notation) =>
    hintFor(advice, notation ?? ""),
  );
  const swing = Math.round(move.swing ?? 0) * (seat === "A" ? 1 : -1);
  const verdict = h("b", {}, t("review.better", { move: nameOfMove(better.line[0]) }));
  return [
    Math.abs(swing) >= review.thresholds.inaccuracy &&
      h(
        "p.aside",
        {},
        t(swing > 0 ? "review.swung_for" : "review.swung_against", { points: Math.abs(swing) }),
      ),
    h("p", {}, reasonInWords(fault, seat, players)),
    foldedLine(advice, played, players),
    h("p.better", {}, verdict, " ", reasonInWords(merit, seat, players)),
    foldedLine(advice, better, players),
  ];
}

/**
 * What a move did to its player's chance of winning, unless that hardly moved.
 * @param {ReviewedMove} move
 * @param {Players} players
 */
function fallInWords({ seat, best_chance, win_chance, chance_lost, is_certain }, players) {
  const [before, after] = [percent(best_chance), percent(win_chance)];
  const code = is_certain ? "review.fall" : "review.guessed_fall";
  return chance_lost && before !== after ? players.say(code, seat, { before, after }) : "";
}
