// Has the service worker keep the site for offline use, and moves on to a new build when it is safe.

import { editionText, placesOf, workerUrl } from "./edition.js";
import { launch } from "./launch.js";
import { Retry } from "./retrying.js";
import { claimTry, hasSnapshot } from "./snapshots.js";
import { setStatus, status } from "./status.js";
import { inTurn } from "./storage.js";

/** @typedef {{edition: string, copy: "saving" | "whole" | "failed", hasExtras: boolean}} News */

/** The browser sets no limit of its own on fetching the service worker. */
const REGISTERING_MS = 20_000;
/** An installed app on an iPhone says "fullscreen", whatever its manifest asks for. */
const INSTALLED = ["standalone", "fullscreen", "minimal-ui"];

const copyRetry = new Retry(check);
const updateRetry = new Retry(check);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** The build that the service worker last said it has. */
let keptEdition = "";
/** This visit's one try at a snapshot, for each build. */
const snapshots = /** @type {Map<string, Promise<void>>} */ (new Map());

/** Whether the player has begun anything since this screen appeared. */
let isTouched = false;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (isTouched = true), true);
}

addEventListener("hashchange", () => {
  isTouched = false;
  updateIfIdle();
});

/** @param {() => void} onWhole is called when the engine's files are all in the copy */
export function keepOffline(onWhole) {
  protectSaves();
  addEventListener("appinstalled", () => navigator.storage?.persist?.());
  try {
    navigator.serviceWorker.oncontrollerchange = askWorker;
    navigator.serviceWorker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (data.copy === "whole" && status.copy !== "whole") onWhole();
      hearWorker(data);
    };
  } catch {
    // Either the page did not come over HTTPS, or storage is blocked.
    return setStatus({ copy: isSecureContext ? "failed" : "insecure" });
  }
  // An installed app is seldom loaded afresh, so it also looks for a new build on being woken.
  document.onvisibilitychange = () => document.hidden || check();
  window.ononline = check;
  check();
}

/** Browsers grant this to an installed app without asking. It keeps saves from being cleared out. */
function protectSaves() {
  const isInstalled =
    Reflect.get(navigator, "standalone") ||
    INSTALLED.some((mode) => matchMedia(`(display-mode: ${mode})`).matches);
  if (isInstalled) navigator.storage?.persist?.();
}

/** It repeats until it is told that all is kept, since a browser may stop its worker unannounced. */
async function check() {
  copyRetry.later();
  askWorker(); // first, since registering waits for any download that is under way
  const timer = setTimeout(() => registration?.installing || noteFailure(), REGISTERING_MS);
  try {
    const wasAsked = !!activeWorker();
    registration = await navigator.serviceWorker.register(workerUrl("service-worker.js"));
    registration.onupdatefound = watchInstalling;
    watchInstalling();
    if (!wasAsked) askWorker();
    if (registration.active) await registration.update();
    if (!registration.installing) updateRetry.reset();
  } catch {
    noteFailure();
  } finally {
    clearTimeout(timer);
  }
}

function watchInstalling() {
  const installing = registration?.installing;
  if (!installing) return;
  if (!activeWorker()) setStatus({ copy: "saving" });
  installing.onstatechange = () => {
    if (installing.state === "redundant") noteFailure();
    if (installing.state !== "activated") return;
    installing.onstatechange = null;
    updateRetry.reset();
    askWorker();
  };
}

/** A failed update takes nothing from the copy that there is. */
function noteFailure() {
  if (!activeWorker()) setStatus({ copy: "failed" });
  else if (navigator.onLine) updateRetry.later();
}

function activeWorker() {
  return registration?.active ?? navigator.serviceWorker.controller;
}

function askWorker() {
  activeWorker()?.postMessage("check");
}

/** @param {News} news */
async function hearWorker({ edition, copy, hasExtras }) {
  keptEdition = edition;
  setStatus({ copy, hasExtras });
  if (copy === "whole" && hasExtras) copyRetry.reset();
  else copyRetry.later();
  if (copy !== "whole") return;
  // A new build waits for its snapshot, so that an update never means a slow start.
  if (!snapshots.has(edition)) snapshots.set(edition, makeSnapshot(edition));
  await snapshots.get(edition);
  if (edition !== keptEdition) return;
  // A page that was loaded past the service worker, by a forced reload, may be newer than it.
  setStatus({ isOutdated: edition !== editionText && !!navigator.serviceWorker.controller });
  updateIfIdle();
}

/**
 * In a worker of its own, so that no move waits for it and none of a match gets into it.
 * @param {string} edition
 */
async function makeSnapshot(edition) {
  const places = placesOf(JSON.parse(edition));
  if ((await hasSnapshot(places)) || !(await claimTry(places))) return;
  (await launch({ job: "snapshot", places }))?.worker.terminate();
}

/** Only on Home, and never while anything is held in memory alone. */
function updateIfIdle() {
  inTurn(() => {
    const isHome = !/\w/.test(location.hash);
    if (status.isOutdated && isHome && !isTouched && !status.isUnsaved) location.reload();
  });
}
