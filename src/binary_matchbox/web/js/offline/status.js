// Says how the offline edition stands: a line on the first page, and a fuse while the engine loads.

import { button, fill, h } from "../dom.js";
import { holdNotice, showNotice } from "../notices.js";
import { t } from "../words.js";

export const status = {
  engine: /** @type {"loading" | "ready" | "failed"} */ ("loading"),
  /** The share of the engine that has been downloaded. */
  loaded: 0,
  /** Whether the player has asked for something that needs the engine. */
  isAwaited: false,
  /** The copy of the site that works with no network. */
  copy: /** @type {"saving" | "whole" | "failed" | "insecure"} */ ("saving"),
  /** Whether the copy also has the print kits and the icons, which playing does not need. */
  hasExtras: false,
  isOutdated: false,
  isUnsaved: false,
  /** The browser's offer to put the game on the home screen. */
  offer: /** @type {{prompt: () => unknown} | null} */ (null),
};

/** Starting Python comes after the download, and gives no sign of how far it has got. */
const DOWNLOAD_SHARE = 0.85;

const fuse = h(".fuse", { role: "progressbar" });
const line = h("span", { role: "status" });
const action = h("span");
const element = h("aside.offline-status", {}, fuse, h("p", {}, line, action));

let isSayingWait = false;
let hasSaidUnsaved = false;

/** @param {Partial<typeof status>} changes */
export function setStatus(changes) {
  Object.assign(status, changes);
  if (!element.isConnected) {
    document.body.prepend(element);
    const watcher = new MutationObserver(draw);
    watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
  }
  draw();
}

function state() {
  if (status.engine !== "ready") return `engine_${status.engine}`;
  if (status.isUnsaved) return "unsaved";
  return status.isOutdated ? "outdated" : `copy_${status.copy}`;
}

function draw() {
  const isLoading = status.engine === "loading";
  const percent = Math.round(100 * DOWNLOAD_SHARE * status.loaded);
  element.dataset.state = state();
  element.ariaLabel = t("offline.title");
  fuse.hidden = !isLoading;
  fuse.ariaLabel = t("offline.state.engine_loading");
  fuse.ariaValueNow = `${percent}`;
  fuse.style.setProperty("--done", `${percent}%`);

  const words = t(`offline.state.${state()}`);
  if (line.textContent !== words) line.textContent = words;
  const offered = offeredAction();
  if (action.textContent !== (offered?.textContent ?? "")) fill(action, offered);

  if (isSayingWait !== (isLoading && status.isAwaited)) {
    isSayingWait = !isSayingWait;
    holdNotice(isSayingWait ? t("offline.wait") : "");
  }
  // Once, since it covers part of the screen; and not while the words above could still replace it.
  if (status.isUnsaved && !hasSaidUnsaved && !isLoading) {
    hasSaidUnsaved = true;
    showNotice(t("offline.unsaved"), { isLasting: true });
  }
}

function offeredAction() {
  if (state() === "outdated") return button("", t("offline.update"), () => location.reload());
  if (state() !== "copy_whole" || !status.offer) return null;
  return button("", t("offline.install"), () => {
    status.offer?.prompt();
    setStatus({ offer: null });
  });
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // no pop-ups
  status.offer = /** @type {Event & {prompt: () => unknown}} */ (event);
  if (element.isConnected) draw();
});

addEventListener("unstored", () => setStatus({ isUnsaved: true }));
