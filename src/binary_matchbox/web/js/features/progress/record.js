// The player's reviewed rounds and their mistakes, as this device keeps them.

import {
  isAmount,
  isCount,
  isFlag,
  isWord,
  like,
  listOf,
  maybe,
  shape,
  small,
  text,
} from "../../lib/checks.js";
import { isDay } from "../../lib/clock.js";
import { dayAfter } from "../daily/record.js";

/** @import { Mistakes } from "protocol" */
/** @import { Storage } from "../../lib/storage.js" */

/**
 * @typedef {{key: string, day: string, turns: number, lost: number, isHelped?: boolean}} Round
 * @typedef {{key: string, record: string, hand: string, played: string, cost: number, due: string}} Mistake
 *
 * @typedef {object} Progress
 * @property {number} format
 * @property {{id: string, round: number}[]} reviewed how far each match has been looked over
 * @property {Round[]} rounds from the oldest
 * @property {Mistake[]} mistakes those that have yet to be put right, from the costliest
 * @property {string[]} mended the keys of those that have been
 */

export const FORMAT = 1;
export const MOST = { reviewed: 10_000, rounds: 2000, mistakes: 100, mended: 2000 };
const MISTAKES_A_ROUND = 2;

const ITEMS = {
  reviewed: small(200, shape({ id: isWord, round: isCount })),
  rounds: small(
    250,
    shape({
      key: isWord,
      day: isDay,
      turns: (turns) => isCount(turns) && Number(turns) <= 8,
      lost: isAmount,
      isHelped: maybe(isFlag),
    }),
  ),
  mistakes: small(
    1500,
    shape({
      key: isWord,
      record: text(1000),
      hand: like(/^[01]{1,2}$/),
      played: text(20),
      cost: isAmount,
      due: isDay,
    }),
  ),
  mended: isWord,
};
const LISTS = /** @type {(keyof typeof ITEMS)[]} */ (Object.keys(ITEMS));

export const isProgress = shape({
  format: (format) => format === FORMAT,
  ...Object.fromEntries(LISTS.map((name) => [name, listOf(ITEMS[name], MOST[name])])),
});

/** @param {unknown} stored */
export const isNewer = (stored) => Object(stored).format > FORMAT;

/**
 * Whatever is sound in something stored.
 * @param {unknown} stored
 * @returns {Progress}
 */
function sound(stored) {
  /** @param {keyof typeof ITEMS} name */
  const list = (name) => {
    const items = isNewer(stored) ? [] : Object(stored)[name];
    return Array.isArray(items) ? items.filter(ITEMS[name]) : [];
  };
  const [reviewed, rounds, mistakes, mended] = LISTS.map(list);
  return { format: FORMAT, reviewed, rounds, mistakes, mended };
}

/** @param {Storage} storage */
export const progressOf = (storage) => sound(storage.recall("progress", null));

/**
 * Reads afresh, as another tab may have written. A later version's record is left alone.
 * @param {Storage} storage
 * @param {(progress: Progress) => Partial<Progress>} changes
 */
function change(storage, changes) {
  if (isNewer(storage.recall("progress", null))) return;
  const progress = progressOf(storage);
  storage.remember("progress", tidied({ ...progress, ...changes(progress) }));
}

/** In order, and within bounds: the oldest rounds and the slightest mistakes go. @param {Progress} progress */
function tidied({ reviewed, rounds, mistakes, mended }) {
  return {
    format: FORMAT,
    reviewed: reviewed.slice(-MOST.reviewed),
    rounds: rounds.toSorted((a, b) => a.day.localeCompare(b.day)).slice(-MOST.rounds),
    mistakes: mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, MOST.mistakes),
    mended: mended.slice(-MOST.mended),
  };
}

/** @type {(progress: Progress, id: string) => number} */
export const lastReviewed = ({ reviewed }, id) => reviewed.find((one) => one.id === id)?.round ?? 0;

/** @type {(one: Pick<Mistake, "record" | "hand">) => (other: Mistake) => boolean} */
const isSameAs = (one) => (other) => one.record === other.record && one.hand === other.hand;

/**
 * Adds a round, once. Without `verdict` it is only passed over.
 * @param {Storage} storage
 * @param {{id: string, round: number, day: string, turns: number, isHelped: boolean, isTakenUp: boolean}} played
 * @param {Mistakes} [verdict]
 */
export function noteRound(storage, { id, round, day, turns, isHelped, isTakenUp }, verdict) {
  change(storage, (progress) => {
    if (lastReviewed(progress, id) >= round) return {};
    const reviewed = [...progress.reviewed.filter((one) => one.id !== id), { id, round }];
    if (!verdict) return { reviewed };
    const key = `${id}-${round}`;
    const lost = Math.max(Math.round(10 * verdict.lost) / 10, 0);
    // Part of a round, or one whose cards were seen before, would flatter the chart.
    const whole = isTakenUp ? [] : [{ key, day, turns, lost, ...(isHelped && { isHelped }) }];
    const made = verdict.mistakes
      .slice(0, MISTAKES_A_ROUND)
      .filter((made) => !(isTakenUp && progress.mistakes.some(isSameAs(made))))
      .map(({ move, ...seen }) => ({ key: `${key}-${move}`, ...seen, due: dayAfter(day, 1) }));
    return {
      reviewed,
      rounds: [...progress.rounds, ...whole],
      mistakes: [...progress.mistakes, ...made],
    };
  });
}

/** @type {(progress: Progress, today: string) => Mistake[]} */
export const dueMistakes = ({ mistakes }, today) => mistakes.filter(({ due }) => due <= today);

/**
 * Only a day's first try counts: a wrong one puts the mistake off until tomorrow.
 * @param {Storage} storage
 * @param {string} key
 * @param {boolean} isRight
 * @param {string} today
 */
export function noteTry(storage, key, isRight, today) {
  change(storage, (progress) => {
    const mistake = dueMistakes(progress, today).find((one) => one.key === key);
    if (!mistake) return {};
    const others = progress.mistakes.filter((one) => one !== mistake);
    return isRight
      ? { mistakes: others, mended: [...progress.mended, key] }
      : { mistakes: [...others, { ...mistake, due: dayAfter(today, 1) }] };
  });
}

/**
 * Theirs take only the room that mine leave. A mistake that either has put right stays so.
 * @param {unknown} mine
 * @param {unknown} theirs
 * @returns {Progress}
 */
export function merged(mine, theirs) {
  const [one, other] = [sound(mine), sound(theirs)];
  const mendedByEither = new Set([...one.mended, ...other.mended]);
  /** @param {Progress} progress */
  const open = ({ mistakes }) => mistakes.filter(({ key }) => !mendedByEither.has(key));
  const reached = new Map(other.reviewed.map(({ id, round }) => [id, round]));
  const further = one.reviewed.map(({ id, round }) => ({
    id,
    round: Math.max(round, reached.get(id) ?? 0),
  }));
  const byKey = (/** @type {{key: string}} */ { key }) => key;
  return tidied({
    format: FORMAT,
    reviewed: joined(further, other.reviewed, ({ id }) => id, MOST.reviewed),
    rounds: joined(one.rounds, other.rounds, byKey, MOST.rounds),
    mistakes: joined(open(one), open(other).toReversed(), byKey, MOST.mistakes),
    mended: joined(one.mended, other.mended, (key) => key, MOST.mended),
  });
}

/**
 * All of mine, and as many of the last of theirs as are new and fit.
 * @template T
 * @param {T[]} mine
 * @param {T[]} theirs
 * @param {(item: T) => string} keyOf
 * @param {number} most
 */
export function joined(mine, theirs, keyOf, most) {
  const fresh = new Map(theirs.map((item) => [keyOf(item), item]));
  for (const item of mine) fresh.delete(keyOf(item));
  return [...mine, ...[...fresh.values()].slice(Math.max(mine.length + fresh.size - most, 0))];
}
