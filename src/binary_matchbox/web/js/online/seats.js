// The seats that this browser holds at matches between two devices.

import { recall, remember } from "../memory.js";
import { t } from "../words.js";

/** @import { Summary } from "protocol" */
/** @import { Seat } from "../types.js" */

/** @typedef {{id: string, seat: Seat, token: string}} Held */

/** From the one used last. @returns {Held[]} */
export function heldSeats() {
  return recall("seats", []);
}

/**
 * One browser may hold both.
 * @param {string} id
 * @param {string} [seat]
 */
export function heldAt(id, seat) {
  return heldSeats().find((held) => held.id === id && (!seat || held.seat === seat));
}

/** @param {Held} held */
export function holdSeat(held) {
  const others = heldSeats().filter(({ id, seat }) => id !== held.id || seat !== held.seat);
  remember("seats", [held, ...others]);
}

/**
 * A rematch has the same seats and tokens.
 * @param {string} id
 * @param {string} rematch
 */
export function carrySeats(id, rematch) {
  for (const held of heldSeats()) {
    if (held.id === id && !heldAt(rematch, held.seat)) holdSeat({ ...held, id: rematch });
  }
}

/**
 * What the rival is waiting for from this seat, if anything.
 * @param {Seat | null} seat
 * @param {Summary} summary
 */
export function wantedOf(seat, { to_move, online }) {
  if (!seat || !online || online.waiting || online.rematch) return "";
  if (online.rematch_by && online.rematch_by !== seat) return t("web.rematch");
  return to_move === seat ? t("online.your_move") : "";
}

/**
 * The invitation; or, with a seat, where its holder plays. Neither has a secret in it, so a player
 * who copies the address bar gives no seat away.
 * @param {string} id
 * @param {Seat | null} [seat]
 */
export function friendLink(id, seat) {
  return ["#/friend", id, seat].filter(Boolean).join("/");
}
