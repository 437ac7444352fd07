// The one store of the seats that this browser holds, at every kind of match.

/** @import { Tokens } from "protocol" */
/** @import { Storage } from "../lib/storage.js" */
/** @import { Seat } from "../types.js" */

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {Tokens} tokens
 * @property {Seat} [seat] only between two devices: the one that was played from here last
 * @property {number} [roundsRead] how many rounds' results the player has been shown
 * @property {string} [lastDay] on which a round's result was last shown
 * @property {string[]} [rowsRead] the latest questions of `match/reading.js` that were answered
 * @property {boolean} [isOver]
 * @property {boolean} [isPutAway]
 * @property {boolean} [isWithdrawn]
 * @property {boolean} [knowsPrivateLink] whether the offer of the seat's own link was answered
 * @property {Purpose} [purpose] if a feature started the match
 * @property {boolean} [isCounted] whether the journey's record has its result
 */

/** `features/match/purposes.js` lists the kinds. The rest is the feature's own. @typedef {{kind: string} & Record<string, unknown>} Purpose */

/** A room's matches are kept apart, so that Home, progress and the profile never see them. */
const IN_ROOMS = "room-matches";
const MOST_IN_ROOMS = 10;

export class Seats {
  /** Is called when a match is started, joined or opened. */
  onKept = () => {};
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** From the one that was opened last. @returns {Ticket[]} */
  all() {
    /** @type {Ticket[]} */
    const kept = this.#storage.recall("matches", []);
    const ids = new Set(kept.map(({ id }) => id));
    return [...kept, ...this.#ofFirstRelease().filter(({ id }) => !ids.has(id))];
  }

  /** @param {string} id */
  at(id) {
    return [...this.#inRooms(), ...this.all()].find((ticket) => ticket.id === id);
  }

  /** Adds to what is known of a match, and brings it to the front. @param {Ticket} ticket */
  keep(ticket) {
    const [key, all] = this.#listFor({ ...this.at(ticket.id), ...ticket });
    const known = all.find(({ id }) => id === ticket.id);
    const tokens = { ...known?.tokens, ...ticket.tokens };
    const others = all.filter((other) => other !== known);
    this.#storage.remember(key, [{ ...known, isPutAway: false, ...ticket, tokens }, ...others]);
    this.onKept();
  }

  /** @param {Ticket[]} tickets all that are to be held from now on */
  replace(tickets) {
    this.#storage.remember("matches", tickets);
    const ids = new Set(tickets.map(({ id }) => id));
    for (const key of ["tickets", "seats"]) {
      const old = this.#storage.recall(key, /** @type {{id: string}[]} */ ([]));
      const left = old.filter(({ id }) => ids.has(id));
      if (left.length < old.length) this.#storage.remember(key, left);
    }
  }

  /**
   * Does nothing for a match that is only being watched.
   * @param {string} id
   * @param {Partial<Ticket>} changes
   */
  note(id, changes) {
    const known = this.at(id);
    if (!known) return;
    const [key, all] = this.#listFor(known);
    this.#storage.remember(
      key,
      all.map((ticket) => (ticket.id === id ? { ...ticket, ...changes } : ticket)),
    );
  }

  /** @param {string} token a room's player has one for all their matches */
  forgetRoomSeat(token) {
    const others = this.#inRooms().filter(({ tokens }) => !Object.values(tokens).includes(token));
    this.#storage.remember(IN_ROOMS, others);
  }

  /**
   * A rematch has the same seats and tokens.
   * @param {string} id
   * @param {string} rematch
   */
  carry(id, rematch) {
    const { tokens, seat, knowsPrivateLink } = this.at(id) ?? {};
    if (tokens && !this.at(rematch)) {
      this.keep({ id: rematch, tokens, seat, knowsPrivateLink, roundsRead: 0 });
    }
  }

  /** @returns {Ticket[]} */
  #inRooms() {
    return this.#storage.recall(IN_ROOMS, []).slice(0, MOST_IN_ROOMS);
  }

  /** @type {(ticket: Ticket) => [string, Ticket[]]} */
  #listFor = ({ purpose }) =>
    purpose?.kind === "room" ? [IN_ROOMS, this.#inRooms()] : ["matches", this.all()];

  /**
   * That release had two lists. Nothing is moved out of them, since one of its pages may still be open.
   * @returns {Ticket[]}
   */
  #ofFirstRelease() {
    /** @type {{id: string, seat: Seat, token: string}[]} */
    const held = this.#storage.recall("seats", []);
    /** @type {Map<string, Ticket>} */
    const byLink = new Map();
    for (const { id, seat, token } of held) {
      const known = byLink.get(id);
      byLink.set(id, { id, seat, ...known, tokens: { ...known?.tokens, [seat]: token } });
    }
    return [...this.#storage.recall("tickets", []), ...byLink.values()];
  }
}
