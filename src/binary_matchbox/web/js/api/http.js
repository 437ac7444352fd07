// Requests to the server, and the notice that shows while it cannot be reached.

import { language, t } from "../lib/words.js";
import { Refusal } from "./refusal.js";

/** @import { App } from "../types.js" */

/**
 * How long each kind of request waits for its answer. An "action" is one that the player is told
 * will be sent. A "creation" would act twice if it were sent twice. "work" may queue for a worker.
 */
const PATIENCE_MS = { plain: 8000, action: 8000, creation: 30_000, work: 120_000 };
export const RETRY_MS = 1000;
const GIVE_UP_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "online", "visibilitychange"];

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {object} [body]
 * @property {keyof typeof PATIENCE_MS} [kind]
 * @property {AbortSignal} [signal] stops it from being tried again
 */

export class Http {
  #troubleSince = 0;
  #unsentActions = 0;
  /** While the page has given up asking. @type {Promise<void> | null} */
  #resting = null;

  /** @param {Pick<App, "clock" | "notices">} app */
  constructor({ clock, notices }) {
    this.clock = clock;
    this.notices = notices;
  }

  /**
   * @param {string} path under `api/v1/`
   * @param {Options} [options]
   */
  async json(path, options) {
    return JSON.parse(await this.text(`api/v1/${path}`, options));
  }

  /**
   * Tries again while the server does not answer. That is safe for a move, whose version stops it
   * from acting twice.
   * @param {string} path
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  async text(path, options) {
    const actions = options?.kind === "action" ? 1 : 0;
    this.#unsentActions += actions;
    try {
      for (;;) {
        const answer = await this.attempt(path, options);
        if (answer instanceof Refusal && answer.code === "server.studying") {
          this.setTrouble(answer.message);
          continue; // the server has done the waiting
        }
        this.setTrouble(answer ? "" : this.cutOffNotice());
        if (answer instanceof Refusal) throw answer;
        if (answer) return answer;
        await this.pauseBeforeRetry();
        if (options?.signal?.aborted) {
          this.setTrouble("");
          throw Refusal.of("web.no_answer");
        }
      }
    } finally {
      this.#unsentActions -= actions;
    }
  }

  /**
   * The body, or a refusal; or null if the answer is missing, or is not the game's own.
   * @param {string} path
   * @param {Options} [options]
   */
  async attempt(path, { token, body, kind = "plain" } = {}) {
    const [patience, done] = [new AbortController(), new AbortController()];
    this.clock.sleep(PATIENCE_MS[kind], done.signal).then(() => {
      if (!done.signal.aborted) patience.abort();
    });
    const headers = new Headers({ "Accept-Language": language(), Prefer: "wait=1" });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
    try {
      const response = await fetch(path, {
        method: body ? "POST" : "GET",
        headers,
        body: body instanceof Blob ? body : JSON.stringify(body),
        signal: patience.signal,
      });
      const text = await response.text();
      if (response.ok) return text;
      const refusal = JSON.parse(text);
      return refusal.code ? new Refusal(refusal) : null;
    } catch {
      return kind === "creation" && patience.signal.aborted ? Refusal.of("web.no_answer") : null;
    } finally {
      done.abort();
    }
  }

  /** @param {string} text why the server is of no use just now, or "" once it is again */
  setTrouble(text) {
    if (!this.notices.trouble) this.#troubleSince = this.clock.now();
    this.notices.setTrouble(text);
  }

  cutOffNotice() {
    return t(this.#resting ? "web.gave_up" : this.#unsentActions ? "web.will_send" : "web.cut_off");
  }

  /** After ten minutes of trouble the page stops asking, until the player or the network stirs. */
  async pauseBeforeRetry() {
    await this.clock.sleep(RETRY_MS);
    const isHopeless = this.notices.trouble && this.clock.now() - this.#troubleSince > GIVE_UP_MS;
    if (isHopeless) this.#resting ??= this.#rest();
    await this.untilWanted();
  }

  async untilWanted() {
    await this.#resting;
  }

  async #rest() {
    this.setTrouble(t("web.gave_up"));
    const stirred = new AbortController();
    await new Promise((resolve) => {
      for (const type of SIGNS_OF_LIFE) {
        addEventListener(type, resolve, { signal: stirred.signal, capture: true });
      }
    });
    stirred.abort();
    [this.#resting, this.#troubleSince] = [null, this.clock.now()];
  }
}
