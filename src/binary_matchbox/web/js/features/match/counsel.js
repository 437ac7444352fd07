// The coach at a match against the computer: hints, and a warning before a blunder.

import { refusalOf } from "../../api/refusal.js";
import { asItCounts } from "../../api/single-round.js";
import { isOn } from "../../ui/settings.js";
import { hintFor } from "../coach/wording.js";

/** @import { Advice, Hint, Move } from "protocol" */
/** @import { MatchSession } from "./session.js" */

export class Counsel {
  /** What the coach is saying: all its hints, or with `blunder`, a warning. @type {{advice: Advice, blunder?: Hint, move?: Move} | null} */
  saying = null;
  isThinking = false;
  /** How far the round had got when that was said. */
  #moves = 0;

  /** @param {MatchSession} match */
  constructor(match) {
    this.match = match;
    match.onMove = (move) => this.#vet(move);
  }

  /** Advice is for one position, and goes when the match moves on. */
  get current() {
    return this.match.board.choice && this.#moves === this.match.report.frames.length
      ? this.saying
      : null;
  }

  async askForHints() {
    if (!this.match.board.choice) return;
    const advice = await this.#ask();
    if (advice) this.#say({ advice });
  }

  /** @param {string} notation */
  play(notation) {
    const move = this.match.report.choices.moves.find((one) => one.notation === notation);
    this.#say(null);
    if (move) return this.match.play(move);
  }

  dismiss() {
    this.#say(null);
  }

  /** @param {Move} move */
  async #vet(move) {
    const { match } = this;
    if (!isOn(match.app, "warnings") && !match.isAlwaysWarned) return match.play(move);
    const moves = match.report.frames.length;
    // A coach who cannot judge lets the move through.
    const advice = await this.#ask();
    if (match.signal.aborted || match.report.frames.length !== moves) return;
    const hint = advice && hintFor(advice, move.notation);
    if (advice && hint?.grade === "blunder") this.#say({ advice, blunder: hint, move });
    else await match.play(move);
  }

  /** Marks the match as helped. Null if it could not answer, or the match has moved on. */
  async #ask() {
    const { match } = this;
    const { transport, notices } = match.app;
    const { ticket, report } = match;
    const move = report.frames.length - 1;
    this.isThinking = true;
    const advice = await match.whileWaiting(async () => {
      try {
        const record = await transport.record(ticket.id, ticket.tokens.A ?? "");
        const hand = report.frames[move].hands.A;
        return await transport.ask("coach/hint", { record, round: report.round, move, hand });
      } catch (error) {
        notices.show(refusalOf(error).message, { isLasting: true });
        return null;
      } finally {
        this.isThinking = false;
      }
    });
    if (!advice || match.signal.aborted || match.report.version !== report.version) return null;
    if (!report.helped.length) await match.send("help");
    return match.report.helped.length ? asItCounts(advice, report) : null;
  }

  /** @param {Counsel["saying"]} saying */
  #say(saying) {
    [this.saying, this.#moves] = [saying, this.match.report.frames.length];
    this.match.app.changed();
  }
}
