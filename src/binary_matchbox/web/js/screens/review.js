// The review of a match or a record: its page, its moves one by one, and a second try at one.

import { briefly } from "../board/narration.js";
import { Viewer } from "../board/viewer.js";
import { page } from "../chrome.js";
import { valuesOf } from "../coach/graph.js";
import { askHint, askReview, hintFor } from "../coach/questions.js";
import { reviewSections } from "../coach/report.js";
import { Trial } from "../coach/trial.js";
import { capitalised, costInWords, signed } from "../coach/wording.js";
import { button, fill, h } from "../dom.js";
import { linkTo, playersAt, startRematch, ticketFrom } from "../links.js";
import { recall } from "../memory.js";
import { listenForRematch } from "../online/rematch-news.js";
import { skippedNote, withSkipped } from "../skipped.js";
import { Refusal, transport } from "../transport.js";
import { Players, t } from "../words.js";

/** @import { Report, Review, ReviewedRound } from "protocol" */
/** @import { Screen } from "../types.js" */

/** The end of an address, after the match's own part: round-2, or step-2-11, or try-2-10. */
const MOMENT = /^(round|step|try)-(\d+)(?:-(\d+))?$/;

/** Going from one of these screens to another asks nothing twice. @type {[string, Review]} */
let latest;

/** @type {Screen} */
export async function review(root, signal, ...path) {
  const [, view, number, index] = path.at(-1)?.match(MOMENT) ?? [];
  const game = await reviewed(view ? path.slice(0, -1) : path);
  if (game.report?.online) listenForRematch(ticketFrom(game.source).id, game.players, signal);
  const round = game.review.rounds.find((one) => one.number === Number(number));
  if (round && view === "try" && round.moves[Number(index)]) {
    await secondTry(root, game, round, Number(index));
  } else if (round && view === "step" && Number(index) <= round.moves.length) {
    fill(root, stepThrough(game, round, Number(index)).element);
  } else {
    const bar = { title: t("review.title"), back: game.back };
    const skipped = skippedNote(game.review.replay);
    const element = page(
      bar,
      backToMatch(game),
      skipped,
      reviewSections(game, round),
      onward(game),
    );
    element.dataset.near = game.players.farAndNear[1];
    fill(root, element);
  }
}

/** A match that has ended is worth going back to as well: a rematch is offered there. @param {Reviewed} game */
function backToMatch({ report, back }) {
  if (!report) return null;
  return report.outcome
    ? h("a.button", { href: back }, t("web.back_to_match"))
    : h("a.button.primary", { href: back }, t("web.play_on"));
}

/** @param {Reviewed} game */
function onward(game) {
  const puzzles = h("a.button", { href: "#/puzzles" }, t("puzzle.title"));
  return h(".buttons", {}, playAgain(game), puzzles);
}

/** @param {Reviewed} game */
function playAgain(game) {
  const { report, players, back } = game;
  if (report && !report.outcome) return backToMatch(game);
  const label = t("web.play_again");
  if (report && !report.online) return button(".button.primary", label, () => startRematch(report));
  const isAtATable = players.you || back === "#/score";
  return h("a.button.primary", { href: isAtATable ? back : "#/" }, label);
}

/** @param {string[]} source "kept" for the record that was opened last, or a match's ticket */
async function reviewed(source) {
  if (source[0] === "kept") {
    const record = recall("record", "");
    const answer = await reviewOf(record, false);
    const review = { ...answer, replay: withSkipped(answer.replay) };
    const players = new Players(review.replay.names, false);
    return new Reviewed(source, record, review, players, `#/${source[1] ?? "open"}`);
  }
  const ticket = ticketFrom(source);
  const report = await transport.report(ticket.id, ticket.tokens.A);
  if (!report.outcome && !report.level) {
    throw new Refusal({ code: "hint.between_people", message: t("hint.between_people") });
  }
  const record = await transport.record(ticket.id, ticket.tokens.A);
  const review = await reviewOf(record, true);
  return new Reviewed(source, record, review, playersAt(ticket.id, report), linkTo(ticket), report);
}

/**
 * @param {string} record
 * @param {boolean} finished_only
 */
async function reviewOf(record, finished_only) {
  const key = `${finished_only} ${record}`;
  if (latest?.[0] !== key) latest = [key, await askReview({ record, finished_only })];
  return latest[1];
}

export class Reviewed {
  /**
   * @param {string[]} source
   * @param {string} record
   * @param {Review} review
   * @param {Players} players
   * @param {string} back the screen that it came from
   * @param {Report} [report] how the match stands, unless only its record is known
   */
  constructor(source, record, review, players, back, report) {
    this.back = back;
    this.report = report;
    this.source = source;
    this.record = record;
    this.review = review;
    this.players = players;
  }

  /** @param {...(string | number)} moment */
  link(...moment) {
    return `#/review/${[...this.source, moment.join("-")].join("/")}`;
  }

  /** @param {number} round */
  frames(round) {
    return this.review.replay.rounds[round - this.review.rounds[0].number].frames;
  }

  /**
   * @param {number} round
   * @param {number} move
   */
  advice(round, move) {
    const { hand } = this.review.rounds[round - this.review.rounds[0].number].moves[move];
    return askHint({ record: this.record, hand, round, move });
  }
}

/**
 * @param {HTMLElement} root
 * @param {Reviewed} game
 * @param {ReviewedRound} round
 * @param {number} index
 */
async function secondTry(root, game, { number, moves }, index) {
  const { seat, turn, is_certain, better, merit } = moves[index];
  const back = game.link("round", number);
  const [next] = game.review.rounds.flatMap((round) =>
    round.moves.flatMap((move, at) => {
      const isLater = round.number > number || (round.number === number && at > index);
      return isLater && move.grade && move.seat === seat
        ? [game.link("try", round.number, at)]
        : [];
    }),
  );
  const played = t("trial.played", { move: briefly(game.frames(number)[index + 1]) });
  const players = new Players(game.players.names, false, seat);
  const advice = await game.advice(number, index);
  // Where the hand is a guess, the review's better move need not be the best for it.
  const answer = better && hintFor(advice, better);
  if (answer && !answer.is_best) {
    const line = answer.line.slice(0, 1);
    advice.hints.unshift({ ...answer, is_best: true, reason: merit, line });
  }
  const trial = new Trial(advice, players, {
    title: [t("trial.again"), " ", h("small", {}, t("web.moment", { round: number, turn }))],
    back,
    intro: is_certain ? played : `${played} ${t("trial.guessed_hand")}`,
    finish: () => ({
      onward: h(
        "a.button.primary",
        { href: next ?? back },
        t(next ? "trial.next" : "review.title"),
      ),
    }),
  });
  fill(root, trial.element);
  trial.ask();
}

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} from
 * @param {number} step
 */
function stepThrough(game, from, step) {
  const { review, players } = game;
  /** @type {(round: number, step: number) => string} */
  const note = (index, step) => {
    const round = review.rounds[index];
    const move = round.moves[step - 1];
    const value = signed(valuesOf(round, players)[step].drawn);
    return [
      move?.grade && `${capitalised(t(`grade.${move.grade}`, { count: 1 }))}.`,
      move?.grade && costInWords(move),
      round.deal && players.say("review.value", players.farAndNear[1], { value }),
    ]
      .filter(Boolean)
      .join(" ");
  };
  const start = { round: review.rounds.indexOf(from), step };
  return new Viewer(review.replay, players, { back: game.link("round", from.number), start, note });
}
