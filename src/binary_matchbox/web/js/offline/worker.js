// Starts Python, with the game's own packages, and passes it the page's requests.

/** @typedef {{game: string, pyodide: string, sizes: Record<string, number>, cache: string}} Places */

const COMPILED = "compiled.zip";

self.onmessage = async (/** @type {MessageEvent<Places>} */ { data: places }) => {
  try {
    const compiled = await cached(places.pyodide + COMPILED, places.cache);
    const python = await startPython(places, compiled);
    const { answer } = python.pyimport("binary_matchbox.offline.engine");
    self.onmessage = ({ data, ports: [port] }) => {
      try {
        port.postMessage(answer(...data, (/** @type {number} */ done) => port.postMessage(done)));
      } catch (error) {
        port.postMessage(JSON.stringify({ fault: `${error}` }));
      }
    };
    postMessage("ready");
    if (!compiled) compileLibrary(python, places).catch(console.warn);
  } catch (error) {
    console.warn(error);
    postMessage("failed");
  }
};

/**
 * @param {Places} places
 * @param {Response} [compiled] what `compileLibrary` left on an earlier visit
 */
async function startPython({ game, pyodide, sizes, cache }, compiled) {
  const total = sizes["runtime.wasm"] + (compiled ? 0 : sizes["library.zip"]);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    postMessage(loaded / total);
  };
  const [loader, runtime, wasm, library, packages, code] = await Promise.all([
    import(`${pyodide}loader.js`),
    import(`${pyodide}runtime.js`),
    download(`${pyodide}runtime.wasm`, cache, count),
    compiled?.arrayBuffer() ?? download(`${pyodide}library.zip`, cache, count),
    download(`${pyodide}packages.json`, cache),
    download(`${game}python.zip`, cache),
  ]);
  // Pyodide would fetch these two itself, but it tells of no progress, and hangs if one is bad.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser cannot run Pyodide");
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const python = await loader.loadPyodide({
    indexURL: pyodide,
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(packages),
  });
  Reflect.set(self, "fetch", null); // which lets go of their bytes
  python.unpackArchive(code, "zip");
  return python;
}

/**
 * It looks in the cache itself, since Firefox, when offline, refuses a worker's fetch before the
 * service worker sees it.
 * @param {string} url
 * @param {string} cache
 * @param {(bytes: number) => void} [count]
 */
async function download(url, cache, count) {
  const { ok, body } = (await cached(url, cache)) ?? (await fetch(url));
  if (!ok || !body) throw new Error(`${url} is missing`);
  const counter = new TransformStream({
    transform(chunk, output) {
      count?.(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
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

/**
 * See `offline/bytecode.py`.
 * @param {Awaited<ReturnType<typeof startPython>>} python
 * @param {Places} places
 */
async function compileLibrary(python, { pyodide, cache }) {
  const store = await caches.open(cache);
  const library = python.runPython("import sys; next(p for p in sys.path if p.endswith('.zip'))");
  const { add_bytecode } = python.pyimport("binary_matchbox.offline.bytecode");
  for (const _ of add_bytecode(library, COMPILED)) {
    await new Promise((resolve) => setTimeout(resolve)); // a move need not wait for all of them
  }
  await store.put(pyodide + COMPILED, new Response(python.FS.readFile(COMPILED)));
  python.FS.unlink(COMPILED);
}
