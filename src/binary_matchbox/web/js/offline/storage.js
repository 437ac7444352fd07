// The matches that this browser keeps. What storage will not take is held for the visit.

import { setStatus } from "./status.js";

/** @import { Report, Summary } from "protocol" */

/**
 * @typedef {object} Kept
 * @property {number} format
 * @property {string} id
 * @property {string} saved as `table/saving.py` writes it
 * @property {Summary} summary so that Home need not wait for Python
 * @property {number} playedAt
 * @property {{build: string, reports: Record<string, Report>}} [shown] nor a table, in that build
 */

export const FORMAT = 1;
const STORE = "matches";

/** Each match as this tab last had it, and the version that storage had then. */
const held = /** @type {Map<string, {kept: Kept, stored: number}>} */ (new Map());

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs a task once those before it have finished, so that none cuts into a move.
 * @template T
 * @param {() => Promise<T> | T} task
 */
export function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

/** @param {string} id */
export async function read(id) {
  /** @type {Kept | undefined} */
  const stored = await transact("readonly", (store) => store.get(id)).catch(() => undefined);
  if (stored && stored.format > FORMAT) return stored;
  if (stored && stored.summary.version > (held.get(id)?.stored ?? 0)) {
    held.set(id, { kept: stored, stored: stored.summary.version });
  }
  return held.get(id)?.kept;
}

/**
 * Saves a match, unless it has moved on from version `from`, as it may have in another tab.
 * @param {Pick<Kept, "id" | "saved" | "summary" | "shown">} match
 * @param {number} [from]
 */
export async function write({ id, saved, summary, shown }, from) {
  const kept = { format: FORMAT, id, saved, summary, shown, playedAt: Date.now() };
  const before = held.get(id);
  if (before?.kept.summary.version !== from) return false;
  let stored = before?.stored ?? 0;
  let isFirst = true;
  try {
    await transact("readwrite", (store) => {
      const request = store.get(id);
      request.onsuccess = () => {
        isFirst = !request.result || request.result.summary.version === stored;
        if (isFirst) put(store, kept);
      };
      return request;
    });
    stored = summary.version;
  } catch {
    setStatus({ isUnsaved: true });
  }
  if (isFirst) held.set(id, { kept, stored });
  return isFirst;
}

/**
 * Stores imported matches in one transaction, unless one of them has moved on meanwhile.
 * @type {import("../api/transport.js").Saves["writeAll"]}
 */
export async function writeAll(matches) {
  try {
    await transact("readwrite", (store) => {
      for (const { id, saved, report, from } of matches) {
        const { seat, frames, choices, ...summary } = report;
        const request = store.get(id);
        request.onsuccess = () => {
          if (request.result?.saved !== from) return store.transaction.abort();
          const playedAt = request.result?.playedAt ?? 0; // behind those that were played here
          put(store, { format: FORMAT, id, saved, summary, playedAt });
        };
      }
      return store.count();
    });
    return true;
  } catch {
    return false;
  }
}

/**
 * Some browsers refuse at once, and others only as the transaction ends.
 * @param {IDBObjectStore} store
 * @param {Kept} kept
 */
function put(store, kept) {
  try {
    store.put(kept);
  } catch {
    store.transaction.abort();
  }
}

/**
 * The request's result, once the whole transaction is on the disk. A connection is not kept,
 * since a phone may cut it while the page sleeps.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("binary-matchbox");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}
