// Starts a worker on a job, and watches that it gets on. The page also loads this file by itself,
// so that a returning player's engine need not wait for the first screen.

import { edition, placesOf, workerUrl } from "./edition.js";
import { dropSnapshot, hasSnapshot } from "./snapshots.js";

/**
 * @import { Places } from "./edition.js"
 *
 * @typedef {{job: "start" | "restore" | "snapshot", places: Places}} Order
 *
 * @typedef {object} Running
 * @property {Worker} worker
 * @property {Promise<null>} ended settles if the worker breaks down
 */

/** How long a worker may be silent. Starting Python from nothing gives no sign of life. */
const SILENCE_MS = 20_000;
const STARTING_MS = 180_000;

const places = placesOf(edition);

let isSnapshotBad = false;

/** @type {Promise<Running | null> | null} */
let headStart = restore(isReturning());

/**
 * An engine that is ready: from the snapshot if that works, and otherwise from nothing.
 * @param {(share: number) => void} onProgress
 * @param {number} failures so far. A slow network is given longer after each.
 */
export async function launchEngine(onProgress, failures) {
  const restoring = headStart ?? restore();
  headStart = null;
  const silenceMs = Math.min(SILENCE_MS * (1 + failures), STARTING_MS);
  return (await restoring) ?? launch({ job: "start", places }, onProgress, silenceMs);
}

/** @param {boolean} isLikely to have a snapshot. Looking first would wait for the page's thread. */
async function restore(isLikely = false) {
  if (isSnapshotBad || !(isLikely || (await hasSnapshot(places)))) return null;
  const distrust = () => {
    isSnapshotBad = true;
    return dropSnapshot(places);
  };
  const running = await launch({ job: "restore", places });
  if (running) running.ended.then(distrust);
  else await distrust();
  return running;
}

function isReturning() {
  try {
    return !!navigator.serviceWorker.controller;
  } catch {
    return false; // the page did not come over HTTPS, or storage is blocked
  }
}

/**
 * Settles when the job is done, or with null if it has failed or stalled.
 * @param {Order} order
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Running | null>}
 */
export function launch(order, onProgress, silenceMs = SILENCE_MS) {
  const worker = new Worker(workerUrl(`${order.places.game}js/offline/worker.js`), {
    type: "module",
  });
  worker.postMessage(order);
  return new Promise((resolve) => {
    /** @type {Promise<null>} */
    const ended = new Promise((end) => {
      const fail = () => {
        clearTimeout(timer);
        worker.terminate();
        end(null);
        resolve(null);
      };
      let timer = setTimeout(fail, silenceMs);
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data === "failed") return fail();
        if (data === "done") return resolve({ worker, ended });
        const isSlowStep = data === "starting" && order.job !== "restore";
        timer = setTimeout(fail, isSlowStep ? STARTING_MS : silenceMs);
        if (typeof data === "number") onProgress?.(data);
      };
    });
  });
}
