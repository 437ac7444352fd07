// What the player last chose for a new match. It is stored as it is chosen, so nothing loses it.

/** @import { Level, MatchRequest } from "protocol" */
/** @import { App, BySeat, Seat } from "../../types.js" */

/**
 * The house rules behind "Custom", as their fields hold them.
 * @typedef {object} Custom
 * @property {string} turns
 * @property {string} ones
 * @property {"target" | "rounds"} length which of those two ends the match
 * @property {string} target
 * @property {string} rounds
 * @property {string} placement
 * @property {string} scoring
 * @property {string} burns
 * @property {string[]} specials
 */

/** A preset's name, or "custom". @typedef {{preset: string, custom?: Custom}} ChosenRules */

/**
 * @param {Pick<App, "storage">} app
 * @param {string} [key] each kind of form has its own
 * @returns {ChosenRules}
 */
export function chosenRules({ storage }, key = "rules") {
  return storage.recall(key, { preset: "standard" });
}

/** As a request takes them. @param {ChosenRules} chosen */
export function rulesText({ preset, custom }) {
  if (preset !== "custom" || !custom) return preset === "standard" ? "" : preset;
  const { turns, ones, length, placement, scoring, burns, specials } = custom;
  const rules = { turns, ones, [length]: Number(custom[length]), placement, scoring, burns };
  return Object.entries({ ...rules, specials: specials.join(",") || "none" })
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");
}

/** @type {(app: Pick<App, "storage">) => Level} */
export const chosenLevel = ({ storage }) => storage.recall("level", "casual");

/** @type {(app: Pick<App, "storage">) => BySeat<string>} */
export const chosenNames = ({ storage }) => storage.recall("names", { A: "", B: "" });

/**
 * @param {Pick<App, "storage" | "changed">} app
 * @param {Seat} seat
 * @param {string} name
 */
export function chooseName(app, seat, name) {
  app.storage.remember("names", { ...chosenNames(app), [seat]: name });
  app.changed();
}

/** @type {(app: Pick<App, "storage">) => Seat | ""} */
export const chosenLeader = ({ storage }) => storage.recall("leader", "");

/**
 * @param {Pick<App, "storage">} app
 * @param {Level | null} level
 * @returns {MatchRequest}
 */
export function chosenMatch(app, level) {
  return {
    level,
    rules: rulesText(chosenRules(app)),
    leader: chosenLeader(app) || null,
    names: chosenNames(app),
  };
}
