// What has been chosen about a print kit, and the addresses of the files that it makes.

import { language, t } from "../../lib/words.js";

/** @import { App } from "../../types.js" */

/** The first of each is the default. */
export const WORDS = {
  paper: ["a4", "letter"],
  size: ["mini", "pocket"],
  low_ink: ["false", "true"],
  backs: ["duplex", "fold", "none"],
};

/** @type {Record<string, {initial: number, min: number, max: number, isWhole?: boolean}>} */
export const NUMBERS = {
  offset_x: { initial: 0, min: -5, max: 5 },
  offset_y: { initial: 0, min: -5, max: 5 },
  thickness: { initial: 0.3, min: 0.1, max: 0.5 },
  seed: { initial: 1, min: 0, max: 999_999, isWhole: true },
};

export class Kit {
  /**
   * @param {Pick<App, "storage" | "transport" | "changed">} app
   * @param {string} usualPaper where the player lives
   */
  constructor(app, usualPaper) {
    this.app = app;
    this.usualPaper = usualPaper;
  }

  /** As the fields hold them. @returns {Record<string, string>} */
  get chosen() {
    return {
      ...Object.fromEntries(Object.entries(WORDS).map(([name, [first]]) => [name, first])),
      ...Object.fromEntries(
        Object.entries(NUMBERS).map(([name, { initial }]) => [name, `${initial}`]),
      ),
      language: language(),
      paper: this.usualPaper,
      ...this.app.storage.recall("print", {}),
    };
  }

  /**
   * @param {string} name
   * @param {string | undefined} value
   */
  choose(name, value) {
    const { storage, changed } = this.app;
    storage.remember("print", { ...storage.recall("print", {}), [name]: value });
    changed();
  }

  /** The offsets belong to the printer, so they are kept while they do not apply. @param {string} name */
  applies(name) {
    return !name.startsWith("offset") || this.chosen.backs === "duplex";
  }

  /** The first number that is wrong, if any is. */
  get problem() {
    if (this.app.transport.readyKits) return null;
    for (const [name, { min, max, isWhole }] of Object.entries(NUMBERS)) {
      const value = Number.parseFloat(this.chosen[name]);
      const isRight = value >= min && value <= max && (!isWhole || Number.isInteger(value));
      if (isRight || !this.applies(name)) continue;
      const code = isWhole ? "print.needs_whole" : "print.needs_number";
      return { name, message: t(code, { what: t(`print.${name}`), min, max }) };
    }
    return null;
  }

  /**
   * @param {string} file
   * @param {string} rules
   */
  addressOf(file, rules) {
    const { chosen } = this;
    const { readyKits } = this.app.transport;
    if (readyKits) return `${readyKits}${chosen.language}-${chosen.paper}/${file}`;
    // A field may hold a number as "1e3", which the server does not read.
    const plain = Object.entries(chosen).map(([name, value]) => [
      name,
      name in NUMBERS ? `${Number(value)}` : value,
    ]);
    return `api/v1/kit/${file}?${new URLSearchParams([...plain.filter(([name]) => this.applies(name)), ["rules", rules]])}`;
  }
}
