// What the clocks show just now, and the warning when a player's time is low. It decides nothing.

import { t } from "../../lib/words.js";

/** @import { Summary } from "protocol" */
/** @import { App, Seat } from "../../types.js" */

const LOW_MS = 20_000;
const LOOK_MS = 100;

export class Countdown {
  #shown = "";
  #isWarned = false;
  #app;
  #time;
  #latest;

  /**
   * @param {App} app
   * @param {{now: () => number}} time the server's
   * @param {() => Pick<Summary, "clock" | "wait">} latest
   */
  constructor(app, time, latest) {
    this.#app = app;
    this.#time = time;
    this.#latest = latest;
  }

  get clock() {
    return this.#latest().clock;
  }

  get wait() {
    return this.#latest().wait;
  }

  /** Whole seconds, rounded down. @param {Seat} seat */
  secondsOf(seat) {
    const { clock, wait } = this;
    if (!clock) return 0;
    const used = wait && clock.running === seat ? this.#since(wait.since) : 0;
    return Math.floor(Math.max(0, clock.left[seat] - used) / 1000);
  }

  /** Until the match is called off, or the next round starts. */
  get secondsToWait() {
    const { wait } = this;
    const left = wait ? wait.until - wait.since - this.#since(wait.since) : 0;
    return Math.ceil(Math.max(0, left) / 1000);
  }

  /** @param {Seat} seat */
  isLow(seat) {
    const { clock } = this;
    return !!clock && this.secondsOf(seat) < Math.min(LOW_MS / 1000, clock.initial / 2);
  }

  /**
   * Redraws as the seconds change. It goes on in a hidden tab, where the warning is still due.
   * @param {Seat | null} you
   * @param {AbortSignal} signal
   */
  async run(you, signal) {
    while (!signal.aborted) {
      const shown = [this.secondsOf("A"), this.secondsOf("B"), this.secondsToWait].join();
      if (shown !== this.#shown) this.#app.changed();
      this.#shown = shown;
      if (you && this.clock?.running === you) this.#warn(you);
      await this.#app.clock.sleep(LOOK_MS, signal);
    }
  }

  /** Once, and again only if the time has recovered. @param {Seat} you */
  #warn(you) {
    const seconds = this.secondsOf(you);
    if (seconds > (1.5 * LOW_MS) / 1000) this.#isWarned = false;
    if (this.#isWarned || !this.isLow(you)) return;
    this.#isWarned = true;
    this.#app.cue("hurry");
    this.#app.notices.announce(t("clocks.low", { count: seconds }));
  }

  /** @param {number} moment */
  #since(moment) {
    const passed = this.#time.now() - moment;
    return Number.isFinite(passed) ? Math.max(0, passed) : 0;
  }
}
