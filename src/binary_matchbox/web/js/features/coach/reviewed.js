// A match or a record with the coach's verdicts on it, and what the player has uncovered of them.

import { linkTo, ticketFrom } from "../../api/links.js";
import { Refusal } from "../../api/refusal.js";
import { asItCounts, isOver } from "../../api/single-round.js";
import { Players } from "../../ui/players.js";
import { keptRecord } from "../records/kept.js";

/** @import { Advice, MoveId, Report, Review, ReviewedMove, ReviewedRound } from "protocol" */
/** @import { App, Seat } from "../../types.js" */

/** @typedef {{round: ReviewedRound, index: number, move: ReviewedMove}} Found */

/** Going from one of a review's screens to another asks nothing twice. @type {{key: string, review: Review, revealed: Map<string, Advice>} | undefined} */
let latest;

export class Reviewed {
  /**
   * @param {App} app
   * @param {string[]} source "kept" for the record that was opened last, or a match's ticket
   */
  static async open(app, source) {
    if (source[0] === "kept") {
      const { record, skipped } = keptRecord(app);
      const { review, revealed } = await verdictsOn(app, record, false);
      const facts = {
        record,
        revealed,
        review: { ...review, skipped },
        back: `#/${source[1] ?? "open"}`,
      };
      return new Reviewed(app, source, new Players(review.replay.names), facts);
    }
    const ticket = ticketFrom(source, app.seats);
    const token = ticket.tokens.A ?? "";
    const report = await app.transport.report(ticket.id, token);
    if (!isOver(report) && (!report.level || report.online))
      throw Refusal.of("hint.between_people");
    const record = await app.transport.record(ticket.id, token);
    const facts = {
      ...(await verdictsOn(app, record, true)),
      record,
      report,
      back: linkTo(ticket),
    };
    return new Reviewed(app, source, Players.at(report, ticket.seat), facts);
  }

  /**
   * @param {App} app
   * @param {string[]} source
   * @param {Players} players
   * @param {{record: string, review: Review, revealed: Map<string, Advice>, back: string, report?: Report}} facts
   */
  constructor(app, source, players, { record, review, revealed, back, report }) {
    this.app = app;
    this.source = source;
    this.players = players;
    this.record = record;
    this.review = { ...review, rounds: review.rounds.map((round) => asItCounts(round, report)) };
    this.revealed = revealed;
    /** The screen that it came from. */
    this.back = back;
    /** How the match stands, unless only its record is known. */
    this.report = report;
    /** The round that the page is about, or with none, all of them. @type {ReviewedRound | undefined} */
    this.chosen = undefined;
  }

  /** How each seat played, in the rounds that the page is about. */
  get performances() {
    return (this.chosen ?? this.review).players;
  }

  get isSingleRound() {
    return !!this.report?.single_round;
  }

  /** The seat that the page is about. @returns {Seat} */
  get seat() {
    return this.players.you ?? this.app.router.recall("seat", this.players.near);
  }

  /** @param {Seat} seat */
  turnTo(seat) {
    this.app.router.remember("seat", seat);
    this.app.changed();
  }

  /** @param {ReviewedRound} [round] */
  choose(round) {
    this.chosen = round;
    this.app.router.rename(round ? this.link("round", round.number) : this.link());
    this.app.changed();
  }

  /** @param {...(string | number)} moment */
  link(...moment) {
    return ["#/review", ...this.source, moment.join("-")].filter(Boolean).join("/");
  }

  /** @param {ReviewedRound} round */
  frames(round) {
    return this.review.replay.rounds[this.review.rounds.indexOf(round)].frames;
  }

  /**
   * @param {MoveId} id
   * @returns {Found}
   */
  find(id) {
    const { rounds } = this.review;
    const round = rounds[id.round - rounds[0].number];
    return { round, index: id.move, move: round.moves[id.move] };
  }

  /** The seat's moves that the coach has marked, in order. @param {Seat} seat */
  marked(seat) {
    return this.review.rounds
      .flatMap((round) => round.moves.map((move, index) => ({ round, move, index })))
      .filter(({ move }) => move.grade && move.seat === seat);
  }

  /**
   * @param {ReviewedRound} round
   * @param {number} move
   */
  async advice({ number, moves }, move) {
    const advice = await this.app.transport.ask("coach/hint", {
      record: this.record,
      hand: moves[move].hand,
      round: number,
      move,
    });
    return asItCounts(advice, this.report);
  }

  /**
   * @param {ReviewedRound} round
   * @param {number} move
   */
  async reveal(round, move) {
    this.revealed.set(this.link(round.number, move), await this.advice(round, move));
    this.app.changed();
  }
}

/**
 * @param {App} app
 * @param {string} record
 * @param {boolean} finished_only
 */
async function verdictsOn({ transport }, record, finished_only) {
  const key = `${finished_only} ${record}`;
  if (latest?.key !== key) {
    latest = {
      key,
      review: await transport.ask("coach/review", { record, finished_only }),
      revealed: new Map(),
    };
  }
  return latest;
}
