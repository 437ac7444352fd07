// What is on a table, and the move that a player is putting together there.

import { t } from "../lib/words.js";
import { spelt } from "../ui/rows.js";
import { isOn } from "../ui/settings.js";
import { Choice } from "./choice.js";
import { inFull } from "./narration.js";
import { preview } from "./preview.js";

/** @import { Bar, Choices, Frame, Move } from "protocol" */
/** @import { Cue } from "../lib/sound.js" */
/** @import { App, Seat } from "../types.js" */
/** @import { Players } from "../ui/players.js" */

export class Board {
  /** Whose hand is held at the bottom. @type {Seat | null} */
  holder = null;
  /** In a replay. Otherwise every hand but the holder's is face down, even if it is known. */
  showsEveryHand = false;
  /** @type {Choice | null} */
  choice = null;
  /** The answer to a tap that did nothing else. @type {(Bar & {isRefusal: boolean}) | null} */
  remark = null;
  /** How the frame came to be here, for the cards to fly. @type {{move: Move | null, draws: boolean} | null} */
  arrival = null;
  /** A move that is on the table before the game has answered it. @type {Move | null} */
  previewed = null;
  /** Whether a player who is learning binary reads the rows here. At a match, a setting says. */
  isForReading = () => false;
  /** The last row that each has read. @type {Partial<Record<Seat, string>>} */
  read = {};
  /** @type {(move: Move) => unknown} */
  #onMove = () => {};

  /**
   * @param {Pick<App, "changed" | "cue" | "notices" | "storage">} app
   * @param {Players} players
   * @param {Frame} frame
   */
  constructor(app, players, frame) {
    this.app = app;
    this.players = players;
    this.frame = frame;
  }

  get showsSums() {
    return isOn(this.app, "sums") && !this.isForReading();
  }

  /** A row that was read shows its score until it changes. @param {Seat} seat */
  showsScoreOf(seat) {
    return this.isForReading() ? this.read[seat] === this.frame.rows[seat] : this.showsSums;
  }

  /** Lays a frame out at once. @param {Frame} frame */
  show(frame) {
    if (frame !== this.frame) this.arrival = null;
    this.frame = frame;
    this.choice = this.remark = this.previewed = null;
    this.app.changed();
  }

  /** Plays out the move that leads to this frame, unless it is on the table already. @param {Frame} next */
  advance(next) {
    const move = next.move?.notation === this.previewed?.notation ? null : next.move;
    this.show(next);
    this.arrival = { move, draws: next.drew };
    if (!move) return;
    this.app.cue(cueOf(move, next));
    this.app.notices.announce(inFull(next, this.players, this.showsSums));
  }

  /** Plays a move out without waiting for the game's answer. @param {Move} move */
  preview(move) {
    if (this.previewed) return;
    this.advance(preview(this.frame, move));
    this.previewed = move;
  }

  /**
   * Lets the holder choose a move.
   * @param {Choices} choices
   * @param {(move: Move) => unknown} onMove
   */
  offer(choices, onMove) {
    const hand = this.frame.hands[choices.moves[0].seat];
    this.choice = new Choice(choices, hand);
    this.#onMove = onMove;
    this.app.notices.announce(t("web.your_hand", { cards: spelt(hand) }));
  }

  // What a tap on each thing does

  /** @param {number} index */
  pickFromHand(index) {
    if (!this.choice || this.choice.pass) return;
    this.choice.picked = index;
    this.#picked();
  }

  /** @param {string} side */
  pickEnd(side) {
    const ends = this.choice?.ends ?? [];
    const end = ends.find(({ end }) => end === side) ?? (ends.length === 1 ? ends[0] : undefined);
    if (end?.move) this.play(end.move);
    else if (end?.barred) this.#refuse(end.barred);
  }

  /** @param {import("protocol").Special} special */
  pickSpecial(special) {
    const { choice } = this;
    if (!this.frame.specials[special]) {
      this.#refuse({ code: "illegal.special_used", params: { special } });
    } else if (!choice?.pass) {
      this.remark = { code: `web.about.${special}`, params: { special }, isRefusal: false };
      this.app.changed();
    } else if (choice.barred[special]) {
      this.#refuse(choice.barred[special]);
    } else {
      choice.toggleSpecial(special);
      this.#picked();
    }
  }

  /** @param {string} card */
  pickCard(card) {
    this.choice?.toggleCard(card);
    this.#picked();
  }

  /** @param {Move} move */
  play(move) {
    if (!this.choice) return;
    this.show(this.frame);
    this.#onMove(move);
  }

  /** @param {string} key */
  pressKey(key) {
    const { choice } = this;
    const side = { ArrowLeft: "L", ArrowRight: "R" }[key];
    if (!choice) return false;
    if (choice.hand.includes(key)) this.pickFromHand(choice.hand.indexOf(key));
    else if (side && choice.digit) this.pickEnd(side);
    else if (key === "Escape" && choice.special) this.pickSpecial(choice.special);
    else return false;
    return true;
  }

  #picked() {
    this.remark = null;
    this.app.cue("pick");
    this.app.changed();
  }

  /** @param {Bar} bar */
  #refuse(bar) {
    this.remark = { ...bar, isRefusal: true };
    this.app.cue("refusal");
    this.app.changed();
  }
}

/** Whether the move pushed a row that had something to double. @param {Move} move */
export function doubles({ end, scores, seat }) {
  return end === "R" && scores[seat] > 1;
}

/**
 * @param {Move} move
 * @param {Frame} frame the one that it led to
 * @returns {Cue}
 */
function cueOf(move, { rows, turns }) {
  if (move.kind !== "place") return move.kind;
  if (rows[move.seat].length === turns) return "lastCard";
  return doubles(move) ? "doubling" : "card";
}
