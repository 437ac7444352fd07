// The catalogue that Python reads too.

import { recall } from "./memory.js";

/** @import { BySeat, Seat } from "./types.js" */

const LANGUAGES = ["en", "es"];

/** @type {Record<string, string | string[]>} */
let catalogue = {};

/** The one chosen with the switch, or else the browser's first that we speak. */
export function language() {
  const tags = [recall("language", ""), ...navigator.languages];
  const wanted = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}

export function otherLanguage() {
  return LANGUAGES.find((code) => code !== language()) ?? "en";
}

/** @param {typeof catalogue} templates */
export function setCatalogue(templates) {
  catalogue = templates;
  document.documentElement.lang = language();
}

/**
 * A parameter named `count` chooses the plural, and one named `special` is translated too.
 * @param {string} code
 * @param {Record<string, unknown>} [params]
 * @returns {string}
 */
export function t(code, params = {}) {
  const entry = catalogue[code];
  if (entry === undefined) throw new Error(`There is no message ${code}`);
  const template = Array.isArray(entry) ? entry[params.count === 1 ? 0 : 1] : entry;
  return template.replace(/\{(\w+)\}/g, (_, name) =>
    name === "special" ? t(`special.${params[name]}`) : String(params[name]),
  );
}

/** What to call the players, and which of them is "you". */
export class Players {
  /**
   * @param {BySeat<string>} given
   * @param {boolean} againstComputer
   * @param {Seat | null} [you]
   */
  constructor(given, againstComputer, you = againstComputer ? "A" : null) {
    this.you = you;
    /** The seats as they lie on the screen, from the top. @type {[Seat, Seat]} */
    this.farAndNear = you === "B" ? ["A", "B"] : ["B", "A"];
    /** @type {BySeat<string>} */
    this.names = againstComputer
      ? { A: given.A || t("game.you"), B: given.B || t("game.computer") }
      : {
          A: given.A || t("game.player", { letter: "A" }),
          B: given.B || t("game.player", { letter: "B" }),
        };
  }

  /**
   * A message about a seat, or spoken to it where there is such a form.
   * @param {string} code
   * @param {Seat} seat
   * @param {Record<string, unknown>} [params]
   */
  say(code, seat, params = {}) {
    const direct = seat === this.you && `${code}.you` in catalogue;
    return t(direct ? `${code}.you` : code, { seat: this.names[seat], ...params });
  }
}
