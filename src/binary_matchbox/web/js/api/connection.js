// Keeps up with a match: by WebSocket while one works, and by polling whenever none does.

import { RETRY_MS } from "./http.js";
import { Socket } from "./socket.js";

/** @import { News, Report } from "protocol" */
/** @import { Seat } from "../types.js" */
/** @import { Http } from "./http.js" */
/** @import { Refusal } from "./refusal.js" */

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
  #http;

  /**
   * @param {Http} http
   * @param {string} id
   * @param {string} token empty for an onlooker
   * @param {AbortSignal} signal
   */
  static async open(http, id, token, signal) {
    const news = await http.json(`matches/${id}/news`, { token, body: {}, signal });
    return new Connection(http, id, token, signal, news);
  }

  /**
   * @param {Http} http
   * @param {string} id
   * @param {string} token
   * @param {AbortSignal} signal
   * @param {Required<News>} news
   */
  constructor(http, id, token, signal, { revision, present, report, abandoned }) {
    super();
    this.#http = http;
    this.id = id;
    this.token = token;
    this.signal = signal;
    this.#revision = revision;
    /** @type {Report} */
    this.report = report;
    /** @type {Seat[]} */
    this.present = present;
    /** The seat that has kept its rival waiting so long that the match can be claimed. @type {Seat | undefined} */
    this.abandoned = abandoned;
    this.#keepConnecting();
    this.#keepPolling();
  }

  /** @param {() => unknown} listener */
  onNews(listener, signal = this.signal) {
    this.addEventListener("news", listener, { signal });
  }

  /**
   * Sends a command on the socket and, if that brings nothing, again over HTTP. It acts once. News of
   * any later version will do for its answer, since a clock may be running while that is lost.
   * @param {string} command
   * @param {number} version
   * @param {() => Promise<unknown>} overHttp
   */
  async command(command, version, overHttp) {
    const isPast = () => this.report.version > version;
    if (isPast()) return this.report;
    const [listening, trying] = [new AbortController(), new AbortController()];
    const news = new Promise((resolve) => {
      this.onNews(() => isPast() && resolve(this.report), listening.signal);
    });
    // Being ready for the next round brings no new version, so a socket would seem not to answer.
    const isReadiness = this.report.clock && command === "next_round";
    try {
      if (this.#socket && !isReadiness) {
        this.#socket.send({ command, version }, () => trying.abort());
        await Promise.race([news, this.#http.clock.sleep(ANSWER_MS, trying.signal)]);
      }
      return await (isPast() ? news : Promise.race([news, overHttp()]));
    } finally {
      listening.abort();
      trying.abort();
    }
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
      await this.#http.clock.sleep(pause * (1 + Math.random())); // so that a restarted server is not rushed
      await this.#http.untilWanted();
    }
  }

  async #keepPolling() {
    let wasAnswered = true;
    await this.#http.clock.sleep(RETRY_MS / 4); // a working socket is quicker than this
    while (!this.#isOver) {
      if (this.#socket) {
        await this.#socket.closed;
        wasAnswered = false;
        continue;
      }
      // After a gap it asks for everything, at once: the server may have been restored meanwhile.
      const body = wasAnswered ? { revision: this.#revision, present: this.present } : {};
      const answer = await this.#http.attempt(`api/v1/matches/${this.id}/news`, {
        token: this.token,
        body,
      });
      if (this.#socket || this.#isOver) continue;
      wasAnswered = typeof answer === "string";
      if (typeof answer === "string") this.#take(JSON.parse(answer));
      else await this.#fail(answer);
    }
    if (!wasAnswered) this.#http.setTrouble("");
  }

  /** @param {Refusal | null} refusal */
  async #fail(refusal) {
    if (refusal?.code === "server.no_seat") {
      this.refusal = refusal;
      this.dispatchEvent(new Event("news"));
    } else {
      this.#http.setTrouble(refusal?.message ?? this.#http.cutOffNotice());
      this.isCutOff = true;
      this.dispatchEvent(new Event("news"));
      await this.#http.pauseBeforeRetry();
    }
  }

  /** @param {News} news */
  #take({ revision, present, report, abandoned }) {
    this.#http.setTrouble("");
    this.isCutOff = false;
    [this.present, this.abandoned] = [present, abandoned];
    if (report) [this.report, this.#revision] = [report, revision];
    this.dispatchEvent(new Event("news"));
  }
}
