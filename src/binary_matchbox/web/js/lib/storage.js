// What the browser remembers, as JSON. What it will not store is held for the visit.

const PREFIX = "binary-matchbox/1/";

/**
 * Dispatches "unstored" when a value could not be stored, "stored" when such a one now has been,
 * "elsewhere" when another tab or the profile writes, and "settings" when the profile's have come.
 */
export class Storage extends EventTarget {
  #backing;

  /**
   * @param {() => Pick<globalThis.Storage, "getItem" | "setItem" | "removeItem">} backing even reaching it may throw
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

  /**
   * Stores all of these or none. It gives what takes them back, or null if they were refused.
   * @param {Record<string, unknown>} values
   */
  rememberAll(values) {
    /** @type {[string, string | null][]} */
    const before = [];
    const undo = () => {
      for (const [name, text] of before.toReversed()) {
        if (text === null) this.#backing().removeItem(name);
        else this.#backing().setItem(name, text);
      }
    };
    if (Object.keys(values).some((key) => key in this.unstored)) return null;
    try {
      for (const [key, value] of Object.entries(values)) {
        const text = this.#backing().getItem(PREFIX + key);
        this.#backing().setItem(PREFIX + key, JSON.stringify(value));
        before.push([PREFIX + key, text]);
      }
      return undo;
    } catch {
      undo();
      return null;
    }
  }

  /** Whether closing the page would lose anything. */
  get isLossy() {
    return Object.keys(this.unstored).length > 0;
  }
}
