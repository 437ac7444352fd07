// Has the service worker keep the site for offline use, and moves on to a new build when it is safe.

import { editionText, workerUrl } from "./edition.js";
import { setStatus, status } from "./status.js";
import { inTurn } from "./storage.js";

/** Whether the player has begun anything since this screen appeared. */
let isTouched = false;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (isTouched = true), true);
}

addEventListener("hashchange", () => {
  isTouched = false;
  updateIfIdle();
});

export async function keepOffline() {
  try {
    navigator.serviceWorker.oncontrollerchange = askWorker;
    navigator.serviceWorker.onmessage = hearWorker;
  } catch {
    // Either the page did not come over HTTPS, or storage is blocked.
    return setStatus({ copy: isSecureContext ? "failed" : "insecure" });
  }
  // An installed app is seldom loaded afresh, so it also looks for a new build on being woken.
  document.onvisibilitychange = () => document.hidden || register();
  window.ononline = register;
  // Browsers grant this to an installed app without asking. It keeps saves from being cleared out.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  await register();
}

async function register() {
  try {
    const registration = await navigator.serviceWorker.register(workerUrl("service-worker.js"));
    const { active, installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) setStatus({ copy: "failed" });
    });
    if (active) {
      active.postMessage("check");
      await registration.update().catch(() => {}); // there may well be no network
    }
  } catch {
    if (navigator.serviceWorker.controller) askWorker();
    else setStatus({ copy: "failed" });
  }
}

function askWorker() {
  navigator.serviceWorker.controller?.postMessage("check");
}

/** @param {MessageEvent<{edition: string, isWhole: boolean}>} event */
function hearWorker({ data }) {
  // A page that was loaded past the service worker, by a forced reload, may be newer than it.
  const isOutdated = data.edition !== editionText && !!navigator.serviceWorker.controller;
  setStatus({ copy: data.isWhole ? "whole" : "failed", isOutdated });
  updateIfIdle();
}

/** Only on the first page, and never while anything is held in memory alone. */
function updateIfIdle() {
  inTurn(() => {
    const isHome = !/\w/.test(location.hash);
    if (status.isOutdated && isHome && !isTouched && !status.isUnsaved) location.reload();
  });
}
