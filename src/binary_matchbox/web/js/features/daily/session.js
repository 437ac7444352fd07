// One date's deal: whether it has been tried, and starting or going on with it.

import { linkTo } from "../../api/links.js";
import { refusalOf } from "../../api/refusal.js";
import { chosenNames } from "../setup/choices.js";
import { attemptsIn, claim, firstOpenDay, hasEnded, noteEnding } from "./record.js";

/** @import { Level, Report } from "protocol" */
/** @import { App } from "../../types.js" */
/** @import { Starter } from "../setup/starter.js" */

export class DailySession {
  /** Whether the game no longer has the attempt's match. */
  #isGone = false;

  /**
   * @param {App} app
   * @param {{date: string, level: Level}} day
   * @param {Starter} starter
   */
  constructor(app, { date, level }, starter) {
    this.app = app;
    this.date = date;
    this.level = level;
    this.starter = starter;
  }

  /** It is read afresh, since another tab may have changed it. */
  get attempt() {
    return attemptsIn(this.app.storage)[this.date];
  }

  /** An attempt is `lost` if it has not ended, and cannot be reached from here. */
  get state() {
    const { attempt } = this;
    if (!attempt) return "new";
    if (hasEnded(attempt)) return "ended";
    return this.#isGone || !this.app.seats.at(attempt.id) ? "lost" : "unfinished";
  }

  /** After a flight west, a day that has been begun stays open. */
  get isInTheFuture() {
    return this.date > this.app.clock.today() && !this.attempt;
  }

  /** Whether an attempt that began now would be. */
  get isLate() {
    return this.date < this.app.clock.today() && this.date !== firstOpenDay(this.app);
  }

  /** Takes in endings that no table here has shown, as when the last answer was lost. */
  async catchUp() {
    const { storage, seats, transport, changed } = this.app;
    const waiting = Object.values(attemptsIn(storage)).filter((one) => !hasEnded(one));
    const tickets = waiting.flatMap(({ id }) => seats.at(id) ?? []);
    if (!tickets.length) return;
    const found = await transport.summaries(tickets).catch(refusalOf);
    if (found instanceof Error) return;
    for (const match of found) noteEnding(storage, match);
    const isOwn = (/** @type {{id: string}} */ { id }) => id === this.attempt?.id;
    this.#isGone = tickets.some(isOwn) && !found.some(isOwn);
    changed();
  }

  /**
   * The one attempt; or once that is used, practice.
   * @param {string} [challenge] the code of a friend's round of this date
   */
  play(challenge) {
    const { app, date, level, state, isLate } = this;
    const ticket = state === "unfinished" && app.seats.at(this.attempt.id);
    if (ticket) return app.router.go(linkTo(ticket));
    const setup = { level, names: { A: chosenNames(app).A }, is_practice: state !== "new" };
    const now = app.clock.now();
    const begun = { at: now, zone: -new Date(now).getTimezoneOffset(), isLate };
    const purpose = { kind: "daily", date, ...(state === "new" && { begun }) };
    return this.starter.start(
      { ...setup, ...(challenge ? { challenge } : { daily: date }) },
      purpose,
    );
  }
}

/**
 * To be called before a table shows its cards. A match becomes the attempt only here, so one whose
 * start was never answered costs nothing.
 * @param {Pick<App, "storage" | "seats">} app
 * @param {string} id
 * @param {Report} report
 * @returns the ticket to open in its place, if another tab has begun the attempt meanwhile
 */
export function enter({ storage, seats }, id, { single_round }) {
  const begun = seats.at(id)?.purpose?.begun;
  if (!begun || !single_round?.day) return;
  const counted = claim(storage, single_round.day, { ...Object(begun), id });
  const other = counted.id !== id && !hasEnded(counted) && seats.at(counted.id);
  if (!other) return;
  seats.note(id, { isPutAway: true });
  return other;
}
