// Has the coach look over the finished rounds that are not in the record yet, one at a time.

import { refusalOf } from "../../api/refusal.js";
import { noteRow } from "../match/bests.js";
import { noteIfOver } from "./note.js";
import { isNewer, lastReviewed, noteRound, progressOf } from "./record.js";

/** @import { ListedMatch } from "protocol" */
/** @import { Ticket } from "../../api/seats.js" */
/** @import { App, Seat } from "../../types.js" */

/** @typedef {{ticket: Ticket, summary: ListedMatch, seat: Seat}} Own */

export class Reviewer {
  /** How many rounds are still to be looked over. Null until that is known. @type {number | null} */
  left = null;
  /** Why some had to wait for another visit. */
  problem = "";

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
  }

  /** Tabs take turns where the browser has locks. Elsewhere a round still counts once. */
  async catchUp() {
    const work = () => this.#reviewAll().catch((error) => this.#putOff(error));
    await (globalThis.navigator?.locks?.request("binary-matchbox/progress", work) ?? work());
    this.left = 0;
    this.app.changed();
  }

  async #reviewAll() {
    const { app } = this;
    if (this.signal.aborted || isNewer(app.storage.recall("progress", null))) return;
    const tickets = new Map(app.seats.all().map((ticket) => [ticket.id, ticket]));
    const summaries = await app.transport.summaries([...tickets.values()]);
    const matches = summaries.toReversed().flatMap((summary) => {
      const ticket = tickets.get(summary.id);
      const seat = ticket && seatToJudge(ticket, summary);
      return seat ? [{ ticket, summary, seat }] : [];
    });
    for (const own of matches) {
      noteIfOver(app, own.summary);
      // This device may not have seen these rounds end.
      for (const result of own.summary.results) noteRow(app.storage, own.summary, result, own.seat);
    }
    const progress = progressOf(app.storage);
    const waiting = matches.filter((own) => unreviewed(own, progress).length);
    this.left = waiting.flatMap((own) => unreviewed(own, progress)).length;
    app.changed();
    for (const own of waiting) {
      if (this.signal.aborted) return;
      await this.#review(own).catch((error) => {
        if (refusalOf(error).isPassing) throw error;
        this.#putOff(error);
      });
    }
  }

  /** @param {Own} own */
  async #review(own) {
    const { storage, transport, clock, changed } = this.app;
    const { ticket, summary, seat } = own;
    const { id, played_on, geometry } = summary;
    const record = await transport.record(id, ticket.tokens[seat] ?? "");
    const day = ticket.lastDay ?? summary.date ?? clock.today();
    const isHelped = summary.helped.includes(seat);
    for (const { number: round } of unreviewed(own, progressOf(storage))) {
      if (this.signal.aborted) return;
      const isTakenUp = round === played_on?.round;
      const copied = isTakenUp ? played_on.move : 0;
      const verdict = await transport
        .ask("coach/mistakes", { record, round, seat, copied })
        .catch((error) => {
          // Asking again would not make the match any shorter.
          if (!/^(record|review)\./.test(refusalOf(error).code)) throw error;
          return undefined;
        });
      noteRound(storage, { id, round, day, turns: geometry.turns, isHelped, isTakenUp }, verdict);
      this.left = Math.max((this.left ?? 0) - 1, 0);
      changed();
    }
  }

  /** @param {unknown} error */
  #putOff(error) {
    this.problem = refusalOf(error).message;
  }
}

/**
 * None where two people shared the device or the cards were known, nor while a review would be a
 * hint against a person.
 * @param {Ticket} ticket
 * @param {ListedMatch} summary
 * @returns {Seat | undefined}
 */
function seatToJudge({ seat, tokens }, { level, online, outcome, single_round }) {
  if (level && !online) return single_round?.is_practice ? undefined : "A";
  return online && outcome && !(tokens.A && tokens.B) ? seat : undefined;
}

/**
 * @param {Own} own
 * @param {import("./record.js").Progress} progress
 */
function unreviewed({ summary: { id, results } }, progress) {
  const last = lastReviewed(progress, id);
  return results.filter(({ number }) => number > last);
}
