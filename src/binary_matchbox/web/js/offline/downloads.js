// Chromium sends a download link straight to the network, past the service worker. A fetch is served
// from the copy, so a print kit is fetched first, and then downloaded from memory.

import { h } from "../dom.js";

const KEPT_MS = 60_000;

addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a[download]");
  const isOurs = link instanceof HTMLAnchorElement && link.href.startsWith(location.origin);
  if (!isOurs || event.defaultPrevented || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const href = URL.createObjectURL(await (await fetch(link.href)).blob());
  h("a", { href, download: link.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
});
