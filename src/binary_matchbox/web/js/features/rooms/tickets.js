// The rooms that this device has been in, and their addresses.

/** @import { RoomTicket } from "protocol" */
/** @import { App } from "../../types.js" */

/** `name` is a player's nickname, and `since` is when the ticket was got. @typedef {RoomTicket & {name: string, since: number}} Kept */

/** Of each kind, so that pupils who share a device never push its organiser's ticket out. */
const MOST_KEPT = 30;

/**
 * No such address has a token in it, so any of them can be shown or copied.
 * @param {string} code
 * @param {...string} more
 */
export const roomLink = (code, ...more) => ["#/room", code, ...more].join("/");

/** @param {string} typed */
export const tidyCode = (typed) =>
  typed
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "");

/** In two groups, which are easier to copy from a screen. @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The device keeps the tickets, and each tab knows which of the players it is. */
export class RoomTickets {
  /** @param {Pick<App, "storage" | "tab" | "clock">} app */
  constructor(app) {
    this.app = app;
  }

  /** From the latest. @returns {Kept[]} */
  all() {
    return this.app.storage.recall("rooms", []);
  }

  /** @param {string} code */
  organiserOf(code) {
    return this.all().find((one) => one.code === code && !one.player);
  }

  /** @param {string} code */
  playersOf(code) {
    return this.all().filter((one) => one.code === code && one.player);
  }

  /** Who this tab is. A new one is nobody until it is asked, since the device may have changed hands. */
  get player() {
    const token = this.app.tab.recall("room-player", "");
    return this.all().find((one) => one.token === token);
  }

  /** @param {RoomTicket} ticket */
  playAs(ticket) {
    this.app.tab.remember("room-player", ticket.token);
  }

  /**
   * @param {RoomTicket} ticket
   * @param {string} [name]
   */
  keep(ticket, name = "") {
    const others = this.all().filter(
      ({ id, player }) => id !== ticket.id || player !== ticket.player,
    );
    const all = [{ ...ticket, name, since: this.app.clock.now() }, ...others];
    const ofKind = (/** @type {boolean} */ plays) =>
      all.filter(({ player }) => !!player === plays).slice(0, MOST_KEPT);
    this.#store([...ofKind(false), ...ofKind(true)]);
  }

  /**
   * @param {RoomTicket} ticket
   * @param {string} name
   */
  rename({ token }, name) {
    if (this.all().some((one) => one.token === token && one.name !== name))
      this.#store(this.all().map((one) => (one.token === token ? { ...one, name } : one)));
  }

  /** @param {RoomTicket} ticket */
  forget({ token }) {
    this.#store(this.all().filter((one) => one.token !== token));
  }

  /** @param {string} id of a room that has been deleted */
  forgetRoom(id) {
    this.#store(this.all().filter((one) => one.id !== id));
  }

  /** @param {Kept[]} tickets */
  #store(tickets) {
    this.app.storage.remember("rooms", tickets);
  }
}
