// The attempts at the daily deal that this device keeps: one for each date, and never a second.

import { dateAt, isDay } from "../../lib/clock.js";

/** @import { ListedMatch } from "protocol" */
/** @import { Storage } from "../../lib/storage.js" */
/** @import { App } from "../../types.js" */

/**
 * @typedef {object} Attempt
 * @property {string} id of the match that counts
 * @property {number} at when it was begun
 * @property {number} zone where it was begun, in minutes east of Greenwich
 * @property {boolean} isLate whether its date had passed by then
 * @property {number | null} [score] against par, once it has ended; null if it was given up
 * @property {number} [par]
 */

/** By date. @typedef {Record<string, Attempt>} Attempts */

/** `daily.days.FIRST_DAY`, where the calendar begins. */
export const FIRST_DAY = "2026-12-01";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const WIDEST_ZONE = 24 * 60;

/** These are read as Greenwich's, where every day is as long. @type {(date: string, days: number) => string} */
export const dayAfter = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @param {string} date */
export const numberOf = (date) => (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;

/**
 * Whatever is sound in something stored or imported.
 * @param {unknown} stored
 * @returns {Attempts}
 */
function sound(stored) {
  /** @type {Attempts} */
  const attempts = {};
  for (const [date, attempt] of Object.entries(Object(stored))) {
    const { id, at, zone, isLate, score, par } = Object(attempt);
    if (!isDay(date) || typeof id !== "string") continue;
    const hasEnded = (score === null || Number.isInteger(score)) && Number.isInteger(par);
    attempts[date] = {
      id,
      at: Number.isFinite(at) ? at : 0,
      zone: Number.isInteger(zone) && Math.abs(zone) < WIDEST_ZONE ? zone : 0,
      isLate: !!isLate,
      ...(hasEnded && { score, par }),
    };
  }
  return attempts;
}

/** @param {Storage} storage */
export const attemptsIn = (storage) => sound(storage.recall("daily", {}));

/** @param {Attempt} [attempt] */
export const hasEnded = (attempt) => attempt?.score !== undefined;

/**
 * Of two attempts at one date, one that has ended counts; and of two such, the earlier.
 * @param {unknown} mine
 * @param {unknown} theirs
 */
export function merged(mine, theirs) {
  const all = sound(theirs);
  for (const [date, own] of Object.entries(sound(mine))) {
    const other = all[date] ?? own;
    const rank = Number(hasEnded(other)) - Number(hasEnded(own)) || own.at - other.at;
    all[date] = rank > 0 ? other : own;
  }
  return all;
}

/**
 * Makes this the date's attempt unless it has one, and gives the one that counts.
 * @param {Storage} storage
 * @param {string} date
 * @param {Attempt} attempt
 */
export function claim(storage, date, attempt) {
  const attempts = attemptsIn(storage);
  if (!attempts[date]) storage.remember("daily", sound({ ...attempts, [date]: attempt }));
  return attempts[date] ?? attempt;
}

/**
 * Keeps the score of a round that has ended, if it is the one that counts.
 * @param {Storage} storage
 * @param {Pick<ListedMatch, "id" | "single_round">} match
 */
export function noteEnding(storage, { id, single_round }) {
  const { day, margin = null, par = null } = single_round ?? {};
  const attempts = attemptsIn(storage);
  if (!day || par === null || attempts[day]?.id !== id || hasEnded(attempts[day])) return;
  const score = margin === null ? null : margin - par;
  storage.remember("daily", { ...attempts, [day]: { ...attempts[day], score, par } });
}

/**
 * Today; or after a flight east, the date that it still is where the day before was played.
 * @param {Pick<App, "storage" | "clock">} app
 */
export function firstOpenDay({ storage, clock }) {
  const [attempts, today] = [attemptsIn(storage), clock.today()];
  const isStillOpen = (/** @type {string} */ date) => {
    const before = attempts[dayAfter(date, -1)];
    const isWaiting = before && !hasEnded(attempts[date]);
    return isWaiting && dateAt(clock.now() + before.zone * MINUTE_MS) === date;
  };
  return [dayAfter(today, -2), dayAfter(today, -1)].find(isStillOpen) ?? today;
}

/**
 * Days in a row that were begun on time and played out, as `daily/streak.py` counts them. A run is
 * current until a whole day has been missed. After a flight west it may pass today.
 * @param {Storage} storage
 * @param {string} today
 */
export function streak(storage, today) {
  const attempts = attemptsIn(storage);
  /** @type {Record<string, number>} */
  const lengths = {};
  for (const date of Object.keys(attempts).sort()) {
    const { isLate, score } = attempts[date];
    if (!isLate && typeof score === "number")
      lengths[date] = (lengths[dayAfter(date, -1)] ?? 0) + 1;
  }
  const alive = [-1, 0, 1, 2].map((days) => lengths[dayAfter(today, days)] ?? 0);
  return { current: Math.max(...alive), best: Math.max(0, ...Object.values(lengths)) };
}
