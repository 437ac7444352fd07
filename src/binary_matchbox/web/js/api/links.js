// The addresses of matches. A seat's token is in the fragment, which no request carries.

/** @import { Seat } from "../types.js" */
/** @import { Ticket } from "./seats.js" */

/**
 * Between two devices, the moves and the review need only what anyone may see.
 * @param {Ticket} ticket
 * @param {"match" | "moves" | "review"} [screen]
 */
export function linkTo({ id, tokens, seat }, screen = "match") {
  const isByLink = seat || !tokens.A;
  if (isByLink && screen === "match") return friendLink(id, seat);
  return ["#", screen, id, ...(isByLink ? [] : [tokens.A, tokens.B])].filter(Boolean).join("/");
}

/**
 * @param {string[]} path of such an address, after the screen's name
 * @param {import("./seats.js").Seats} seats
 * @returns {Ticket}
 */
export function ticketFrom([id = "", A, B], seats) {
  if (A) return { id, tokens: B ? { A, B } : { A } };
  return { id, tokens: {}, seat: seats.at(id)?.seat };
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

/**
 * The rules, the lessons and the example hand on the address of the screen that was left for them.
 * @param {string} screen
 * @param {string[]} cameFrom
 */
export function detourTo(screen, cameFrom) {
  return ["#", screen, ...cameFrom].join("/");
}

/**
 * @param {string} rules
 * @param {string} cameFrom an address
 */
export function linkToRules(rules, cameFrom) {
  return `#/rules/${cameFrom.slice(2)}${rules && `?${new URLSearchParams({ rules })}`}`;
}
