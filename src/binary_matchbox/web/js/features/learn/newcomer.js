// Whether the player still has to be taught the rules.

import { rivalsBeaten } from "../journey/record.js";

/** @import { App } from "../../types.js" */

/** @param {Pick<App, "storage" | "seats">} app */
export function isNewcomer({ storage, seats }) {
  const knowsRules = storage.recall("knowsRules", false);
  return !knowsRules && !seats.all().length && !rivalsBeaten(storage).length;
}

/** They have finished the lessons, or have said that they need none. @param {Pick<App, "storage" | "changed">} app */
export function noteKnowsRules({ storage, changed }) {
  storage.remember("knowsRules", true);
  changed();
}
