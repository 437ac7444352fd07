// Moves between addresses, and keeps the player's place at each entry of the tab's history.

/** @import { Storage } from "./storage.js" */

/**
 * What is known of an entry of the history.
 * @typedef {{key: number, from: string | null}} Entry
 */

const PLACES_KEPT = 40;

/** Dispatches "leave" and then "arrive" whenever a screen is to be opened. */
export class Router extends EventTarget {
  /** @type {Entry} */
  #entry = { key: 0, from: null };
  /** @type {string | null} */
  #address = null;
  #isReplacing = false;
  #browser;
  #tab;

  /**
   * @param {Pick<Window, "history" | "location">} browser
   * @param {Storage} tab
   */
  constructor(browser, tab) {
    super();
    this.#browser = browser;
    this.#tab = tab;
  }

  /** `#/rules/score?rules=quick` has the name "rules", the path ["score"] and a query. */
  get route() {
    const [path, query] = this.#browser.location.hash.split("?");
    const [name = "", ...rest] = path.match(/[\w-]+/g) ?? [];
    return { name, path: rest, query: new URLSearchParams(query) };
  }

  /** To be called at the start, and whenever the address has changed. */
  arrive() {
    const { history, location } = this.#browser;
    if (this.#address !== null) this.dispatchEvent(new Event("leave"));
    const from = this.#isReplacing ? this.#entry.from : this.#address;
    this.#entry = history.state?.entry ?? { key: Math.random(), from };
    [this.#address, this.#isReplacing] = [location.hash || "#/", false];
    this.carry({ entry: this.#entry });
    this.dispatchEvent(new Event("arrive"));
  }

  /** @param {string} address */
  go(address) {
    this.#browser.location.hash = address;
  }

  /** Goes there, and leaves no step in the history. @param {string} address */
  replace(address) {
    this.#isReplacing = true;
    this.#browser.history.replaceState(null, "", address);
    this.arrive();
  }

  /** Changes the address of the screen that is open. @param {string} address */
  rename(address) {
    this.#address = address;
    this.#browser.history.replaceState(this.#browser.history.state, "", address);
  }

  /** Steps back if the player came from that screen, so that it is as they left it. @param {string} address */
  returnTo(address) {
    if (this.from === address) this.#browser.history.back();
    else this.go(address);
  }

  /** The address that the player came from, if it was one of ours. */
  get from() {
    return this.#entry.from;
  }

  /** Keeps values in the history itself, where even blocked storage leaves them. @param {object} values */
  carry(values) {
    const { history } = this.#browser;
    try {
      history.replaceState({ ...history.state, ...values }, "");
    } catch {
      // Safari refuses more than a hundred of these in a few seconds.
    }
  }

  /**
   * Something about this entry, such as how far it was scrolled. It survives Back and a reload.
   * @template T
   * @param {string} name
   * @param {T} otherwise
   * @returns {T}
   */
  recall(name, otherwise) {
    return /** @type {T} */ (this.#places().get(this.#entry.key)?.[name]) ?? otherwise;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  remember(name, value) {
    const [places, { key }] = [this.#places(), this.#entry];
    const place = { ...places.get(key), [name]: value };
    places.delete(key);
    this.#tab.remember("places", [...places.set(key, place)].slice(-PLACES_KEPT));
  }

  /** @returns {Map<number, Record<string, unknown>>} */
  #places() {
    return new Map(this.#tab.recall("places", []));
  }
}
