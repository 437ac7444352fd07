// Talks to the worker in which Python runs, so that no thinking ever holds up the page.

import { holdNotice } from "../notices.js";
import { Refusal } from "../refusal.js";
import { language, t } from "../words.js";
import { CACHE, edition, urlOf, workerUrl } from "./edition.js";
import { keepOffline } from "./installing.js";
import { setStatus } from "./status.js";

/** @typedef {{value?: unknown, refusal?: import("protocol").Refusal, fault?: string}} Answer */

/** @type {Promise<Worker | null> | null} */
let starting = null;

/** Starts the worker, or starts it again if that has failed. With null, it has failed again. */
export function startEngine() {
  if (starting) return starting;
  starting = new Promise((resolve) => {
    const { game, pyodide } = edition.folders;
    const worker = new Worker(workerUrl(`${game}js/offline/worker.js`), { type: "module" });
    const fail = () => {
      worker.terminate();
      starting = null;
      setStatus({ engine: "failed", isAwaited: false });
      resolve(null);
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data === "failed") fail();
      else if (data !== "ready") setStatus({ loaded: data });
      else {
        worker.onerror = null;
        setStatus({ engine: "ready", isAwaited: false });
        resolve(worker);
      }
    };
    setStatus({ engine: "loading", loaded: 0 });
    const { sizes } = edition;
    worker.postMessage({ game: urlOf(game), pyodide: urlOf(pyodide), sizes, cache: CACHE });
  });
  // Only then, since what the engine has downloaded can be taken from the browser's cache.
  starting.then(keepOffline);
  return starting;
}

/**
 * Asks `offline/engine.py`.
 * @template T
 * @param {string} name
 * @param {object} [request]
 * @returns {Promise<T>}
 */
export async function call(name, request = {}) {
  const started = startEngine();
  setStatus({ isAwaited: true });
  const worker = await started;
  setStatus({ isAwaited: false });
  if (!worker) throw refusal("travel.no_engine");
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([name, JSON.stringify(request), language()], [port2]);
  /** @type {Answer} */
  const answer = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      if (typeof data !== "number") return resolve(JSON.parse(data));
      holdNotice(data < 1 ? t("server.studying", { percent: Math.floor(100 * data) }) : "");
    };
  });
  port1.close();
  if (answer.refusal) throw new Refusal(answer.refusal);
  if (answer.fault) {
    console.error(answer.fault);
    throw refusal("travel.fault");
  }
  return /** @type {T} */ (answer.value);
}

/** @param {string} code */
export function refusal(code) {
  return new Refusal({ code, message: t(code) });
}
