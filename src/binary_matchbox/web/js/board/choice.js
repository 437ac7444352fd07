// A move as it is being put together. It only narrows down the list that the table sent.

/** @import { Bar, Choices, Move, Special } from "protocol" */

/** @typedef {{end: "L" | "R", move?: Move, barred?: Bar}} End */

export class Choice {
  /**
   * @param {Choices} choices
   * @param {string} hand
   */
  constructor({ moves, barred }, hand) {
    this.moves = moves;
    this.barred = barred;
    this.hand = hand;
    this.seat = moves[0].seat;
    this.pass = moves.find((move) => move.kind === "pass");
    /** Which card of the hand is picked. With only one digit there is nothing to choose. */
    this.picked = !this.pass && new Set(hand).size === 1 ? 0 : -1;
    /** @type {Special | ""} */
    this.special = "";
    /** @type {string[]} */
    this.cards = [];
  }

  get digit() {
    return this.hand[this.picked] ?? "";
  }

  /** Where the picked card may go, and where it may not. @returns {End[]} */
  get ends() {
    return /** @type {const} */ (["L", "R"])
      .map((end) => ({
        end,
        move: this.moves.find((move) => move.end === end && move.digit === this.digit),
        barred: this.barred[end + this.digit],
      }))
      .filter(({ move, barred }) => move || barred);
  }

  /** @param {Special} special */
  toggleSpecial(special) {
    this.special = special === this.special ? "" : special;
    this.cards = [];
  }

  /** Picks a card for the special, or puts it back. @param {string} card */
  toggleCard(card) {
    if (this.cards.includes(card)) this.cards = this.cards.filter((other) => other !== card);
    else this.cards = this.swap?.cards.includes(card) ? [] : [...this.cards, card];
  }

  get #swaps() {
    return this.moves.filter(
      (move) =>
        move.special === this.special && this.cards.every((card) => move.cards.includes(card)),
    );
  }

  /** The cards that can still be part of the swap. */
  get litCards() {
    return this.#swaps.flatMap((move) => move.cards);
  }

  /** The swap, once the picked cards leave only one. */
  get swap() {
    return this.cards.length && this.#swaps.length === 1 ? this.#swaps[0] : undefined;
  }
}
