// What is said outside any screen: to a screen reader, or in the strip at the foot of the page.

import { h } from "./dom.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const ANNOUNCEMENTS_KEPT = 12;
const NOTICE_MS = 7000;

let noticeTimer = 0;

/** @param {string} text */
export function announce(text) {
  announcer.append(h("p", {}, text));
  while (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
}

export function forgetAnnouncements() {
  announcer.replaceChildren();
}

/** Shows the text until it is replaced. An empty one hides the strip. @param {string} text */
export function holdNotice(text) {
  clearTimeout(noticeTimer);
  if (notice.textContent !== text) notice.textContent = text;
}

/** @param {string} text */
export function showNotice(text) {
  holdNotice(text);
  noticeTimer = window.setTimeout(() => holdNotice(""), NOTICE_MS);
}
