// All that a device keeps besides its matches: how to check each part of a file, and how to merge it.

import {
  isCount,
  isFlag,
  isObject,
  isWord,
  like,
  listOf,
  maybe,
  oneOf,
  shape,
  small,
  tableOf,
  text,
} from "../../lib/checks.js";
import { isDay } from "../../lib/clock.js";
import { hasMessage } from "../../lib/words.js";
import * as daily from "../daily/record.js";
import * as journey from "../journey/record.js";
import * as progress from "./record.js";

/** @import { Check } from "../../lib/checks.js" */
/** @import { Bests } from "../match/bests.js" */

/**
 * `merged` gets values that have passed the check, but mine is null if there is none.
 * @typedef {{check: Check, merged: (mine: never, theirs: never) => unknown}} Part
 */

const MOST_NAMES = 2000;

/** @type {(group: string) => Check} */
const named = (group) => (name) => like(/^[a-z]+$/)(name) && hasMessage(`${group}.${name}`);
export const isLevel = named("rival");
export const areNames = shape({ A: text(100), B: text(100) });
const isField = (/** @type {unknown} */ value) => text(20)(value) || isCount(value);
const areRules = small(
  1000,
  shape({
    preset: named("preset"),
    custom: maybe(
      shape({
        turns: like(/^[4-8]$/),
        ones: isField,
        length: oneOf("target", "rounds"),
        target: isField,
        rounds: isField,
        placement: isWord,
        scoring: isWord,
        burns: isWord,
        specials: listOf(named("special"), 4),
      }),
    ),
  }),
);
const areEntries = listOf(text(100), 5000);
const isSheet = shape({
  key: maybe(isWord),
  rules: text(200),
  names: areNames,
  date: isDay,
  entries: areEntries,
  undone: maybe(areEntries),
  applied: maybe(listOf(text(100), 100)),
});

/** A choice that has been made on this device stands. @type {(check: Check) => Part} */
const choice = (check) => ({ check, merged: (mine, theirs) => mine ?? theirs });

/** @type {Part} */
const finished = {
  check: listOf(isWord, MOST_NAMES),
  merged: (/** @type {string[] | null} */ mine, /** @type {string[]} */ theirs) =>
    progress.joined(mine ?? [], theirs, (name) => name, MOST_NAMES),
};

/** @type {Part} */
const bests = {
  check: small(
    2000,
    tableOf(like(/^[4-8]$/), shape({ score: (score) => isCount(score) && Number(score) < 256 })),
  ),
  merged(/** @type {Bests | null} */ mine, /** @type {Bests} */ theirs) {
    const higher = Object.entries(theirs).filter(
      ([turns, { score }]) => score > (mine?.[Number(turns)]?.score ?? 0),
    );
    return { ...mine, ...Object.fromEntries(higher) };
  },
};

/** By their keys in storage. A test fails for a key that is neither here nor known to stay behind. @type {Record<string, Part>} */
export const PARTS = {
  progress: { check: progress.isProgress, merged: progress.merged },
  journey: { check: isObject, merged: journey.merged },
  daily: { check: isObject, merged: daily.merged },
  puzzles: finished,
  lessons: finished,
  best: bests,
  sheet: choice(small(500_000, isSheet)),
  "sheet-names": choice(small(300, areNames)),
  "sheet-rules": choice(areRules),
  "sheet-way": choice(isWord),
  language: choice(oneOf("en", "es")),
  theme: choice(oneOf("", "light", "dark")),
  sound: choice(isFlag),
  sums: choice(isFlag),
  warnings: choice(isFlag),
  muted: choice(isFlag),
  reading: choice(isFlag),
  knowsRules: choice(isFlag),
  level: choice(isLevel),
  leader: choice(oneOf("", "A", "B")),
  clock: choice(like(/^[a-z]{0,20}$/)),
  names: choice(small(300, areNames)),
  rules: choice(areRules),
  "print-rules": choice(areRules),
  print: choice(small(2000, tableOf(isWord, text(100)))),
};
