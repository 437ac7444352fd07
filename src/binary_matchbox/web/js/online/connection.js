// Keeps up with a match: by WebSocket while one works, and by polling whenever none does.

import { wait } from "../dom.js";
import {
  api,
  attempt,
  cutOffNotice,
  pauseBeforeRetry,
  RETRY_MS,
  setTrouble,
  untilWanted,
} from "../http.js";
import { transport } from "../transport.js";
import { Socket } from "./socket.js";

/** @import { News, Report } from "protocol" */
/** @import { Refusal } from "../refusal.js" */
/** @import { Seat } from "../types.js" */

const LONGEST_PAUSE_MS = 30_000; // between attempts at a WebSocket
const ANSWER_MS = 3000;

/** Dispatches "news" whenever `report`, `present`, `isCutOff` or `refusal` may have changed. */
export class Connection extends EventTarget {
  /** Why the match can be followed no more. @type {Refusal | null} */
  refusal = null;
  /** While it is, `present` is out of date. */
  isCutOff = false;
  /** @type {Socket | null} */
  #socket = null;
  #revision;

  /**
   * @param {string} id
   * @param {string} token empty for an onlooker
   * @param {AbortSignal} signal
   */
  static async open(id, token, signal) {
    return new Connection(id, token, signal, await api(`matches/${id}/news`, { token, body: {} }));
  }

  /**
   * @param {string} id
   * @param {string} token
   * @param {AbortSignal} signal
   * @param {Required<News>} news
   */
  constructor(id, token, signal, { revision, present, report }) {
    super();
    this.id = id;
    this.token = token;
    this.signal = signal;
    this.#revision = revision;
    /** @type {Report} */
    this.report = report;
    /** @type {Seat[]} */
    this.present = present;
    this.#keepConnecting();
    this.#keepPolling();
  }

  /** @param {() => unknown} listener */
  onNews(listener, signal = this.signal) {
    this.addEventListener("news", listener, { signal });
  }

  /**
   * Whatever goes wrong on the socket, the command is sent again over HTTP, and acts once.
   * @param {string} command
   * @param {number} version
   * @returns {Promise<Report>}
   */
  async command(command, version) {
    const socket = this.#socket;
    if (socket && this.report.version <= version) {
      const done = new AbortController();
      await new Promise((resolve) => {
        this.onNews(() => this.report.version > version && resolve(null), done.signal);
        socket.send({ command, version }, () => resolve(null));
        wait(ANSWER_MS).then(resolve);
      });
      done.abort();
    }
    if (this.report.version > version) return this.report;
    return transport.command(this.id, this.token, command, version);
  }

  get #isOver() {
    return this.signal.aborted || !!this.refusal;
  }

  async #keepConnecting() {
    for (let pause = RETRY_MS; !this.#isOver; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const socket = new Socket(this.id, this.token, this.signal, (news) => {
        this.#socket = socket;
        pause = RETRY_MS;
        this.#take(news);
      });
      await socket.closed;
      this.#socket = null;
      await wait(pause * (1 + Math.random())); // so that a restarted server is not rushed
      await untilWanted();
    }
  }

  async #keepPolling() {
    let wasAnswered = true;
    await wait(RETRY_MS / 4); // a working socket is quicker than this
    while (!this.#isOver) {
      if (this.#socket) {
        await this.#socket.closed;
        wasAnswered = false;
        continue;
      }
      // After a gap it asks for everything, at once: the server may have been restored meanwhile.
      const body = wasAnswered ? { revision: this.#revision, present: this.present } : {};
      const answer = await attempt(`api/v1/matches/${this.id}/news`, { token: this.token, body });
      if (this.#socket || this.#isOver) continue;
      wasAnswered = typeof answer === "string";
      if (typeof answer === "string") this.#take(JSON.parse(answer));
      else await this.#fail(answer);
    }
    if (!wasAnswered) setTrouble("");
  }

  /** @param {Refusal | null} refusal */
  async #fail(refusal) {
    if (refusal?.code === "server.no_seat") {
      this.refusal = refusal;
      this.dispatchEvent(new Event("news"));
    } else {
      setTrouble(refusal?.message ?? cutOffNotice());
      this.isCutOff = true;
      this.dispatchEvent(new Event("news"));
      await pauseBeforeRetry();
    }
  }

  /** @param {News} news */
  #take({ revision, present, report }) {
    setTrouble("");
    this.isCutOff = false;
    this.present = present;
    if (report) [this.report, this.#revision] = [report, revision];
    this.dispatchEvent(new Event("news"));
  }
}
