// A feature that starts a match may have its say in it. Its module is loaded only for such a match.

import { loadStyle } from "../../routes.js";

/** @import { Dialog, Seat, View } from "../../types.js" */
/** @import { Starter } from "../setup/starter.js" */
/** @import { MatchSession } from "./session.js" */

/**
 * What a feature puts in the panel at the end of its match.
 * @typedef {object} Sequel
 * @property {View} actions in place of "Play again"
 * @property {View} [part] above the final rows
 * @property {string} [title] in place of who won
 * @property {boolean} [isAlone] whether `actions` are the only ways out
 */

/**
 * @typedef {object} Patron
 * @property {() => void} [onEnd] called again at each reload and in each tab, so it must count once
 * @property {() => Sequel} [sequel]
 * @property {() => Dialog} [result] in place of the whole panel
 * @property {() => View} [banner]
 * @property {() => Dialog | null} [dialog] shown while the table has none of its own
 * @property {(seat: Seat) => View} [badge] beside a player's name. This and the rest are for a match between two devices.
 * @property {() => string | undefined} [ruling] in place of how the match ended, wherever that is said
 * @property {() => View} [line] above the board
 * @property {() => View} [tool] in the top bar
 * @property {() => View} [menuItems]
 * @property {string} [back] where the top bar's arrow leads
 * @property {() => string} [alert] for the browser's tab
 */

/**
 * An arranged match that has no ticket here, as for an onlooker, has its organiser as its `kind`.
 * @typedef {(match: MatchSession, starter: Starter) => Patron | Promise<Patron>} Attend
 */

/** By the `kind` of a ticket's purpose. @type {Record<string, {load: () => Promise<{attend: Attend}>, styles: string[]}>} */
const PURPOSES = {
  journey: { load: () => import("../journey/match.js"), styles: ["journey"] },
  daily: { load: () => import("../daily/match.js"), styles: ["daily"] },
  challenge: { load: () => import("../daily/match.js"), styles: ["daily"] },
  waiting: { load: () => import("../find/waiting-match.js"), styles: [] },
  room: { load: () => import("../rooms/match.js"), styles: [] },
  queue: { load: () => import("../find/rated-match.js"), styles: ["find"] },
};

/**
 * Null for an ordinary match, and for a kind that only a later release knows.
 * @param {import("../../api/seats.js").Purpose} [purpose]
 */
export async function loadPurpose(purpose) {
  if (!purpose || !Object.hasOwn(PURPOSES, purpose.kind)) return null;
  const { load, styles } = PURPOSES[purpose.kind];
  const [{ attend }] = await Promise.all([load(), ...styles.map(loadStyle)]);
  return attend;
}
