// A place in the queue. Each answer starts the next request, since a hidden tab's timers are slow.

import { friendLink } from "../../api/links.js";
import { Refusal, refusalOf } from "../../api/refusal.js";
import { t } from "../../lib/words.js";
import { SEATS } from "../../ui/players.js";

/** @import { Queue } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { App } from "../../types.js" */

const PAUSE_MS = 3000; // after a refusal that will pass

export class Search {
  /** The last answer. @type {Queue | null} */
  queue = null;
  problem = "";
  /** @type {AbortController | null} */
  #running = null;
  /** Without a profile there is no place to give up. */
  #isSignedIn = false;
  #signal;
  #signIn;

  /**
   * @param {App} app
   * @param {Http} server
   * @param {AbortSignal} signal of the screen
   * @param {() => Promise<object | null>} signIn gives the device's profile, or null if the player wants none
   */
  constructor(app, server, signal, signIn) {
    this.app = app;
    this.server = server;
    this.#signal = signal;
    this.#signIn = signIn;
    signal.addEventListener("abort", () => (goesOn(app) ? this.#running?.abort() : this.#leave()));
  }

  /** Whether this tab was searching before a reload, or on the screen before. */
  get wasOn() {
    return this.app.tab.recall("searching", false);
  }

  get isOn() {
    return this.#running !== null;
  }

  async start() {
    if (this.isOn || this.#signal.aborted) return;
    const running = new AbortController();
    const { signal } = running;
    this.#set(running);
    this.app.cue("pick"); // a browser lets sound start only soon after a tap
    const profile = await this.#signIn().catch(refusalOf);
    if (signal.aborted) return;
    if (profile instanceof Refusal) return this.#set(null, profile);
    if (!profile) return this.#set(null);
    this.#isSignedIn = true;
    while (!signal.aborted) {
      const body = { wait: !!this.queue };
      /** @type {Queue | Refusal} */
      const answer = await this.server.json("queue", { body, signal }).catch(refusalOf);
      if (!(answer instanceof Refusal) && answer.match) return this.#sitDown(answer.match);
      if (signal.aborted) return;
      if (answer instanceof Refusal) await this.#refused(answer, signal);
      else [this.queue, this.problem] = [answer, ""];
      this.app.changed();
    }
  }

  /** It is said once. If that is lost, the server still pairs nobody who has stopped asking. */
  async stop() {
    if (!this.isOn) return;
    this.#set(null);
    if (!this.#isSignedIn) return;
    const answer = await this.server.attempt("api/v1/queue/leave", { body: {} });
    const match = typeof answer === "string" && JSON.parse(answer).match;
    if (match) this.#sitDown(match);
  }

  /** A player who only meant to look at the rules would otherwise wait for nothing. */
  #leave() {
    const { notices, router } = this.app;
    const isByTheWay = this.queue && router.route.name !== "";
    // The screen that is opening first clears the notices.
    if (isByTheWay) queueMicrotask(() => notices.show(t("find.left")));
    return this.stop();
  }

  /**
   * @param {AbortController | null} running
   * @param {Refusal} [refusal] why it has stopped
   */
  #set(running, refusal) {
    this.#running?.abort();
    [this.#running, this.queue, this.problem] = [running, null, refusal?.message ?? ""];
    this.app.tab.remember("searching", !!running);
    this.app.changed();
  }

  /**
   * @param {Refusal} refusal
   * @param {AbortSignal} signal
   */
  async #refused(refusal, signal) {
    if (!refusal.isPassing) return this.#set(null, refusal);
    [this.queue, this.problem] = [null, refusal.message];
    this.app.changed();
    await this.app.clock.sleep(PAUSE_MS, signal);
  }

  /** Even for a player who has just left the queue, since the rival is waiting. @param {import("protocol").Ticket} ticket */
  #sitDown({ id, tokens }) {
    const { seats, router, cue } = this.app;
    this.#set(null);
    if (router.route.path[0] === id) return;
    const seat = SEATS.find((seat) => tokens[seat]);
    seats.keep({ roundsRead: 0, ...seats.at(id), id, tokens, seat });
    cue("found");
    // Back from the match must not lead into the queue again.
    if (this.#signal.aborted) router.go(friendLink(id, seat));
    else router.replace(friendLink(id, seat));
  }
}

/** Whether the screen that is opening takes the search over. @param {App} app */
function goesOn({ router, seats }) {
  const { name, path } = router.route;
  return name === "find" || (name === "match" && seats.at(path[0])?.purpose?.kind === "waiting");
}
