// Downloads Pyodide and starts it, in a worker, with the game's packages in place.

/** @import { Places } from "./edition.js" */

/** The game has no use for a random hash seed, and a snapshot would keep one for good. */
const ENVIRONMENT = { PYTHONHASHSEED: "0" };

/**
 * Tells the page the share that has been downloaded, and then "starting".
 * @param {Places} places
 * @param {{_makeSnapshot?: boolean, _loadSnapshot?: Promise<ArrayBuffer>}} [options] Pyodide's own
 */
export async function startPython({ game, pyodide, sizes, cache }, options = {}) {
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    postMessage(Math.min(1, loaded / (sizes["runtime.wasm"] + sizes["library.zip"])));
  };
  const bytesOf = async (/** @type {string} */ url) =>
    (await download(url, cache, count)).arrayBuffer();
  const [loader, runtime, wasm, library, packages, contents] = await Promise.all([
    import(`${pyodide}loader.js`),
    import(`${pyodide}runtime.js`),
    download(`${pyodide}runtime.wasm`, cache, count).then(compile),
    bytesOf(`${pyodide}library.zip`),
    bytesOf(`${pyodide}packages.json`),
    options._loadSnapshot ?? bytesOf(`${game}python.zip`),
  ]);
  postMessage("starting");

  /** A snapshot may be larger than a new memory, which Pyodide does not allow for. */
  const createPyodideModule = async (/** @type {object} */ settings) => {
    const module = await runtime.default(settings);
    if (options._loadSnapshot && contents.byteLength > module.HEAP8.length) {
      module.growMemory(contents.byteLength);
    }
    return module;
  };
  const python = await withFiles(wasm, library, () =>
    loader.loadPyodide({
      ...options,
      indexURL: pyodide,
      env: { ...ENVIRONMENT },
      lockFileContents: new TextDecoder().decode(packages),
      createPyodideModule,
    }),
  );
  if (!options._loadSnapshot) python.unpackArchive(contents, "zip");
  return python;
}

/**
 * Pyodide would fetch these two itself, but it tells of no progress, and hangs if one is bad.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function withFiles(module, library, load) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    self.onunhandledrejection = ({ reason }) => reject(reason);
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    self.onunhandledrejection = null;
  });
}

/** Compiles it as it arrives. Many hosts do not know its type. @param {Response} response */
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
}

/**
 * It looks in the cache itself, since Firefox, when offline, refuses a worker's fetch before the
 * service worker sees it.
 * @param {string} url
 * @param {string} cacheName
 * @param {(bytes: number) => void} count
 */
async function download(url, cacheName, count) {
  const kept = await cached(url, cacheName);
  if (kept) {
    count(Number(kept.headers.get("Content-Length")));
    return kept;
  }
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} is missing`);
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter));
}

/**
 * @param {string} url
 * @param {string} cacheName
 */
async function cached(url, cacheName) {
  try {
    return await caches.match(url, { cacheName });
  } catch {
    return undefined; // storage is blocked
  }
}
