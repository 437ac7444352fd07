// The page of a review: the costliest move, a round's graph and marked moves, and the accounts.

import { nameOfMove, whatHappened } from "../../board/narration.js";
import { button, h } from "../../lib/html.js";
import { capitalised, t } from "../../lib/words.js";
import { folded } from "../../ui/chrome.js";
import { accountsTable, verdictOn } from "./accounts.js";
import { graph } from "./graph.js";
import { diagram, foldedLine } from "./line.js";
import { costInWords, hintFor, reasonInWords, reasonWithoutAnswer, SYMBOLS } from "./wording.js";

/** @import { Advice, Frame, Grade, ReviewedMove, ReviewedRound } from "protocol" */
/** @import { Reviewed } from "./reviewed.js" */

/** @typedef {ReturnType<Reviewed["marked"]>[number]} Marked */

/** @param {Reviewed} game */
export function reviewSections(game) {
  const { review, players, chosen } = game;
  const { rounds } = review;
  const hasMany = rounds.length > 1;
  const [worst] = game
    .marked(chosen ? [chosen] : rounds, players.you)
    .sort((a, b) => b.move.error - a.move.error);
  const scope = chosen ? t("web.round", { round: chosen.number }) : t("review.all_rounds");
  return [
    hasMany && tabs(game),
    h(
      "p.verdict",
      { "aria-live": "polite" },
      hasMany && h("b", {}, `${scope}. `),
      verdictOn((chosen ?? review).players, players),
    ),
    worst &&
      h(
        "section.costliest",
        {},
        h("h2", {}, players.say("review.costliest", worst.move.seat)),
        hasMany && !chosen && h("p.aside", {}, t("web.round", { round: worst.round.number })),
        markedMove(game, worst),
      ),
    roundReview(game, chosen ?? worst?.round ?? rounds[0], worst?.move),
    accounts(game),
  ];
}

/** @param {Reviewed} game */
function tabs(game) {
  const buttons = [undefined, ...game.review.rounds].map((round) =>
    button(".button", round?.number ?? t("review.all_rounds"), () => game.choose(round), {
      "aria-label": round && t("web.round", { round: round.number }),
      "aria-pressed": round === game.chosen,
    }),
  );
  return h(".round-tabs", { role: "group", "aria-label": t("web.round_column") }, buttons);
}

/** @param {Reviewed} game */
function accounts({ app, review, players, chosen }) {
  const { rounds, replay } = review;
  const last = rounds[rounds.length - 1];
  const isPartlyDealt = !chosen && review.players.A.account && rounds.some(({ deal }) => !deal);
  const isCutShort = (chosen ?? last) === last && last.deal && !last.is_over;
  return h(
    "section",
    {},
    h("h2", {}, t(chosen && rounds.length > 1 ? "review.round_accounts" : "review.accounts")),
    accountsTable((chosen ?? review).players, players),
    isCutShort && h("p.aside", {}, t("review.unfinished", { round: last.number })),
    isPartlyDealt && h("p.aside", {}, t("review.dealt_only")),
    replay.helped.map((seat) => h("p.aside", {}, players.say("review.helped", seat))),
    folded(
      app,
      "method",
      t("review.method"),
      h("p", {}, t("review.thresholds", review.thresholds)),
      h("p", {}, t("review.parts")),
    ),
  );
}

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} round
 * @param {ReviewedMove} [costliest] which has been shown already
 */
function roundReview(game, round, costliest) {
  const { app, players } = game;
  const stepTo = (/** @type {number} */ step) => game.link("step", round.number, step);
  const own = game.marked([round], players.you);
  const others = players.you ? game.marked([round], players.far) : [];
  const listed = (/** @type {Marked[]} */ some) => some.map((one) => markedMove(game, one));
  return h(
    "section.round-review",
    {},
    h("h2", {}, t("web.round", { round: round.number })),
    round.deal
      ? graph(round, players, (step) => app.router.go(stepTo(step)))
      : h("p.aside", {}, t("review.no_deal")),
    h("a.button", { href: stepTo(0) }, t("web.step_through")),
    own.length
      ? listed(own.filter(({ move }) => move !== costliest))
      : h("p.clean", {}, t(others.length ? "review.own_clean" : "review.clean")),
    others.length > 0 &&
      folded(
        app,
        `rival-${round.number}`,
        t("review.rivals_marks", { count: others.length }),
        listed(others),
      ),
  );
}

/**
 * The better move stays hidden until it is asked for, so that one can first try again.
 * @param {Reviewed} game
 * @param {Marked} marked
 */
function markedMove(game, { round, index, move }) {
  const { players } = game;
  const grade = /** @type {Grade} */ (move.grade);
  const frame = game.frames(round)[index + 1];
  const key = game.link(round.number, index);
  const advice = game.revealed.get(key);
  const heading = t("web.mark", { turn: move.turn, grade: t(`grade.${grade}`, { count: 1 }) });
  return h(
    "article.marked",
    { key, ...players.marks(move.seat) },
    h("h3", {}, h("span.mark", { "aria-hidden": true }, SYMBOLS[grade]), capitalised(heading)),
    diagram(frame, players),
    h("p", {}, whatHappened(frame, players), " ", h("b", {}, costInWords(move))),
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
    fault && foldedLine(advice.frame, played.line, players),
    h("p.better", {}, verdict, " ", reasonInWords(merit, seat, players)),
    (merit && foldedLine(advice.frame, better.line, players)) || diagram(better.line[0], players),
  ];
}
