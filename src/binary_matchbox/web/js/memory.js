// What this browser remembers: its settings, and its seats. Without storage, it lasts for the visit.

/** @import { OwnTicket } from "./types.js" */

const PREFIX = "binary-matchbox/1/";

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
    dispatchEvent(new Event("unstored"));
  }
}

/** The matches that this browser has a seat at, from the one opened last. @returns {OwnTicket[]} */
export function tickets() {
  return recall("tickets", []);
}

/** @param {OwnTicket} ticket */
export function keepTicket(ticket) {
  const all = tickets();
  const tokens = { ...all.find(({ id }) => id === ticket.id)?.tokens, ...ticket.tokens };
  remember("tickets", [{ id: ticket.id, tokens }, ...all.filter(({ id }) => id !== ticket.id)]);
}

export function showsSums() {
  return recall("sums", true);
}
