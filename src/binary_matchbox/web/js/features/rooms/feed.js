// Keeps up with a room by long poll, as a player, as its organiser or as an onlooker.

import { Refusal } from "../../api/refusal.js";
import { RoomTickets } from "./tickets.js";

/** @import { RoomState, RoomTicket } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { App } from "../../types.js" */

/** A ticket, or an onlooker's id. @typedef {RoomTicket | {id: string}} Reader */

export const TICK_MS = 500;
/** After these, asking again is of no use. */
const LAST_WORDS = ["room.unknown", "room.not_yours", "room.damaged"];

/** @template {{tag: string, room: RoomState}} Report */
export class Feed {
  /** Is called after each report, and once if there is a `refusal`. */
  onNews = () => {};
  /** Why the room can be followed no more. @type {Refusal | null} */
  refusal = null;
  /** @type {Report | undefined} */
  #report;
  #heardAt = 0;

  /**
   * @param {App} app
   * @param {Http} server
   * @param {Reader} reader
   * @param {AbortSignal} signal
   */
  constructor(app, server, reader, signal) {
    this.app = app;
    this.server = server;
    this.signal = signal;
    this.id = reader.id;
    this.ticket = "token" in reader ? reader : undefined;
    this.token = this.ticket?.token;
    this.path = `rooms/${reader.id}${this.ticket ? (this.ticket.player ? "/player" : "/organiser") : ""}`;
  }

  /** Gets the first report, and then follows the room until the screen is left. */
  async open() {
    const { token, signal } = this;
    try {
      this.#take(await this.server.json(`${this.path}/news`, { token, body: {}, signal }));
    } catch (error) {
      if (error instanceof Refusal) this.#forgetIfGone(error);
      throw error;
    }
    this.#keepPolling();
    return this;
  }

  /** Once it is open. */
  get report() {
    return /** @type {Report} */ (this.#report);
  }

  /** Whole seconds that are left of one of the report's times. @param {number | null} seconds */
  left(seconds) {
    const { is_paused, phase } = this.report.room;
    const passed = is_paused || phase === "lobby" ? 0 : this.app.clock.steady() - this.#heardAt;
    return Math.max(0, Math.ceil((seconds ?? 0) - passed / 1000));
  }

  /**
   * A command that is answered with a report. Each is safe to send again, and so is.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body) {
    const options = { token: this.token, body, kind: /** @type {const} */ ("action") };
    this.#take(await this.server.json(this.path + route, options));
  }

  async #keepPolling() {
    const { server, token, signal } = this;
    let wasAnswered = true;
    while (!signal.aborted && !this.refusal) {
      const body = wasAnswered ? { tag: this.report.tag } : {};
      /** @type {string | Refusal | null} */
      const answer = await server.attempt(`api/v1/${this.path}/news`, { token, body });
      if (signal.aborted) break;
      wasAnswered = typeof answer === "string";
      if (typeof answer === "string") {
        server.setTrouble("");
        this.#take(JSON.parse(answer));
      } else if (answer && LAST_WORDS.includes(answer.code)) this.#end(answer);
      else {
        server.setTrouble(answer?.message ?? server.cutOffNotice());
        await server.pauseBeforeRetry();
      }
    }
    if (!wasAnswered) server.setTrouble("");
  }

  /** @param {Report} report */
  #take(report) {
    [this.#report, this.#heardAt] = [report, this.app.clock.steady()];
    if (!this.signal.aborted) this.onNews();
    this.app.changed();
  }

  /** @param {Refusal} refusal */
  #end(refusal) {
    this.refusal = refusal;
    this.#forgetIfGone(refusal);
    this.onNews();
  }

  /** @param {Refusal} refusal */
  #forgetIfGone({ code }) {
    const tickets = new RoomTickets(this.app);
    if (code === "room.unknown") tickets.forgetRoom(this.id);
    else if (code === "room.not_yours" && this.ticket) tickets.forget(this.ticket);
  }
}
