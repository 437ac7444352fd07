// Tries something again by itself: less and less often, but at once when the network may be back.

const FIRST_MS = 2000;
const LONGEST_MS = 120_000;

export class Retry {
  /** How many waits there have been since it last worked. */
  count = 0;
  #timer = 0;
  #attempt;

  /** @param {() => unknown} attempt */
  constructor(attempt) {
    this.#attempt = attempt;
    addEventListener("online", () => this.hurry());
    document.addEventListener("visibilitychange", () => document.hidden || this.hurry());
  }

  later() {
    this.#timer ||= setTimeout(
      () => this.hurry(),
      Math.min(FIRST_MS * 2 ** this.count++, LONGEST_MS),
    );
  }

  /** Cuts a wait short, if there is one. */
  hurry() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#attempt();
  }

  reset() {
    clearTimeout(this.#timer);
    this.#timer = this.count = 0;
  }
}
