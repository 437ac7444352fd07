// Starts a worker on a job, and watches that it gets on.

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

/**
 * An engine that is ready: from the snapshot if that works, and otherwise from nothing.
 * @param {(share: number) => void} onProgress
 * @param {number} failures so far. A slow network is given longer after each.
 */
export async function launchEngine(onProgress, failures) {
  const silenceMs = Math.min(SILENCE_MS * (1 + failures), STARTING_MS);
  return (await restore()) ?? launch({ job: "start", places }, onProgress, silenceMs);
}

async function restore() {
  if (isSnapshotBad || !(await hasSnapshot(places))) return null;
  const distrust = () => {
    isSnapshotBad = true;
    return dropSnapshot(places);
  };
  const running = await launch({ job: "restore", places });
  if (running) running.ended.then(distrust);
  else await distrust();
  return running;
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
