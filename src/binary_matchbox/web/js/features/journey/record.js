// How far the journey has got, as this device keeps it.

import { isDay } from "../../lib/clock.js";

/** @import { Level, ListedMatch } from "protocol" */
/** @import { Storage } from "../../lib/storage.js" */
/** @import { App } from "../../types.js" */

/**
 * @typedef {object} JourneyRecord
 * @property {Partial<Record<Level, string>>} beaten the day of the first win without help
 * @property {Partial<Record<Level, string>>} helped the same with help, on the journey, which also leads on
 * @property {Partial<Record<Level, number>>} losses on the journey
 * @property {Partial<Record<Level, string>>} taught the day on which each lesson was finished
 * @property {Level} at the last rival that was taken on for the first time
 */

/** `players.LADDER`, which Home needs before the game has answered. @type {Level[]} */
export const LADDER = [
  "tinder",
  "casual",
  "straw",
  "twig",
  "pinecone",
  "ember",
  "coal",
  "torch",
  "rocket",
  "bonfire",
  "strong",
  "perfect",
];

const isCount = (/** @type {unknown} */ count) => Number.isSafeInteger(count) && Number(count) > 0;

/**
 * Whatever is sound in something stored or imported.
 * @param {unknown} stored
 * @returns {JourneyRecord}
 */
function sound(stored) {
  const { beaten, helped, losses, taught, at } = Object(stored);
  /** @type {(values: unknown, isSound: (value: unknown) => boolean) => {}} */
  const byRival = (values, isSound) =>
    Object.fromEntries(
      LADDER.map((level) => [level, Object(values)[level]]).filter(([, value]) => isSound(value)),
    );
  return {
    beaten: byRival(beaten, isDay),
    helped: byRival(helped, isDay),
    losses: byRival(losses, isCount),
    taught: byRival(taught, isDay),
    at: LADDER.includes(at) ? at : LADDER[0],
  };
}

/** @param {Storage} storage */
export const recordOf = (storage) => sound(storage.recall("journey", {}));

/**
 * The earlier of two days, the greater of two counts, and the further place.
 * @param {unknown} mine
 * @param {unknown} theirs
 * @returns {JourneyRecord}
 */
export function merged(mine, theirs) {
  const [one, other] = [sound(mine), sound(theirs)];
  /** @type {(key: Exclude<keyof JourneyRecord, "at">, pick: (values: (string | number)[]) => unknown) => {}} */
  const joined = (key, pick) =>
    Object.fromEntries(
      LADDER.map((level) => [level, pick([one, other].flatMap((its) => its[key][level] ?? []))]),
    );
  const earliest = (/** @type {unknown[]} */ days) => days.sort()[0];
  return sound({
    beaten: joined("beaten", earliest),
    helped: joined("helped", earliest),
    losses: joined("losses", (counts) => Math.max(...counts.map(Number))),
    taught: joined("taught", earliest),
    at: LADDER.findLast((level) => level === one.at || level === other.at),
  });
}

/** In any match, without help. From the gentlest. @param {Storage} storage */
export function rivalsBeaten(storage) {
  const { beaten } = recordOf(storage);
  return LADDER.filter((level) => beaten[level]);
}

/** @type {(record: JourneyRecord, level: Level) => boolean} */
export const isPassed = ({ beaten, helped }, level) => !!(beaten[level] ?? helped[level]);

/**
 * Those who were skipped come round again at the end. There is none once all are passed.
 * @param {JourneyRecord} record
 */
export function nextRival(record) {
  const order = [...LADDER.slice(LADDER.indexOf(record.at)), ...LADDER];
  return order.find((level) => !isPassed(record, level));
}

/**
 * Playing a passed rival again does not move the journey back.
 * @param {Storage} storage
 * @param {Level} level
 */
export function noteTakenOn(storage, level) {
  const record = recordOf(storage);
  if (!isPassed(record, level)) storage.remember("journey", { ...record, at: level });
}

/**
 * @param {Pick<App, "storage" | "clock">} app
 * @param {Level} level
 */
export function noteTaught({ storage, clock }, level) {
  storage.remember("journey", merged(recordOf(storage), { taught: { [level]: clock.today() } }));
}

/**
 * Counts a finished match against the computer once, whichever screen or tab hears of it first.
 * @param {Pick<App, "storage" | "seats" | "clock">} app
 * @param {Pick<ListedMatch, "id" | "level" | "outcome" | "helped" | "single_round">} match
 */
export function noteResult(
  { storage, seats, clock },
  { id, level, outcome, helped, single_round },
) {
  const ticket = seats.at(id);
  if (!level || !outcome || single_round || !ticket || ticket.isCounted) return;
  const record = recordOf(storage);
  const isOnJourney = ticket.purpose?.kind === "journey";
  if (outcome.winner === "B") {
    if (isOnJourney) record.losses[level] = (record.losses[level] ?? 0) + 1;
  } else if (!helped.includes("A")) record.beaten[level] ??= clock.today();
  else if (isOnJourney) record.helped[level] ??= clock.today();
  storage.remember("journey", sound(record));
  seats.note(id, { isOver: true, isCounted: true });
}
