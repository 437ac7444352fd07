// The pauses that let a person follow the play. A tap or a key cuts them short.

/** @import { Frame } from "protocol" */
/** @import { App } from "../../types.js" */

/** How long each kind of move is left in sight before the next, in milliseconds. */
const IN_SIGHT_MS = { place: 480, pass: 380, swap: 950, burn: 950, deal: 350 };
const THINKING_MS = 260;
const LAST_LOOK_MS = 1100; // at the finished rows, before the result covers them

export class Pace {
  /** How many pauses are under way. */
  pauses = 0;
  #clock;
  #changed;
  #nextAt = 0;
  #hurry = new AbortController();

  /** @param {Pick<App, "clock" | "changed">} app */
  constructor({ clock, changed }) {
    this.#clock = clock;
    this.#changed = changed;
  }

  /** Notes that a frame has just been shown. @param {Frame} frame */
  mark({ move }) {
    this.#nextAt = this.#clock.now() + IN_SIGHT_MS[move?.kind ?? "deal"];
  }

  /** Time spent waiting for the game counts toward the pause. @param {boolean} isByComputer */
  async beforeMove(isByComputer) {
    const left = Math.min(this.#nextAt - this.#clock.now(), IN_SIGHT_MS.swap);
    await this.wait(left + (isByComputer ? THINKING_MS : 0), this.#hurry.signal);
  }

  async beforeResult() {
    await this.wait(LAST_LOOK_MS, this.#hurry.signal);
  }

  /** Ends the pause that is under way. */
  hurry() {
    this.#hurry.abort();
    this.#hurry = new AbortController();
  }

  /**
   * @param {number} milliseconds
   * @param {AbortSignal} [signal]
   */
  async wait(milliseconds, signal) {
    if (milliseconds <= 0) return;
    this.pauses++;
    this.#changed();
    await this.#clock.sleep(milliseconds, signal);
    this.pauses--;
    this.#changed();
  }
}
