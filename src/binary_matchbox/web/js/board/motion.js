// What a board does besides being drawn: its cards fly, and the focus moves on to the next step.
// Cards are drawn where they end up, and then flown there from where they were.

import { Component, createRef, h, prefersCalm } from "../lib/html.js";

/** @import { Frame, Move } from "protocol" */
/** @import { Board } from "./board.js" */

/** @typedef {{frame: Frame, arrival: Board["arrival"], next: string}} Props */
/** Where each card was, by its key; and under "played", the one that has left a hand. @typedef {Map<string, DOMRect>} Boxes */
/** @typedef {{card: HTMLElement, kind: keyof typeof FLIGHT_MS, from?: DOMRect}} Flight */

const FLIGHT_MS = { slide: 300, drop: 380, swap: 650, draw: 320 };

/** @extends {Component<Props>} */
export class Motion extends Component {
  /** @type {import("preact").RefObject<HTMLElement | null>} */
  #element = createRef();

  render() {
    return h(".motion", { ref: this.#element }, this.props.children);
  }

  componentDidMount() {
    this.#focusNext();
  }

  /** @param {Props} before */
  getSnapshotBeforeUpdate(before) {
    const { frame, arrival } = this.props;
    if (frame === before.frame || !arrival || prefersCalm()) return null;
    /** @type {Boxes} */
    const boxes = new Map(
      this.#rowCards().map(([key, card]) => [key, card.getBoundingClientRect()]),
    );
    const hand = `[data-hand=${arrival.move?.seat}]`;
    const played =
      document.querySelector("[data-ghost]") ??
      this.#find(`${hand} [aria-pressed=true]`) ??
      this.#find(`${hand} .card:last-child`);
    if (played) boxes.set("played", played.getBoundingClientRect());
    return boxes;
  }

  /**
   * @param {Props} before
   * @param {unknown} _state
   * @param {Boxes | null} boxes
   */
  componentDidUpdate(before, _state, boxes) {
    if (boxes) this.#flyCards(boxes);
    if (this.props.next !== before.next) this.#focusNext();
  }

  /** @param {Boxes} boxes */
  #flyCards(boxes) {
    const { frame, arrival } = this.props;
    const move = arrival?.move;
    // A card that is still in the air is left to land, unless the move shifts it.
    const cards = this.#rowCards().filter(
      ([key, card]) => originOf(key, move) !== key || !card.getAnimations().length,
    );
    /** @type {Flight[]} */
    const flights = cards.map(([key, card]) => {
      const origin = originOf(key, move);
      const kind =
        origin === "played" ? "drop" : move?.special && origin !== key ? "swap" : "slide";
      return { card, kind, from: boxes.get(origin) };
    });
    const drawn = arrival?.draws && this.#find(`[data-hand=${frame.to_move}] .card:last-child`);
    if (drawn) {
      const from = this.#find("[data-key=deck]")?.getBoundingClientRect();
      flights.push({ card: drawn, kind: "draw", from });
    }
    // All are stopped, then all measured, then all flown, so that the page is laid out only once.
    for (const earlier of flights.flatMap(({ card }) => card.getAnimations())) earlier.cancel();
    const landings = flights.map(({ card }) => card.getBoundingClientRect());
    for (const [index, flight] of flights.entries()) fly(flight, landings[index]);
    if (move?.special) flourish(this.#find(`[data-key=${move.special}] .card`));
    if (move?.end && frame.rows[move.seat].length === frame.turns) thud(this.#find(".rows"));
  }

  /** It takes the focus from nothing outside the board. */
  #focusNext() {
    const { activeElement: focused, body } = document;
    const isFree =
      focused === body || focused?.matches("h1") || this.#element.current?.contains(focused);
    if (isFree) this.#find(this.props.next || ".board")?.focus({ preventScroll: true });
  }

  /** @returns {[string, HTMLElement][]} */
  #rowCards() {
    const cards = [...(this.#element.current?.querySelectorAll(".row .card") ?? [])];
    return cards.map((card) => [
      `${card.getAttribute("data-key")}`,
      /** @type {HTMLElement} */ (card),
    ]);
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  #find(selector) {
    return this.#element.current?.querySelector(selector) ?? null;
  }
}

/**
 * The key that a card had before the move.
 * @param {string} key
 * @param {Move | null} [move]
 */
function originOf(key, move) {
  if (!move) return key;
  const index = move.cards.indexOf(key);
  if (index >= 0) return move.special ? move.cards[1 - index] : "played";
  const isPushed = move.end === "R" && key[0] === move.seat;
  return isPushed ? `${move.seat}${Number(key.slice(1)) / 2}` : key;
}

/**
 * @param {Flight} flight
 * @param {DOMRect} to
 */
function fly({ card, kind, from }, to) {
  if (!from?.width) return;
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const distance = Math.hypot(x, y);
  if (distance < 1) return;
  const aside = (0.8 * to.width) / distance; // so that two swapped cards pass each other
  const zIndex = kind === "slide" ? 1 : 3;
  /** @type {Keyframe[]} */
  const between = {
    slide: [],
    draw: [],
    swap: [
      { translate: `${x / 2 + y * aside}px ${y / 2 - x * aside}px`, scale: 1.3, rotate: "8deg" },
    ],
    // It hangs over its place, and then comes down hard.
    drop: [
      { translate: "0 -12%", scale: 1.22, rotate: "-4deg", offset: 0.5, easing: "ease-in" },
      { translate: "0 0", scale: 0.95, rotate: "1deg", offset: 0.75 },
    ],
  }[kind];
  const start = { translate: `${x}px ${y}px`, scale: from.width / to.width, easing: "ease-out" };
  const path = [start, ...between, { translate: "0 0", scale: 1 }];
  card.animate(
    path.map((keyframe) => ({ ...keyframe, zIndex })),
    FLIGHT_MS[kind],
  );
}

/** Lifts a special for a moment, as it is used. @param {HTMLElement | null} card */
function flourish(card) {
  const lifted = { scale: 1.35, rotate: "-6deg", opacity: 1, filter: "none", zIndex: 3 };
  card?.animate([{ opacity: 1, filter: "none" }, lifted, lifted, {}], FLIGHT_MS.swap + 200);
}

/** The table shakes under a row's last card. @param {HTMLElement | null} rows */
function thud(rows) {
  const shake = [0, 5, -3, 1, 0].map((pixels) => ({ translate: `0 ${pixels}px` }));
  rows?.animate(shake, { duration: 260, delay: 0.7 * FLIGHT_MS.drop });
}
