// Chromium sends a download link straight to the network, past the service worker. A fetch is served
// from the copy, so a print kit is fetched first, and then downloaded from memory.

import { Refusal } from "../api/refusal.js";
import { download } from "../lib/download.js";

addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a[download]");
  const isOurs = link instanceof HTMLAnchorElement && link.href.startsWith(location.origin);
  if (!isOurs || event.defaultPrevented || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok) throw Refusal.of("offline.no_kit");
  download(await response.blob(), link.download);
});
