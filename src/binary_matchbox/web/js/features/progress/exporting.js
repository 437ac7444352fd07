// Gathers all that this device keeps.

import { refusalOf } from "../../api/refusal.js";
import { isPacked } from "./file.js";
import { PARTS } from "./parts.js";
import { isNewer, progressOf } from "./record.js";

/** @import { ListedMatch } from "protocol" */
/** @import { Ticket } from "../../api/seats.js" */
/** @import { App } from "../../types.js" */
/** @import { Contents, Packed } from "./file.js" */

/** Well under what a list of matches may hold, since a token may have rematches too. */
const TICKETS_AT_ONCE = 100;

/** Matches that were imported, and cannot be played here. @type {(app: Pick<App, "storage">) => Packed[]} */
export function carried({ storage }) {
  const stored = storage.recall("carried", /** @type {Packed[]} */ ([]));
  return Array.isArray(stored) ? stored.filter(isPacked) : [];
}

/**
 * Those of these matches that the game knows here, by their ids.
 * @param {Pick<App, "transport">} app
 * @param {Ticket[]} tickets
 */
export async function summariesOf({ transport }, tickets) {
  /** @type {Map<string, ListedMatch>} */
  const found = new Map();
  const held = tickets.filter(({ tokens }) => tokens.A ?? tokens.B);
  for (let start = 0; start < held.length; start += TICKETS_AT_ONCE) {
    const summaries = await transport.summaries(held.slice(start, start + TICKETS_AT_ONCE));
    for (const summary of summaries) found.set(summary.id, summary);
  }
  return found;
}

/**
 * What is unsound is left out, so that the file can always be imported.
 * @param {App} app
 * @returns {Promise<Contents>}
 */
export async function gather(app) {
  const { storage, seats } = app;
  const tickets = seats.all().filter((ticket) => isPacked({ ticket }));
  const summaries = await summariesOf(app, tickets);
  const matches = [];
  for (const ticket of tickets) matches.push(await pack(app, ticket, summaries.get(ticket.id)));
  return { kept: partsIn(storage), matches: [...matches, ...carried(app)] };
}

/**
 * All that is kept besides the matches.
 * @param {App["storage"]} storage
 * @returns {Contents["kept"]}
 */
export function partsIn(storage) {
  const parts = Object.entries(PARTS).flatMap(([key, { check }]) => {
    const value = storage.recall(key, null);
    return check(value) ? [[key, value]] : [];
  });
  const stored = storage.recall("progress", null);
  const progress = isNewer(stored) ? stored : progressOf(storage);
  return { ...Object.fromEntries(parts), progress };
}

/**
 * @param {App} app
 * @param {Ticket} ticket
 * @param {ListedMatch} [summary]
 * @returns {Promise<Packed>}
 */
async function pack({ transport }, ticket, summary) {
  const { id, tokens } = ticket;
  const saved = await transport.saves?.read(id);
  if (!summary) return { ticket, saved };
  const { names, level, date, totals, version } = summary;
  const record = await transport.record(id, tokens.A ?? tokens.B ?? "").catch((error) => {
    if (refusalOf(error).isPassing) throw error;
    return undefined;
  });
  return { ticket, about: { names, level, date, totals, version }, record, saved };
}
