// Talks to the worker in which Python runs, so that no thinking ever holds up the page.

import { Refusal } from "../api/refusal.js";
import { language } from "../lib/words.js";
import { edition } from "./edition.js";
import { keepOffline } from "./installing.js";
import { launchEngine } from "./launch.js";
import { Retry } from "./retrying.js";
import { setStatus } from "./status.js";

/**
 * @import { Running } from "./launch.js"
 * @typedef {{value?: unknown, refusal?: import("protocol").Refusal, fault?: string, needs?: string}} Answer
 */

const FETCH_MS = 30_000;

/** @type {Promise<Running | null> | null} */
let starting = null;
let isKeeping = false;

/** The requests that the worker has not answered yet. */
const waiting = /** @type {Set<(answer: null) => void>} */ (new Set());
const retry = new Retry(startEngine);

/** Starts the worker, or starts it again if that has failed. With null, it has failed again. */
export function startEngine() {
  starting ??= start();
  return starting;
}

async function start() {
  setStatus({ engine: "loading", loaded: 0 });
  const running = await launchEngine((loaded) => setStatus({ loaded }), retry.count);
  if (running) {
    retry.reset();
    running.ended.then(noteFailure);
    setStatus({ engine: "ready" });
  } else {
    noteFailure();
  }
  // Only now, since what the engine has downloaded can be taken from the browser's cache.
  if (!isKeeping) keepOffline(() => retry.hurry());
  isKeeping = true;
  return running;
}

function noteFailure() {
  starting = null;
  setStatus({ engine: "failed", studied: 1 });
  retry.later();
  for (const giveUp of waiting) giveUp(null);
  waiting.clear();
}

/**
 * Asks `offline/engine.py`.
 * @template T
 * @param {string} name
 * @param {object} [request]
 * @param {string[]} [supplied] the files that have been fetched for this request
 * @returns {Promise<T>}
 */
export async function call(name, request = {}, supplied = []) {
  // The engine keeps nothing, so if it breaks down a new one can be asked the same.
  const answer = (await ask(name, request)) ?? (await ask(name, request));
  if (!answer) throw Refusal.of("travel.fault");
  if (answer.needs) {
    if (supplied.includes(answer.needs)) throw Refusal.of("travel.no_engine");
    await supply(answer.needs);
    return call(name, request, [...supplied, answer.needs]);
  }
  if (answer.refusal) throw new Refusal(answer.refusal);
  if (answer.fault) {
    console.error(answer.fault);
    throw Refusal.of("travel.fault");
  }
  return /** @type {T} */ (answer.value);
}

/** Hands over a strategy for a last round, or what chances are read from. @param {string} name */
async function supply(name) {
  const bytes = await fetch(edition.folders.families + name, {
    signal: AbortSignal.timeout(FETCH_MS),
    cache: "no-cache",
  })
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0)); // the engine finds it damaged, as it would an error page
  await call("supply", { name, contents: [...new Uint8Array(bytes)] });
}

/**
 * With null, the engine broke down before it answered.
 * @param {string} name
 * @param {object} request
 */
async function ask(name, request) {
  const running = await startEngine();
  if (!running) throw Refusal.of("travel.no_engine");
  const { port1, port2 } = new MessageChannel();
  running.worker.postMessage([name, JSON.stringify(request), language()], [port2]);
  /** @type {Answer | null} */
  const answer = await new Promise((resolve) => {
    waiting.add(resolve);
    port1.onmessage = ({ data }) => {
      if (typeof data === "number") {
        setStatus({ studied: data });
      } else {
        waiting.delete(resolve);
        resolve(JSON.parse(data));
      }
    };
  });
  port1.close();
  return answer;
}
