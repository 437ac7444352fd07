// The addresses of matches. A seat's token is in the fragment, which no request carries.

import { today } from "./calendar.js";
import { keepTicket } from "./memory.js";
import { friendLink, heldAt } from "./online/seats.js";
import { transport } from "./transport.js";
import { Players, t } from "./words.js";

/** @import { MatchRequest, Summary } from "protocol" */
/** @import { OwnTicket } from "./types.js" */

/**
 * @param {OwnTicket} ticket
 * @param {"match" | "moves" | "review"} [screen]
 */
export function linkTo({ id, tokens }, screen = "match") {
  if (!tokens.A && screen === "match") return friendLink(id, heldAt(id)?.seat);
  return `#/${screen}/${id}/${Object.values(tokens).join("/")}`;
}

/**
 * @param {string[]} path
 * @returns {OwnTicket}
 */
export function ticketFrom([id, A = "", B]) {
  return { id, tokens: B ? { A, B } : { A } };
}

/**
 * The players of one of this browser's matches.
 * @param {string} id
 * @param {Summary} summary
 */
export function playersAt(id, { names, level, online }) {
  if (online) return new Players(names, false, heldAt(id)?.seat);
  // On screen the computer has a shorter name than in the record, in the reader's language.
  return level ? new Players({ ...names, B: "" }, true) : new Players(names, false);
}

let isStarting = false;

/** Starts a match and, unless the player has left, goes to it. A double tap starts one. @param {MatchRequest} setup */
export async function startMatch(setup) {
  if (isStarting) return;
  isStarting = true;
  try {
    const from = location.hash;
    const ticket = await transport.start({ ...withComputerNamed(setup), date: today() });
    keepTicket(ticket);
    if (location.hash === from) location.hash = linkTo(ticket);
  } finally {
    isStarting = false;
  }
}

/** So that the match's record says whom it was against. @param {MatchRequest} setup */
function withComputerNamed(setup) {
  if (!setup.level) return setup;
  const B = t("game.computer_at", { level: t(`level.${setup.level}`) });
  return { ...setup, names: { ...setup.names, B } };
}

/** @param {Summary} summary of a match on this device */
export function startRematch({ level, rules, names }) {
  return startMatch({ level, rules, names, leader: null });
}

/**
 * The rules, the lessons and the example hand on the address of the table that was left for them.
 * @param {string} screen
 * @param {string[]} cameFrom
 */
export function detourTo(screen, cameFrom) {
  return ["#", screen, ...cameFrom].join("/");
}

/** The end of such a detour. @param {string[]} cameFrom */
export function wayBack(cameFrom) {
  const href = `#/${cameFrom.join("/")}`;
  if (!cameFrom.length) return { href, label: t("web.to_play") };
  const isInvitation = href === friendLink(cameFrom[1]);
  return { href, label: t(isInvitation ? "online.back_to_invitation" : "web.back_to_match") };
}
