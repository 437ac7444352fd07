// What the build wrote into the page.

/**
 * @typedef {object} Edition
 * @property {{game: string, pyodide: string, families: string, kits: string}} folders
 * @property {string | null} friendLink
 * @property {Record<string, number>} sizes of the large downloads, for the progress bar
 * @property {string} snapshot where a browser keeps its own. It names the game and Pyodide.
 *
 * @typedef {ReturnType<typeof placesOf>} Places
 */

/** As it was written, which also tells one build from another. */
export const editionText = `${document.querySelector("[name=edition]")?.getAttribute("content")}`;

/** @type {Edition} */
export const edition = JSON.parse(editionText);

/** @param {string} path from the top of the site */
function urlOf(path) {
  return new URL(path, location.href).href;
}

const policy = Reflect.get(window, "trustedTypes")?.createPolicy("workers", {
  createScriptURL: urlOf,
});

/** The content-security policy starts a worker only from an address made here. @param {string} path */
export function workerUrl(path) {
  return /** @type {string} */ (policy?.createScriptURL(path) ?? urlOf(path));
}

/** Sites on one host share their storage, so each has a cache of its own. */
const CACHE = `binary-matchbox ${urlOf("./")}`;

/** What a worker needs to know of a build. @param {Edition} build */
export function placesOf({ folders, sizes, snapshot }) {
  const [game, pyodide] = [urlOf(folders.game), urlOf(folders.pyodide)];
  return { game, pyodide, sizes, snapshot: urlOf(snapshot), cache: CACHE };
}

// The service worker keeps a folder for as long as any page holds its lock, however old its build.
for (const folder of Object.values(edition.folders)) {
  navigator.locks
    ?.request(urlOf(folder), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {}); // storage is blocked, so there is no copy either
}
