// The server's time, which is the only time that counts. The device's own clock plays no part.

/** @import { App } from "../../types.js" */

const AGAIN_MS = 5 * 60_000;
/** An answer that took longer says little, so the question is soon asked again. */
const SLOW_MS = 500;
const SOON_MS = 2000;

export class ServerTime {
  /** The most that the server can be ahead of `clock.steady`, so no clock shows time that is gone. */
  #lead = Infinity;
  /** The least that it can be ahead. */
  #leastLead = -Infinity;
  #askedAt = { calendar: 0, steady: 0 };
  #app;

  /** @param {Pick<App, "clock" | "transport" | "changed">} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Pick<App, "clock" | "transport" | "changed">} app
   * @param {AbortSignal} signal
   */
  static async open(app, signal) {
    const time = new ServerTime(app);
    await time.#ask(signal);
    app.clock.every(SOON_MS, () => time.#isInDoubt() && time.#ask(signal), signal);
    return time;
  }

  now() {
    return this.#app.clock.steady() + this.#lead;
  }

  /** The steady clock stops while a device sleeps, which the calendar's does not. */
  #isInDoubt() {
    const { clock } = this.#app;
    const passed = clock.steady() - this.#askedAt.steady;
    const mayHaveSlept = Math.abs(clock.now() - this.#askedAt.calendar - passed) > SLOW_MS;
    return mayHaveSlept || passed >= AGAIN_MS || this.#lead - this.#leastLead > SLOW_MS;
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { clock, transport, changed } = this.#app;
    const sent = clock.steady();
    const answer = await transport.server?.json("time", { signal }).catch(() => null);
    if (!answer) return;
    const [least, most] = [answer.now - clock.steady(), answer.now - sent];
    const agrees = least <= this.#lead && most >= this.#leastLead;
    this.#lead = agrees ? Math.min(this.#lead, most) : most;
    this.#leastLead = agrees ? Math.max(this.#leastLead, least) : least;
    this.#askedAt = { calendar: clock.now(), steady: clock.steady() };
    changed();
  }
}
