// Taking on a rival: which match is waiting, and how a new one starts.

import { linkTo } from "../../api/links.js";
import { refusalOf } from "../../api/refusal.js";
import { chosenNames } from "../setup/choices.js";
import { isPassed, LADDER, noteResult, noteTakenOn, recordOf } from "./record.js";

/** @import { Level } from "protocol" */
/** @import { App } from "../../types.js" */
/** @import { Starter } from "../setup/starter.js" */

const LOSSES_BEFORE_HELP = 3;

/** More rounds leave less to luck, and take longer. `docs/rivals.md` has the figures. @param {Level} level */
export function roundsAgainst(level) {
  if (level === "perfect") return 3;
  return LADDER.indexOf(level) < LADDER.indexOf("pinecone") ? 1 : 2;
}

export class JourneySession {
  #isLooking = false;

  /**
   * @param {App} app
   * @param {Starter} starter
   * @param {AbortSignal} signal
   */
  constructor(app, starter, signal) {
    this.app = app;
    this.starter = starter;
    this.signal = signal;
    app.storage.addEventListener("elsewhere", () => app.changed(), { signal });
  }

  get record() {
    return recordOf(this.app.storage);
  }

  get isBusy() {
    return this.#isLooking || this.starter.isBusy;
  }

  /** @param {Level} level */
  unfinished(level) {
    return this.#tickets.find(({ purpose, isOver }) => purpose?.level === level && !isOver);
  }

  /** @param {Level} level */
  needsHelp(level) {
    const { record } = this;
    return !isPassed(record, level) && (record.losses[level] ?? 0) >= LOSSES_BEFORE_HELP;
  }

  /** Counts the matches that ended out of sight. */
  async catchUp() {
    const { app } = this;
    const tickets = this.#tickets.filter(({ isCounted }) => !isCounted);
    const matches = tickets.length ? await app.transport.summaries(tickets).catch(refusalOf) : [];
    if (matches instanceof Error) return;
    for (const match of matches) noteResult(app, match);
    app.changed();
  }

  /**
   * Goes on with the match against this rival, or starts one.
   * @param {Level} level
   * @param {{withWarnings?: true}} [help] for that match alone
   */
  async play(level, help = {}) {
    if (this.isBusy) return;
    const { storage, router, seats } = this.app;
    const waiting = await this.#waiting(level);
    if (this.signal.aborted) return;
    noteTakenOn(storage, level);
    if (waiting) {
      seats.note(waiting.id, { purpose: { kind: "journey", ...waiting.purpose, ...help } });
      return router.go(linkTo(waiting));
    }
    const needsBriefing = !this.#tickets.length;
    await this.starter.start(
      {
        level,
        rules: `rounds=${roundsAgainst(level)}`,
        leader: needsBriefing ? "A" : null,
        names: { A: chosenNames(this.app).A, B: "" },
      },
      { kind: "journey", level, needsBriefing, ...help },
    );
  }

  get #tickets() {
    return this.app.seats.all().filter(({ purpose }) => purpose?.kind === "journey");
  }

  /** A match that the game no longer has must not bar the way. @param {Level} level */
  async #waiting(level) {
    const { transport, seats, changed } = this.app;
    const ticket = this.unfinished(level);
    if (!ticket) return;
    this.#isLooking = true;
    changed();
    try {
      if ((await transport.summaries([ticket])).length) return ticket;
      seats.note(ticket.id, { isOver: true, isCounted: true });
    } finally {
      this.#isLooking = false;
      changed();
    }
  }
}
