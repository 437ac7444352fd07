// This browser's matches, kept up to date while Home is open.

import { refusalOf } from "../../api/refusal.js";
import { isOver } from "../../api/single-round.js";
import { isNewcomer } from "../learn/newcomer.js";
import { noteIfOver } from "../progress/note.js";

/** @import { ListedMatch, Summary } from "protocol" */
/** @import { Ticket } from "../../api/seats.js" */
/** @import { App, Seat } from "../../types.js" */

/** @typedef {{ticket: Ticket, summary: ListedMatch}} Listed */

const LIVE_MS = 4000;
/** Nobody else can change a match on this device, short of opening its link. */
const QUIET_MS = 60_000;

/** Finished daily deals have their calendar. @param {Ticket} ticket */
const isListed = (ticket) => !(ticket.isOver && ticket.purpose?.kind === "daily");

export class HomeSession {
  /** From the one that was played last. Null until the game has answered. @type {ListedMatch[] | null} */
  summaries = null;
  /** The one that was put away just now, which can be brought back. @type {string | null} */
  justPutAway = null;
  #askedAt = 0;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    app.storage.addEventListener("elsewhere", () => this.#tick(0), { signal });
    const hasFriends = () =>
      !this.summaries || this.summaries.some(({ online }) => online && !online.rematch);
    app.clock.every(LIVE_MS, () => this.#tick(hasFriends() ? 0 : QUIET_MS), signal);
    this.#tick(0);
  }

  get isNewcomer() {
    return isNewcomer(this.app);
  }

  /** @returns {Listed[]} */
  get matches() {
    const tickets = new Map(this.app.seats.all().map((ticket) => [ticket.id, ticket]));
    return (this.summaries ?? []).flatMap((summary) => {
      const ticket = tickets.get(summary.id);
      return ticket ? [{ ticket, summary }] : [];
    });
  }

  /**
   * The match that is waiting for this player. Until the game has answered, it is a guess.
   * @returns {{ticket: Ticket, summary?: ListedMatch} | undefined}
   */
  get current() {
    if (!this.summaries) {
      const ticket = this.app.seats.all().find((one) => !one.isOver && !one.isPutAway && !one.seat);
      return ticket && { ticket };
    }
    return this.matches.find(({ ticket, summary }) => {
      const { online, to_move } = summary;
      const isOthers = online && (online.waiting || (to_move && to_move !== ticket.seat));
      return !isOver(summary) && !ticket.isPutAway && !isOthers;
    });
  }

  /** @param {string} id */
  isBeingWithdrawn(id) {
    return this.app.outbox.has(id, "withdraw");
  }

  /**
   * @param {string} id
   * @param {boolean} isPutAway
   */
  putAway(id, isPutAway) {
    this.app.seats.note(id, { isPutAway });
    this.justPutAway = isPutAway ? id : null;
    this.app.changed();
  }

  /** @param {number} gap the least time since it last asked */
  async #tick(gap) {
    const { transport, seats, clock, changed } = this.app;
    if (gap && clock.now() - this.#askedAt < gap) return;
    this.#askedAt = clock.now();
    const summaries = await transport.summaries(seats.all().filter(isListed)).catch(refusalOf);
    if (summaries instanceof Error) return;
    for (const { id, online } of summaries.toReversed()) {
      // A rematch may have begun while this player was away.
      if (online?.rematch) seats.carry(id, online.rematch);
    }
    this.summaries = summaries;
    // So may a match have ended.
    for (const { ticket, summary } of this.matches) {
      if (!ticket.isCounted) noteIfOver(this.app, summary);
    }
    changed();
  }
}

/**
 * The code of what the rival is waiting for from this seat, if anything.
 * @param {Seat | null | undefined} seat
 * @param {Summary} summary
 */
export function wantedOf(seat, { to_move, online }) {
  if (!seat || !online || online.waiting || online.rematch || online.paused) return "";
  if (online.rematch_by && online.rematch_by !== seat) return "web.rematch";
  return to_move === seat ? "online.your_move" : "";
}
