// How the offline edition stands. Home shows it as a line, and every screen as a fuse.

/** @import { Status } from "../api/transport.js" */

export const status = {
  engine: /** @type {"loading" | "ready" | "failed"} */ ("loading"),
  /** The share of the engine that has been downloaded. */
  loaded: 0,
  /** The share of some house rules that has been studied, while that is going on. */
  studied: 1,
  /** The copy of the site that works with no network. */
  copy: /** @type {"saving" | "whole" | "failed" | "insecure"} */ ("saving"),
  /** Whether the copy also has the print kits and the icons, which playing does not need. */
  hasExtras: false,
  isOutdated: false,
  isUnsaved: false,
  /** The browser's offer to put the game on the home screen. */
  offer: /** @type {{prompt: () => unknown} | null} */ (null),
};

/** Dispatches "change". */
export const statusEvents = new EventTarget();

/** Starting Python comes after the download, and gives no sign of how far it has got. */
const DOWNLOAD_SHARE = 0.85;

/** @param {Partial<typeof status>} changes */
export function setStatus(changes) {
  Object.assign(status, changes);
  statusEvents.dispatchEvent(new Event("change"));
}

/** However many tries that takes. @returns {Promise<void>} */
export async function engineIsReady() {
  while (status.engine !== "ready") {
    await new Promise((resolve) =>
      statusEvents.addEventListener("change", resolve, { once: true }),
    );
  }
}

/** @returns {Status} */
export function statusToShow() {
  const percent =
    status.engine === "loading" ? Math.round(100 * DOWNLOAD_SHARE * status.loaded) : null;
  return { state: state(), percent, offer: offer() };
}

function state() {
  if (status.engine !== "ready") return `engine_${status.engine}`;
  if (status.isUnsaved) return "unsaved";
  return status.isOutdated ? "outdated" : `copy_${status.copy}`;
}

function offer() {
  if (state() === "outdated") return { code: "offline.update", run: () => location.reload() };
  if (state() !== "copy_whole" || !status.offer) return null;
  const run = () => {
    status.offer?.prompt();
    setStatus({ offer: null });
  };
  return { code: "offline.install", run };
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // no pop-ups
  setStatus({ offer: /** @type {Event & {prompt: () => unknown}} */ (event) });
});
