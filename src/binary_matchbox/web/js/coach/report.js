// The page of a review: the costliest move, one round's graph and marked moves, and the accounts.

import { briefly } from "../board/narration.js";
import { button, fill, find, h } from "../dom.js";
import { t } from "../words.js";
import { accountsTable, verdictOn } from "./accounts.js";
import { graph } from "./graph.js";
import { diagram, foldedLine } from "./line.js";
import { hintFor } from "./questions.js";
import { costInWords, reasonInWords, reasonWithoutAnswer, SYMBOLS } from "./wording.js";

/** @import { Grade, ReviewedMove, ReviewedRound } from "protocol" */
/** @import { Reviewed } from "../screens/review.js" */
/** @import { Seat } from "../types.js" */

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} [named] the round that was asked for, or else it is about them all
 */
export function reviewSections(game, named) {
  const { review, players } = game;
  const { rounds, replay } = review;
  const worst = costliest(named ? [named] : rounds, players.you);
  const scope = named ? t("web.round", { round: named.number }) : t("review.all_rounds");
  const verdict = h(
    "p.verdict",
    {},
    rounds.length > 1 && h("b", {}, `${scope}. `),
    verdictOn((named ?? review).players, players),
  );
  const lesson =
    worst &&
    h(
      "section.costliest",
      {},
      h("h2", {}, players.say("review.costliest", worst.move.seat)),
      rounds.length > 1 &&
        !named &&
        h("p.aside", {}, t("web.round", { round: worst.round.number })),
      markedMove(game, worst.round.number, worst.index, worst.move),
    );
  const shown = h(".round-review");
  const tabs = rounds.map((round) =>
    button(".button", round.number, () => show(round), {
      "aria-label": t("web.round", { round: round.number }),
    }),
  );
  /** @param {ReviewedRound} round */
  function show(round) {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = `${rounds[index] === round}`;
    fill(shown, roundReview(game, round));
    if (shown.isConnected) history.replaceState(null, "", game.link("round", round.number));
  }
  show(named ?? worst?.round ?? rounds[0]);

  const last = rounds[rounds.length - 1];
  const isPartlyDealt = review.players.A.account && rounds.some(({ deal }) => !deal);
  const whole = h(
    "section",
    {},
    h("h2", {}, t(rounds.length > 1 ? "review.all_rounds" : "review.accounts")),
    accountsTable(review.players, players),
    last.deal && !last.is_over && h("p.aside", {}, t("review.unfinished", { round: last.number })),
    isPartlyDealt && h("p.aside", {}, t("review.dealt_only")),
    replay.helped.map((seat) => h("p.aside", {}, players.say("review.helped", seat))),
    h(
      "details.folded",
      {},
      h("summary", {}, t("review.method")),
      h("p", {}, t("review.thresholds", review.thresholds)),
      h("p", {}, t("review.parts")),
    ),
  );
  const picker = h(".round-tabs", { role: "group", "aria-label": t("web.round_column") }, tabs);
  return [verdict, lesson, h("section", {}, rounds.length > 1 && picker, shown), whole];
}

/**
 * The marked move that cost most: of this seat's, or of anyone's.
 * @param {ReviewedRound[]} rounds
 * @param {Seat | null} seat
 */
function costliest(rounds, seat) {
  return rounds
    .flatMap((round) => round.moves.map((move, index) => ({ round, move, index })))
    .filter(({ move }) => move.grade && (!seat || move.seat === seat))
    .sort((a, b) => b.move.error - a.move.error)
    .at(0);
}

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} round
 */
function roundReview(game, round) {
  const { players, review } = game;
  const stepTo = (/** @type {number} */ step) => game.link("step", round.number, step);
  const marked = round.moves.flatMap((move, index) => (move.grade ? [{ move, index }] : []));
  const isOwn = (/** @type {{move: ReviewedMove}} */ { move }) =>
    !players.you || move.seat === players.you;
  const [own, others] = [marked.filter(isOwn), marked.filter((one) => !isOwn(one))].map((list) =>
    list.map(({ move, index }) => markedMove(game, round.number, index, move)),
  );
  return [
    h("h2", {}, t("web.round", { round: round.number })),
    round.deal
      ? graph(round, players, (step) => location.assign(stepTo(step)))
      : h("p.aside", {}, t("review.no_deal")),
    h("a.button", { href: stepTo(0) }, t("web.step_through")),
    ...(own.length
      ? own
      : [h("p.clean", {}, t(others.length ? "review.own_clean" : "review.clean"))]),
    others.length > 0 &&
      h(
        "details.folded",
        {},
        h("summary", {}, t("review.rivals_marks", { count: others.length })),
        others,
      ),
    review.rounds.length > 1 &&
      h(
        "details.folded",
        {},
        h("summary", {}, t("review.round_accounts")),
        accountsTable(round.players, players),
      ),
  ];
}

/**
 * The better move stays hidden until it is asked for, so that one can first try again.
 * @param {Reviewed} game
 * @param {number} round
 * @param {number} index
 * @param {ReviewedMove} move
 */
function markedMove(game, round, index, move) {
  const { players } = game;
  const { seat, fault, merit } = move;
  const grade = /** @type {Grade} */ (move.grade);
  const frame = game.frames(round)[index + 1];
  const swing = Math.round(move.swing ?? 0) * (seat === "A" ? 1 : -1);
  const why = h(".why", {}, h("p", {}, reasonWithoutAnswer(fault, seat, players)));
  const reveal = async () => {
    const advice = await game.advice(round, index);
    const [played, better] = [frame.move?.notation, move.better].map((notation) =>
      hintFor(advice, notation ?? ""),
    );
    const verdict = h("b", {}, t("review.better", { move: briefly(better.line[0]) }));
    fill(
      why,
      Math.abs(swing) >= game.review.thresholds.inaccuracy &&
        h(
          "p.aside",
          {},
          t(swing > 0 ? "review.swung_for" : "review.swung_against", { points: Math.abs(swing) }),
        ),
      h("p", {}, reasonInWords(fault, seat, players)),
      fault && foldedLine(advice.frame, played.line, players),
      h("p.better", { tabindex: -1 }, verdict, " ", reasonInWords(merit, seat, players)),
      (merit && foldedLine(advice.frame, better.line, players)) || diagram(better.line[0], players),
    );
    revealing.remove();
    find(why, ".better")?.focus({ preventScroll: true });
  };
  const revealing = button(".button", t("review.reveal"), reveal);
  const heading = t("review.mark", {
    turn: move.turn,
    name: players.names[seat],
    move: briefly(frame),
    grade: t(`grade.${grade}`, { count: 1 }),
  });
  return h(
    "article.marked",
    { "data-seat": seat },
    h("h3", {}, h("span.mark", { "aria-hidden": true }, SYMBOLS[grade]), heading),
    diagram(frame, players),
    h("p", {}, h("b", {}, costInWords(move))),
    why,
    h(
      ".buttons",
      {},
      h("a.button.primary", { href: game.link("try", round, index) }, t("trial.again")),
      revealing,
    ),
  );
}
