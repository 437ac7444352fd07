// Adds a file's contents to this device: all of them or none, and never at the cost of what is here.

import { refusalOf } from "../../api/refusal.js";
import { scoreOf } from "../../api/sheet.js";
import { carried, summariesOf } from "./exporting.js";
import { refusal } from "./file.js";
import { PARTS } from "./parts.js";
import { isNewer, joined, progressOf } from "./record.js";

/** @import { Ticket } from "../../api/seats.js" */
/** @import { Sheet } from "../../api/sheet.js" */
/** @import { Saves } from "../../api/transport.js" */
/** @import { App } from "../../types.js" */
/** @import { Contents, Packed } from "./file.js" */
/** @import { Progress } from "./record.js" */

/**
 * Which matches can be played here, which cannot, and the saves that must be stored for that.
 * @typedef {{tickets: Ticket[], foreign: Packed[], saves: Parameters<Saves["writeAll"]>[0]}} Sorted
 */

/** In characters, which leaves most of the browser's five million to the rest. */
const ROOM_FOR_CARRIED = 1_500_000;

/**
 * Says how many matches were added, carried and left in the file.
 * @param {App} app
 * @param {Contents} contents
 */
export async function bringIn(app, { kept, matches }) {
  const { storage, seats, transport } = app;
  const sheet = /** @type {Sheet | undefined} */ (kept.sheet);
  if (sheet) await scoreOf(app, sheet).catch(damaged("sheet"));
  const checked = new Set(progressOf(storage).mistakes.map(({ record }) => record));
  for (const { record } of /** @type {Progress | undefined} */ (kept.progress)?.mistakes ?? []) {
    if (!checked.has(record)) await transport.replay(new Blob([record])).catch(damaged("progress"));
  }
  const { tickets, foreign, saves } = transport.saves
    ? await sortSaves(transport.saves, matches)
    : await sortTickets(app, matches);

  // Nothing is awaited from here until it is stored, so no other tab's change is lost.
  if (isNewer(storage.recall("progress", null))) throw refusal("progress.newer");
  const held = seats.all();
  const luggage = withCarried(carried(app), foreign);
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const [key, theirs] of Object.entries(kept)) {
    const { check, merged } = PARTS[key];
    const mine = storage.recall(key, null);
    const usable = key === "progress" || check(mine) ? mine : null;
    values[key] = merged(/** @type {never} */ (usable), /** @type {never} */ (theirs));
  }
  if (tickets.length) values.matches = withTickets(held, tickets);
  if (luggage.added) values.carried = luggage.matches;
  const changes = Object.entries(values).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(storage.recall(key, null)),
  );
  const undo = storage.rememberAll(Object.fromEntries(changes));
  if (!undo) throw refusal("backup.no_room");
  if (saves.length && !(await transport.saves?.writeAll(saves))) {
    undo();
    throw refusal("backup.no_room");
  }
  return {
    hasChanged: changes.length + saves.length > 0,
    added: seats.all().length - held.length,
    carried: luggage.added,
    left: luggage.left,
    isSheetLeft: !!sheet && !holdsAllOf(/** @type {Sheet} */ (values.sheet), sheet),
  };
}

/** For a `catch`: the game's no means that this part of the file is damaged. @param {string} part */
const damaged = (part) => (/** @type {unknown} */ error) => {
  const { isPassing, code } = refusalOf(error);
  if (isPassing) throw error;
  throw code === "save.newer" ? refusal("backup.newer") : refusal("backup.damaged", { part });
};

/** @type {(mine: Sheet, theirs: Sheet) => boolean} */
const holdsAllOf = (mine, theirs) =>
  mine.key === theirs.key && theirs.entries.every((entry, index) => mine.entries[index] === entry);

/**
 * A server knows its own tickets, at whichever of its addresses they were exported.
 * @param {App} app
 * @param {Packed[]} matches
 * @returns {Promise<Sorted>}
 */
async function sortTickets(app, matches) {
  const tickets = matches.filter(({ saved }) => !saved).map(({ ticket }) => ticket);
  const known = await summariesOf(app, tickets);
  const held = new Set(app.seats.all().map(({ id }) => id));
  return {
    tickets: tickets.filter(({ id }) => known.has(id)),
    foreign: matches.filter(
      ({ ticket: { id }, record }) => !known.has(id) && (record || !held.has(id)),
    ),
    saves: [],
  };
}

/**
 * Offline, a save replaces the one that is here only if it continues it.
 * @param {Saves} store
 * @param {Packed[]} matches
 * @returns {Promise<Sorted>}
 */
async function sortSaves(store, matches) {
  /** @type {Map<string, Sorted["saves"][number]>} */
  const saves = new Map();
  const [tickets, foreign] = /** @type {[Ticket[], Packed[]]} */ ([[], []]);
  for (const match of matches) {
    const { ticket, saved } = match;
    const { id } = ticket;
    const from = await store.read(id);
    const mine = saves.get(id)?.saved ?? from;
    if (!saved) foreign.push(match);
    else if (mine && continues(mine, saved)) tickets.push(ticket);
    else {
      const report = await store.open(saved).catch(damaged("matches"));
      if (mine && !continues(saved, mine)) foreign.push(match);
      else {
        saves.set(id, { id, saved, report, from });
        tickets.push(ticket);
      }
    }
  }
  return { tickets, foreign, saves: [...saves.values()] };
}

/** Whether one save has all that has happened in another. @type {(later: string, earlier: string) => boolean} */
function continues(later, earlier) {
  try {
    const [one, other] = [JSON.parse(later), JSON.parse(earlier)];
    const [story, start] = [one, other].map(({ events }) => JSON.stringify(events).slice(0, -1));
    return one.seed === other.seed && story.startsWith(start);
  } catch {
    return later === earlier; // the first format has no events
  }
}

/**
 * Mine stay as they are and in front, but gain any seat that only theirs hold.
 * @param {Ticket[]} mine
 * @param {Ticket[]} theirs
 */
function withTickets(mine, theirs) {
  const byId = new Map(theirs.map((ticket) => [ticket.id, ticket]));
  const gained = mine.map((ticket) => ({
    ...ticket,
    tokens: { ...ticket.tokens, ...byId.get(ticket.id)?.tokens, ...ticket.tokens },
  }));
  return joined(gained, theirs, ({ id }) => id, Number.POSITIVE_INFINITY);
}

/**
 * @param {Packed[]} mine
 * @param {Packed[]} theirs from the latest, which get the room first
 */
function withCarried(mine, theirs) {
  /** @type {(one: Packed, other: Packed) => boolean} */
  const covers = (one, other) =>
    one.ticket.id === other.ticket.id &&
    (other.saved
      ? continues(one.saved ?? "", other.saved)
      : Object.keys(other.ticket.tokens).every((seat) => seat in one.ticket.tokens) &&
        (one.about?.version ?? -1) >= (other.about?.version ?? -1));
  const sizeOf = (/** @type {Packed[]} */ some) =>
    some.reduce((sum, one) => sum + JSON.stringify(one).length, 0);
  let [matches, size, added, left] = [mine, sizeOf(mine), 0, 0];
  for (const match of theirs) {
    if (matches.some((one) => covers(one, match))) continue;
    const outdated = matches.filter((one) => covers(match, one));
    const growth = sizeOf([match]) - sizeOf(outdated);
    if (size + growth > ROOM_FOR_CARRIED) left++;
    else {
      matches = [...matches.filter((one) => !outdated.includes(one)), match];
      size += growth;
      added++;
    }
  }
  return { matches, added, left };
}
