// Keeps a snapshot of Python's memory beside the copy of the site. See `offline/snapshot.py`.

/** @import { Places } from "./edition.js" */

const MOST_TRIES = 3;
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** @param {Places} places */
export async function hasSnapshot({ snapshot, cache }) {
  try {
    return !!(await caches.match(snapshot, { cacheName: cache }));
  } catch {
    return false; // storage is blocked
  }
}

/** Fails unless it is exactly as it was written, for this build. @param {Places} places */
export async function readSnapshot({ snapshot, cache }) {
  const response = await caches.match(snapshot, { cacheName: cache });
  // By way of a blob, since Chromium then makes one copy fewer.
  const memory = await (await response?.blob())?.arrayBuffer();
  if (!memory || response?.headers.get("Seal") !== seal(snapshot, memory)) {
    throw new Error("The snapshot is missing, damaged, or from another build");
  }
  return memory;
}

/**
 * @param {Places} places
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function writeSnapshot({ snapshot, cache }, memory) {
  const headers = { Seal: seal(snapshot, memory.buffer) };
  await (await caches.open(cache)).put(snapshot, new Response(memory, { headers }));
}

/** @param {Places} places */
export async function dropSnapshot({ snapshot, cache }) {
  try {
    await (await caches.open(cache)).delete(snapshot);
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Whether to try making one. A browser that cannot make, keep or load them must not try at every
 * visit, so each try is noted first: it then counts even if it kills the page.
 * @param {Places} places
 */
export async function claimTry({ snapshot, cache }) {
  try {
    const store = await caches.open(cache);
    /** @type {number[]} */
    const tries = (await (await store.match(`${snapshot}tries`))?.json()) ?? [];
    const recent = tries.filter((time) => Math.abs(Date.now() - time) < WEEK_MS);
    if (recent.length >= MOST_TRIES) return false;
    await store.put(`${snapshot}tries`, new Response(JSON.stringify([...recent, Date.now()])));
    return true;
  } catch {
    return false; // storage is full or blocked
  }
}

/**
 * Pyodide checks only a snapshot's header. This is against accidents, so it need not be as slow as
 * SHA-256: each step can be undone, and so a change to any one word changes the sum.
 * @param {string} address
 * @param {ArrayBuffer} memory
 */
function seal(address, memory) {
  const words = new Int32Array(memory);
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum ^ words[i], 0x9e3779b1) + 1) | 0;
  return `${address} ${words.length} ${sum}`;
}
