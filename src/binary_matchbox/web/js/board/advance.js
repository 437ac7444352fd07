// Plays one move out on a board: the special is lifted, the cards fly, and the next card is drawn.

import { find, wait } from "../dom.js";
import { announce } from "../notices.js";
import { placesOf } from "../pictures.js";
import { flourish, fly } from "./motion.js";
import { inFull } from "./narration.js";

/** @import { Frame, Move } from "protocol" */
/** @import { Board } from "./board.js" */
/** @import { Seat } from "../types.js" */

/** Milliseconds. A rival's move is slow enough to follow, and your own does not keep you waiting. */
const PACE = { own: 260, rival: 620, draw: 280, thinking: 320 };
const BOW = 0.8; // so that two swapped cards pass each other

/**
 * @param {Board} board
 * @param {Frame} next the frame that follows the one on the board
 */
export async function advance(board, next) {
  const { move } = next;
  if (!move) return board.show(next);
  const isOwn = move.seat === board.holder;
  const pace = isOwn ? PACE.own : PACE.rival;
  if (board.holder && !isOwn) await wait(PACE.thinking);
  if (move.special) await flourish(board.part(move.special), pace);

  const starts = startingPoints(board, move);
  const drawer = next.drew ? next.to_move : null;
  board.show(drawer ? beforeTheDraw(next, drawer) : next);
  announce(inFull(next, board.players));
  const bow = move.special ? BOW : 0;
  await Promise.all([...starts].map(([key, from]) => fly(board.part(key), from, pace, bow)));

  if (drawer) {
    board.show(next);
    await fly(lastCardOf(board, drawer), boxOf(board.part("deck")), PACE.draw);
  }
}

/**
 * Each card that the move shifts, by the key that it will have, and where it is now.
 * @param {Board} board
 * @param {Move} move
 */
function startingPoints(board, { kind, seat, end, cards }) {
  if (kind !== "place") {
    return new Map(cards.map((key, index) => [key, boxOf(board.part(cards[1 - index]))]));
  }
  const pushed = end === "R" ? placesOf(board.frame.rows[seat]) : [];
  const starts = new Map(
    pushed.map((place) => [`${seat}${2 * place}`, boxOf(board.part(`${seat}${place}`))]),
  );
  starts.set(cards[0], board.releasedAt ?? boxOf(lastCardOf(board, seat)));
  board.releasedAt = undefined;
  return starts;
}

/** @type {(frame: Frame, seat: Seat) => Frame} */
const beforeTheDraw = (frame, seat) => ({
  ...frame,
  hands: { ...frame.hands, [seat]: frame.hands[seat].slice(0, -1) },
  deck: frame.deck + 1,
});

/** @type {(board: Board, seat: Seat) => HTMLElement | null} */
const lastCardOf = (board, seat) =>
  find(
    board.element,
    `${seat === board.holder ? ".hand" : `[data-hand=${seat}]`} .card:last-child`,
  );

/** @type {(element: HTMLElement | null) => DOMRect | undefined} */
const boxOf = (element) => element?.getBoundingClientRect();
