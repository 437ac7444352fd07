// Keeps a whole copy of the site, and serves it. The build fills in BUILD, and puts this at the top.
//
// A new build takes over as soon as all of it is here. That disturbs no open page, because a file's
// address changes with its contents, and the files of the build before are kept too.

/** @type {{edition: string, page: string, manifest: string, hashes: Record<string, string>}} */
const BUILD = JSON.parse("BUILD");

/**
 * What is used of a service worker. TypeScript's own types for one clash with those for a page.
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim: () => Promise<void>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: Task) => void) => void} addEventListener
 *
 * @typedef {object} Task
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {Request} request
 * @property {(response: Response | Promise<Response>) => void} respondWith
 * @property {MessagePort | null} source
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `binary-matchbox ${scope}`;
const FOLDERS_IN_USE = `${scope}folders-in-use`;

/** These two come from here, since a host may add to a page, or redirect from its address. */
const TOP_FILES = new Map([
  ["", [BUILD.page, "text/html; charset=utf-8"]],
  ["index.html", [BUILD.page, "text/html; charset=utf-8"]],
  ["manifest.webmanifest", [BUILD.manifest, "application/manifest+json"]],
]);

worker.addEventListener("install", (event) => {
  event.waitUntil(completeCopy().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles().finally(() => worker.clients.claim()));
});

// A browser may clear a cache and leave its worker, so a page asks before it says that it is ready.
worker.addEventListener("message", (event) => {
  const tell = (/** @type {boolean} */ isWhole) =>
    event.source?.postMessage({ edition: BUILD.edition, isWhole });
  event.waitUntil(
    completeCopy().then(
      () => tell(true),
      () => tell(false),
    ),
  );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const [text, type] = TOP_FILES.get(path) ?? [];
  if (text) {
    event.respondWith(new Response(text, { headers: { "Content-Type": type } }));
  } else {
    const kept = caches.match(scope + path, { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});

/** Fails unless every file is as it was built, so a half-published site replaces nothing. */
async function completeCopy() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(BUILD.hashes).filter((path) => !kept.has(scope + path));
  await Promise.all(
    missing.map(async (path) => {
      const get = (/** @type {RequestCache} */ mode) =>
        fetch(scope + path, { integrity: `sha256-${BUILD.hashes[path]}`, cache: mode });
      const response = await get("force-cache").catch(() => get("reload"));
      // A fresh response, without the headers that would tie it to one request or encoding.
      const headers = { "Content-Type": `${response.headers.get("Content-Type")}` };
      await cache.put(scope + path, new Response(response.body, { headers }));
    }),
  );
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const folderOf = (/** @type {string} */ path) => path.split("/")[0];
  const now = [...new Set(Object.keys(BUILD.hashes).map(folderOf))];
  const before = (await (await cache.match(FOLDERS_IN_USE))?.json()) ?? [];
  const wanted = new Set([...now, ...before]);
  for (const { url } of await cache.keys()) {
    if (!wanted.has(folderOf(url.slice(scope.length)))) await cache.delete(url);
  }
  await cache.put(FOLDERS_IN_USE, new Response(JSON.stringify(now)));
}
