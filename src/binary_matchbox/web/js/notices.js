// What is said outside any screen: to a screen reader, or in a strip across the page.

import { h } from "./dom.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const ANNOUNCEMENTS_KEPT = 12;
const NOTICE_MS = 7000;

let held = "";
/** Shown in place of what is held, for a while. @type {{text: string, timer: number, isLasting: boolean} | null} */
let timed = null;

/** @param {string} text */
export function announce(text) {
  announcer.append(h("p", {}, text));
  while (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
}

export function forgetAnnouncements() {
  announcer.replaceChildren();
}

/** Shows the text until it is replaced. An empty one takes it away. @param {string} text */
export function holdNotice(text) {
  held = text;
  if (text) endTimed();
  else draw();
}

/**
 * Shows the text for a few seconds.
 * @param {string} text
 * @param {{isLasting?: boolean}} [options] whether it stays true when the player moves on
 */
export function showNotice(text, { isLasting = false } = {}) {
  clearTimeout(timed?.timer);
  timed = { text, isLasting, timer: window.setTimeout(endTimed, NOTICE_MS) };
  draw();
}

/** The player has moved on from what the last notice was about. */
export function dismissNotice() {
  if (!timed?.isLasting) endTimed();
}

function endTimed() {
  clearTimeout(timed?.timer);
  timed = null;
  draw();
}

function draw() {
  const text = timed?.text ?? held;
  if (notice.textContent === text) return;
  notice.textContent = text;
  notice.popover = null;
  // Only a popover can lie above an open dialog.
  if (text && document.querySelector("dialog") && notice.showPopover) {
    notice.popover = "manual";
    notice.showPopover();
  }
}
