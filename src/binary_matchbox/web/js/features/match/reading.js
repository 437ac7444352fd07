// For those who are learning binary: the scores are hidden, and the player is asked to read their row.

import { hasMessage, t } from "../../lib/words.js";
import { placesOf, scoreOfRow } from "../../ui/rows.js";
import { isOn } from "../../ui/settings.js";

/** @import { Reason } from "protocol" */
/** @import { Seat } from "../../types.js" */
/** @import { MatchSession } from "./session.js" */

/** @typedef {{key: string, round: number, seat: Seat, row: string}} Question */

const SHORTEST_ROW = 3;
/** Enough for two people's questions in two rounds. */
const ANSWERS_KEPT = 12;
/** The parameters of a coach's reason that are a row's value. */
const SCORES = ["score", "own", "other", "higher"];

export class Reading {
  typed = "";
  /** A wrong answer, while it is being explained. @type {{key: string, answer: string} | null} */
  miss = null;
  /** Whether a room asks for it, whatever the setting is. */
  isRequired = () => false;
  /** Hears of each answer, which is null if the question was skipped. @type {(question: Question, answer: number | null) => void} */
  onAnswer = () => {};

  /** @param {MatchSession} match */
  constructor(match) {
    this.match = match;
    match.board.isForReading = () => this.isOn;
  }

  get isOn() {
    return this.match.seated.length > 0 && (this.isRequired() || isOn(this.match.app, "reading"));
  }

  /** A finished row, or else the mover's at every second turn. @returns {Question | undefined} */
  get question() {
    const { board, shown, showsResult } = this.match;
    if (showsResult) return this.#finalRows()[0];
    if (!this.isOn || !board.choice) return undefined;
    const { seat } = board.choice;
    const { rows, turns } = board.frame;
    const { length } = rows[seat];
    if (length < SHORTEST_ROW || (turns - length) % 2) return undefined;
    return this.#unanswered(shown.round, rows, [seat])[0];
  }

  /** Whether a round's result waits for a row to be read. */
  get holdsResult() {
    return this.#finalRows().length > 0;
  }

  /** Without a round that has yet to be read, since the difference would be the answer. */
  get totals() {
    const { totals } = this.match.shown;
    const points = this.holdsResult && this.match.freshResult?.points;
    return points ? { A: totals.A - points.A, B: totals.B - points.B } : totals;
  }

  /** @param {string} text */
  type(text) {
    this.typed = text.normalize("NFKC").replace(/\D/g, "");
    this.match.app.changed();
  }

  answer() {
    const { question, typed } = this;
    if (!question || !typed) return;
    const { app } = this.match;
    const score = scoreOfRow(question.row);
    this.onAnswer(question, Number(typed));
    if (Number(typed) === score) {
      app.cue("right");
      app.notices.announce(t("reading.right", { score }));
      this.#putAway(question);
    } else {
      app.cue("refusal");
      this.miss = { key: question.key, answer: typed };
      app.changed();
    }
  }

  /** From the explanation of a wrong answer, or without answering. */
  moveOn() {
    const { question } = this;
    if (!question) return;
    if (this.miss?.key !== question.key) this.onAnswer(question, null);
    this.#putAway(question);
  }

  /** It is not asked again, and the table shows that row's score. @param {Question} question */
  #putAway(question) {
    const { match } = this;
    const rowsRead = [...this.#answered, question.key].slice(-ANSWERS_KEPT);
    match.app.seats.note(match.ticket.id, { rowsRead });
    match.board.read[question.seat] = question.row;
    [this.typed, this.miss] = ["", null];
    match.app.changed();
  }

  /** A reason of the coach's that names no row's value, if there are such words for it. @param {Reason | null} reason */
  discreet(reason) {
    if (!reason || !this.isOn || !SCORES.some((name) => name in reason.params)) return reason;
    const code = `reading.${reason.code}`;
    return hasMessage(code) ? { code, params: {}, tells_answer: false } : null;
  }

  get #answered() {
    return this.match.app.seats.at(this.match.ticket.id)?.rowsRead ?? [];
  }

  #finalRows() {
    const result = this.isOn && this.match.freshResult;
    return result ? this.#unanswered(result.number, result.rows, this.match.seated) : [];
  }

  /**
   * @param {number} round
   * @param {Record<Seat, string>} rows
   * @param {Seat[]} seats
   * @returns {Question[]}
   */
  #unanswered(round, rows, seats) {
    return seats
      .map((seat) => ({ key: `${round}${seat}${rows[seat].length}`, round, seat, row: rows[seat] }))
      .filter(({ key }) => !this.#answered.includes(key));
  }
}

/**
 * The common slip that would give this wrong answer, as a message. The likeliest is tried first.
 * @param {string} row
 * @param {string} typed
 * @returns {{code: string, params: {place: number}} | undefined}
 */
export function slipIn(row, typed) {
  const [score, answer] = [scoreOfRow(row), Number(typed)];
  const place = Math.abs(score - answer);
  const isAPlace = placesOf(row.length).includes(place);
  const ones = row.replaceAll("0", "").length;
  /** @type {[string, boolean][]} */
  const slips = [
    ["copied", answer === Number(row)],
    ["backwards", answer === scoreOfRow([...row].reverse().join(""))],
    ["counted", answer === ones],
    ["missed", isAPlace && answer < score && (score & place) > 0],
    ["extra", isAPlace && answer > score && (score & place) === 0],
    ["doubled", answer === 2 * score],
    ["zeros", answer + score === 2 ** row.length - 1],
  ];
  const [name] = slips.find(([, fits]) => fits) ?? [];
  return name ? { code: `reading.slip.${name}`, params: { place } } : undefined;
}
