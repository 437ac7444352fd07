// The ways into a room: finding it by its code, opening it, joining it, and using a passcode.

import { Refusal, refusalOf } from "../../api/refusal.js";
import { randomHex } from "../../lib/random.js";
import { isBlank } from "../../lib/words.js";
import { RoomTickets, roomLink, tidyCode } from "./tickets.js";

/** @import { RoomChange, RoomState, RoomTicket } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { App } from "../../types.js" */

export class Entrance {
  isBusy = false;
  /** Why the last try failed. */
  problem = "";

  /**
   * @param {App} app
   * @param {Http} server
   * @param {AbortSignal} signal
   */
  constructor(app, server, signal) {
    this.app = app;
    this.server = server;
    this.signal = signal;
    this.tickets = new RoomTickets(app);
  }

  /** What is in a field. It survives Back and a reload. @param {string} field */
  typed(field) {
    return this.app.router.recall(field, "");
  }

  /**
   * @param {string} field
   * @param {string} text
   */
  type(field, text) {
    this.app.router.remember(field, text);
    this.problem = "";
    this.app.changed();
  }

  /**
   * @param {string} code
   * @returns {Promise<RoomState>}
   */
  lookUp(code) {
    return this.server.json("room-codes", { body: { code }, signal: this.signal });
  }

  /** @param {string} typed a code, or a pasted link */
  find(typed) {
    const code = tidyCode(typed.split("#/room/").at(-1)?.split("/")[0] ?? "").slice(0, 40);
    return this.#try(async () => {
      if (!code) throw Refusal.of("rooms.code.missing");
      const room = await this.lookUp(code);
      if (!this.signal.aborted) this.app.router.go(roomLink(room.code));
    });
  }

  /** @param {RoomChange} choices */
  open(choices) {
    return this.#try(() => this.#getIn("rooms", choices, JSON.stringify(choices)));
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  join(id, name) {
    return this.#try(async () => {
      if (isBlank(name)) throw Refusal.of("room.no_name");
      await this.#getIn(`rooms/${id}/join`, { name });
    });
  }

  /**
   * @param {string} id
   * @param {string} passcode
   */
  enter(id, passcode) {
    return this.#try(() => this.#getIn(`rooms/${id}/enter`, { passcode }));
  }

  /** @param {RoomTicket} ticket */
  goOnAs(ticket) {
    if (ticket.player) this.tickets.playAs(ticket);
    this.app.router.replace(
      ticket.player ? roomLink(ticket.code) : roomLink(ticket.code, "organiser"),
    );
  }

  /**
   * The key is stored until an answer comes, so asking again after a reload makes nothing twice.
   * @param {string} path
   * @param {object} request
   * @param {string} [purpose] tells a repeat from a new request
   */
  async #getIn(path, request, purpose = path) {
    const { storage } = this.app;
    const unanswered = storage.recall("room-key", { purpose: "", key: "" });
    const key = unanswered.purpose === purpose ? unanswered.key : randomHex(16);
    storage.remember("room-key", { purpose, key });
    /** @type {RoomTicket | Refusal} */
    const answer = await this.server
      .json(path, { body: { ...request, key }, kind: "action" })
      .catch(refusalOf);
    if (!(answer instanceof Refusal && answer.isPassing)) storage.remember("room-key", null);
    if (answer instanceof Refusal) throw answer;
    this.tickets.keep(answer);
    if (!this.signal.aborted) this.goOnAs(answer);
  }

  /** @param {() => Promise<unknown>} task */
  async #try(task) {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, ""];
    this.app.changed();
    try {
      await task();
    } catch (error) {
      this.problem = refusalOf(error).message;
    } finally {
      this.isBusy = false;
      this.app.changed();
    }
  }
}
