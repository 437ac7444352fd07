// What the browser remembers, as JSON. What it will not store is held for the visit.

const PREFIX = "binary-matchbox/1/";

/**
 * Dispatches "unstored" when a value could not be stored, "stored" when such a one now has been,
 * and "elsewhere" when another tab writes.
 */
export class Storage extends EventTarget {
  #backing;

  /**
   * @param {() => Pick<globalThis.Storage, "getItem" | "setItem">} backing even reaching it may throw
   * @param {Record<string, string>} [unstored] what was being held before a reload
   */
  constructor(backing, unstored = {}) {
    super();
    this.#backing = backing;
    this.unstored = unstored;
  }

  /**
   * @template T
   * @param {string} key
   * @param {T} otherwise
   * @returns {T}
   */
  recall(key, otherwise) {
    try {
      const text = this.unstored[key] ?? this.#backing().getItem(PREFIX + key);
      return JSON.parse(text ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  remember(key, value) {
    try {
      this.#backing().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      this.unstored[key] = JSON.stringify(value);
      this.dispatchEvent(new Event("unstored"));
      return;
    }
    if (key in this.unstored) {
      delete this.unstored[key];
      this.dispatchEvent(new Event("stored"));
    }
  }

  /** Whether closing the page would lose anything. */
  get isLossy() {
    return Object.keys(this.unstored).length > 0;
  }
}
