// Keeps a whole copy of the site, and serves it. The build fills in BUILD, and puts this at the top.
//
// A new build takes over as soon as all of it is here. That disturbs no open page, because a file's
// address changes with its contents, and the folders that open pages use are kept too.

/**
 * @typedef {object} Build
 * @property {string} edition
 * @property {string} page
 * @property {string} manifest
 * @property {Record<string, string>} hashes of every file
 * @property {string[]} extras the folders that playing does not need
 */

/** @type {Build} */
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
const SNAPSHOT = scope + JSON.parse(BUILD.edition).snapshot;

/** A download is given up when nothing has come for this long, however slow it may be otherwise. */
const SILENCE_MS = 20_000;
/** No more than a browser sends at once, or one that is only queued would seem to have stalled. */
const AT_ONCE = 6;
/** How long the extras may hold up the news that the game is ready. */
const EXTRAS_MS = 5000;

const isExtra = (/** @type {string} */ path) => BUILD.extras.includes(folderOf(path));
const NEEDED = Object.keys(BUILD.hashes).filter((path) => !isExtra(path));
const EXTRAS = Object.keys(BUILD.hashes).filter(isExtra);

/** The downloads that are under way, which pages that ask meanwhile share. */
const running = /** @type {Map<string[], Promise<boolean>>} */ (new Map());

/** These two come from here, since a host may add to a page, or redirect from its address. */
const TOP_FILES = new Map([
  ["", [BUILD.page, "text/html; charset=utf-8"]],
  ["index.html", [BUILD.page, "text/html; charset=utf-8"]],
  ["manifest.webmanifest", [BUILD.manifest, "application/manifest+json"]],
]);

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles().finally(() => worker.clients.claim()));
});

// A browser may clear a cache and leave its worker, so a page asks before it says that it is ready.
worker.addEventListener("message", (event) => {
  const tell = (/** @type {string} */ copy, hasExtras = false) =>
    event.source?.postMessage({ edition: BUILD.edition, copy, hasExtras });
  event.waitUntil(check(tell).catch(() => tell("failed")));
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
async function install() {
  if (!(await keep(NEEDED))) throw new Error("The copy is not whole");
  await worker.skipWaiting();
}

/** @param {(copy: string, hasExtras?: boolean) => void} tell */
async function check(tell) {
  if ((await missing(NEEDED)).length) {
    tell("saving");
    if (!(await keep(NEEDED))) return tell("failed");
  }
  const timer = setTimeout(() => tell("whole"), EXTRAS_MS);
  const hasExtras = await keep(EXTRAS).catch(() => false);
  clearTimeout(timer);
  tell("whole", hasExtras);
}

/** @param {string[]} paths */
async function missing(paths) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return paths.filter((path) => !kept.has(scope + path));
}

/** Downloads those that are missing, and says whether all are here now. @param {string[]} paths */
function keep(paths) {
  const work = running.get(paths) ?? downloadAll(paths).finally(() => running.delete(paths));
  running.set(paths, work);
  return work;
}

/** Each file is kept as it comes, so the next try goes on from there. @param {string[]} paths */
async function downloadAll(paths) {
  const queue = await missing(paths);
  let isWhole = true;
  const work = async () => {
    for (let path = queue.shift(); path; path = queue.shift()) {
      try {
        await keepFile(path);
      } catch {
        isWhole = false;
        // On a dead network, trying every file would put off the bad news for minutes.
        if (!isExtra(path)) queue.length = 0;
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return isWhole;
}

/** @param {string} path */
async function keepFile(path) {
  // The browser's own cache may hold an error, or a hotel's page, in the file's place.
  const response = (await download(path, "force-cache")) ?? (await download(path, "reload"));
  if (!response) throw new Error(`${path} is not as it was built`);
  await (await caches.open(CACHE)).put(scope + path, response);
}

/**
 * With null, something else came. A fetch's own `integrity` would hide how far it has got.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const response = await fetch(scope + path, { cache, signal: stall.signal });
    const reader = response.body?.getReader();
    const chunks = [];
    for (let step = await reader?.read(); step?.value; step = await reader?.read()) {
      chunks.push(step.value);
      clearTimeout(timer);
      timer = watch();
    }
    const bytes = await new Blob(chunks).arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (btoa(String.fromCharCode(...hash)) !== BUILD.hashes[path]) return null;
    // A fresh response, without the headers that would tie it to one request or encoding.
    const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
    const headers = { "Content-Type": `${type}`, "Content-Length": `${bytes.byteLength}` };
    return new Response(bytes, { headers });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An open page holds a lock on each of its folders. One that is just opening has none yet, so the
 * build before is kept in any case. An old snapshot is large, and no page needs it.
 */
async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const now = [...new Set(Object.keys(BUILD.hashes).map(folderOf))];
  /** @type {string[]} */
  const before = (await (await cache.match(FOLDERS_IN_USE))?.json()) ?? [];
  const { held = [] } = await navigator.locks.query();
  const wanted = [
    ...[...now, ...before].map((folder) => `${scope}${folder}/`),
    ...held.map(({ name }) => `${name}`).filter((name) => name.startsWith(scope)),
    SNAPSHOT,
  ];
  for (const { url } of await cache.keys()) {
    if (!wanted.some((start) => url.startsWith(start))) await cache.delete(url);
  }
  await cache.put(FOLDERS_IN_USE, new Response(JSON.stringify(now)));
}

/** @param {string} path */
function folderOf(path) {
  return path.split("/")[0];
}
