// Who is at a table: what to call them, which is "you", and on which side each sits.

import { hasMessage, isolated, t } from "../lib/words.js";

/** @import { Level, Summary } from "protocol" */
/** @import { BySeat, Seat } from "../types.js" */

/** @type {Seat[]} */
export const SEATS = ["A", "B"];

/** @type {(seat: Seat) => Seat} */
export const rivalOf = (seat) => (seat === "A" ? "B" : "A");

export class Players {
  /**
   * @param {BySeat<string>} given
   * @param {Seat | null} [you]
   * @param {Level | null} [level] of the computer, which is B
   */
  constructor(given, you = null, level = null) {
    this.given = given;
    this.you = you;
    this.level = level;
    /** The seat at the foot of the screen, which is red. @type {Seat} */
    this.near = you ?? "A";
    this.far = rivalOf(this.near);
  }

  /**
   * @param {Pick<Summary, "names" | "level"> & Partial<Pick<Summary, "online">>} summary
   * @param {Seat | null} [seat] the one held here, in a match between two devices
   */
  static at({ names, level, online }, seat = null) {
    return new Players(names, level && !online ? "A" : seat, level);
  }

  /** Those of a puzzle. */
  static youAndRival() {
    return new Players({ A: "", B: "" }, "A");
  }

  /** @param {Seat} seat */
  name(seat) {
    if (this.level && seat === "B") return t(`rival.${this.level}`);
    if (this.given[seat]) return isolated(this.given[seat]);
    if (!this.you) return t("game.player", { letter: seat });
    return t(seat === this.you ? "game.you" : "web.rival");
  }

  /** The attributes that give an element its seat's colour. @param {Seat} seat */
  marks(seat) {
    return { "data-seat": seat, "data-side": seat === this.near ? "near" : "far" };
  }

  /**
   * A message about a seat, or spoken to it where there is such a form.
   * @param {string} code
   * @param {Seat} seat
   * @param {Record<string, unknown>} [params]
   */
  say(code, seat, params = {}) {
    const direct = seat === this.you && hasMessage(`${code}.you`);
    return t(direct ? `${code}.you` : code, { seat: this.name(seat), ...params });
  }
}
