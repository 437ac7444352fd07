// The organiser's side of a room: their commands, and what is fetched only when they look at it.

import { Refusal, refusalOf } from "../../api/refusal.js";
import { randomHex } from "../../lib/random.js";
import { isBlank } from "../../lib/words.js";
import { RoomTickets } from "./tickets.js";

/** @import { OrganiserReport, Passcode, PlayerChange, RoomChange, RoomMatch, RoomReadings } from "protocol" */
/** @import { Seat } from "../../types.js" */
/** @import { Feed } from "./feed.js" */

/** @typedef {"players" | "matches" | "results" | "reading" | "settings"} Tab */

const REFRESH_MS = 4000;

export class Organiser {
  /** The name of somebody with no device, as it is typed. */
  newName = "";
  /** Narrows the lists down to names that hold it. */
  search = "";
  /** Every match so far, once the earlier ones have been asked for. @type {RoomMatch[] | null} */
  matches = null;
  /** @type {RoomReadings | null} */
  readings = null;
  #matchesTag = "";
  /** @type {RoomChange} */
  #changing = {};

  /** @param {Feed<OrganiserReport>} feed */
  constructor(feed) {
    this.app = feed.app;
    this.feed = feed;
    this.app.clock.every(REFRESH_MS, () => this.refresh().catch(refusalOf), feed.signal);
  }

  get report() {
    return this.feed.report;
  }

  /** With the changes that are on their way, so that a tick does not flicker. */
  get choices() {
    return { ...this.report.room, ...this.#changing };
  }

  /** @returns {Tab[]} */
  get tabs() {
    const { phase, reads_rows } = this.report.room;
    if (phase === "lobby") return ["players", "settings"];
    return [
      "matches",
      "players",
      "results",
      ...(reads_rows ? /** @type {Tab[]} */ (["reading"]) : []),
      "settings",
    ];
  }

  /** The chosen one, until the room moves on to where another is more use. @returns {Tab} */
  get tab() {
    const [stage, chosen] = this.app.router.recall(
      "tab",
      /** @type {[string, Tab]} */ (["", "players"]),
    );
    if (stage === this.#stage && this.tabs.includes(chosen)) return chosen;
    return this.#stage === "ended" ? "results" : this.tabs[0];
  }

  get #stage() {
    return this.report.room.phase.replace("finishing", "playing");
  }

  /** @param {Tab} tab */
  show(tab) {
    this.app.router.remember("tab", [this.#stage, tab]);
    this.app.changed();
    return this.refresh();
  }

  /** Case and accents make no difference. @param {...string} names */
  isSought(...names) {
    const plain = (/** @type {string} */ text) =>
      text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    return names.some((name) => plain(name).includes(plain(this.search.trim())));
  }

  async refresh() {
    if (this.tab === "reading") this.readings = await this.#get("readings");
    else if (this.tab === "matches" && this.matches && this.#matchesTag !== this.report.tag)
      await this.fetchMatches();
    this.app.changed();
  }

  async fetchMatches() {
    this.#matchesTag = this.report.tag;
    this.matches = (await this.#get("matches")).matches;
    this.app.changed();
  }

  start() {
    return this.#send("/start", {});
  }

  /** @param {RoomChange} change */
  async change(change) {
    const pending = { ...this.#changing, ...change };
    this.#changing = pending;
    try {
      await this.#send("", change);
    } finally {
      if (this.#changing === pending) this.#changing = {};
    }
  }

  /** @param {boolean} callsOff the matches that are in play */
  finish(callsOff) {
    return this.#send("/finish", { call_off: callsOff });
  }

  /** The field is free for the next name at once, and gets this one back if it is refused. */
  async addPlayer() {
    const name = this.newName;
    if (isBlank(name)) throw Refusal.of("room.no_name");
    this.newName = "";
    try {
      await this.#send("/players", { name, key: randomHex(16) });
    } catch (error) {
      this.newName ||= name;
      throw error;
    }
  }

  /**
   * @param {number} player
   * @param {PlayerChange} change
   */
  changePlayer(player, change) {
    return this.#send(`/players/${player}`, change);
  }

  /**
   * @param {number} number of the match
   * @param {Seat | null} winner
   */
  async enterResult(number, winner) {
    await this.#send(`/matches/${number}`, { winner });
    await this.refresh();
  }

  /** @param {number | null} player null for the organiser */
  async passcodeFor(player) {
    const { server, path, token, signal } = this.feed;
    /** @type {Passcode} */
    const made = await server.json(`${path}/passcodes`, { token, body: { player }, signal });
    let wasListed = false; // the report that first lists it may come later
    const isSpent = () => {
      const isListed = this.report.passcodes.includes(made.passcode);
      wasListed ||= isListed;
      return wasListed && !isListed;
    };
    return { ...made, isSpent };
  }

  async deleteRoom() {
    const { server, path, token, id } = this.feed;
    this.feed.onNews = () => {}; // that the room has gone is no news
    await server.json(`${path}/delete`, { token, body: {}, kind: "action" }).catch((error) => {
      // That is what a repeat is told.
      if (refusalOf(error).code !== "room.unknown") throw error;
    });
    new RoomTickets(this.app).forgetRoom(id);
    this.app.router.replace("#/room");
  }

  /** For a device that was only borrowed. */
  forgetHere() {
    if (this.feed.ticket) new RoomTickets(this.app).forget(this.feed.ticket);
    this.app.router.replace("#/room");
  }

  /** @param {string} route */
  #get(route) {
    const { server, path, token, signal } = this.feed;
    return server.json(`${path}/${route}`, { token, signal });
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  #send(route, body) {
    this.app.notices.moveOn();
    return this.feed.send(route, body);
  }
}
