// Starts a match on this device, and goes to it.

import { linkTo } from "../../api/links.js";
import { t } from "../../lib/words.js";

/** @import { MatchRequest, Summary } from "protocol" */
/** @import { App } from "../../types.js" */

/** What was asked for last is what starts, and nothing does once the player has left the screen. */
export class Starter {
  /** @type {{setup: string, attempt: AbortController} | null} */
  #pending = null;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    signal.addEventListener("abort", () => this.#pending?.attempt.abort());
  }

  get isBusy() {
    return this.#pending !== null;
  }

  /**
   * @param {MatchRequest} setup
   * @param {import("../../api/seats.js").Purpose} [purpose]
   */
  async start(setup, purpose) {
    const { transport, seats, router, clock, changed } = this.app;
    const pending = { setup: JSON.stringify(setup), attempt: new AbortController() };
    if (pending.setup === this.#pending?.setup) return;
    this.#pending?.attempt.abort();
    this.#pending = pending;
    changed();
    const { signal } = pending.attempt;
    try {
      const ticket = await transport.start(
        { ...withComputerNamed(setup), date: clock.today() },
        signal,
      );
      if (signal.aborted) return;
      seats.keep({ ...ticket, roundsRead: 0, purpose });
      router.go(linkTo(ticket));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#pending === pending) this.#pending = null;
      changed();
    }
  }

  /** @param {Summary} summary of a match on this device */
  rematch({ level, rules, names }) {
    return this.start({ level, rules, names, leader: null });
  }
}

/** So that the match's record says whom it was against. @param {MatchRequest} setup */
function withComputerNamed(setup) {
  if (!setup.level) return setup;
  const B = t("game.computer_at", { level: t(`level.${setup.level}`) });
  return { ...setup, names: { ...setup.names, B } };
}
