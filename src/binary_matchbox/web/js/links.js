// The addresses of matches. A seat's token is in the fragment, which no request carries.

import { keepTicket } from "./memory.js";
import { table } from "./table.js";

/** @import { Setup, Ticket } from "./types.js" */

/**
 * @param {Ticket} ticket
 * @param {"match" | "moves"} [screen]
 */
export function linkTo({ id, tokens }, screen = "match") {
  return `#/${screen}/${id}/${Object.values(tokens).join("/")}`;
}

/**
 * @param {string[]} path
 * @returns {Ticket}
 */
export function ticketFrom([id, A, B]) {
  return { id, tokens: B ? { A, B } : { A } };
}

let isStarting = false;

/** Starts a match and, unless the player has left, goes to it. A double tap starts one. @param {Setup} setup */
export async function startMatch(setup) {
  if (isStarting) return;
  isStarting = true;
  try {
    const from = location.hash;
    const ticket = await table.start(setup);
    keepTicket(ticket);
    if (location.hash === from) location.hash = linkTo(ticket);
  } finally {
    isStarting = false;
  }
}

/** @param {Ticket} ticket */
export async function downloadRecord({ id, tokens }) {
  const record = new Blob([await table.record(id, tokens.A)], { type: "text/plain" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(record);
  link.download = `binary-matchbox-${id}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
