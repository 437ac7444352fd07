// The scorekeeper's sheet, which this browser keeps, and which `table/scorekeeping.py` adds up.

/** @import { Score, ScoreRequest } from "protocol" */
/** @import { App, BySeat } from "../types.js" */

/**
 * @typedef {Required<ScoreRequest> & {names: BySeat<string>, date: string}} Entered
 * @typedef {Entered & {undone?: string[], lastChange?: string}} Sheet
 * @typedef {{kind: "score", id: "sheet", change: "enter" | "undo" | "redo", entry?: string}} SheetChange
 */

/** @param {Pick<App, "storage">} app */
export function keptSheet({ storage }) {
  return storage.recall("sheet", /** @type {Sheet | null} */ (null));
}

/**
 * @param {Pick<App, "transport">} app
 * @param {Sheet} sheet
 * @returns {Promise<Score>}
 */
export function scoreOf({ transport }, { rules, names, date, entries }) {
  return transport.ask("scores", { rules, names, date, entries });
}

/**
 * The sheet is changed only once the rules have accepted the result.
 * @param {App} app
 * @param {SheetChange & {key: string}} action
 * @returns {Promise<{sheet: Sheet, score: Score} | undefined>}
 */
export async function changeSheet(app, action) {
  const before = keptSheet(app);
  if (!before || before.lastChange === action.key) return;
  const sheet = { ...before, ...changed(before, action), lastChange: action.key };
  const score = await scoreOf(app, sheet);
  // Another tab may have written meanwhile.
  if (JSON.stringify(keptSheet(app)) !== JSON.stringify(before)) return changeSheet(app, action);
  app.storage.remember("sheet", sheet);
  return { sheet, score };
}

/**
 * @param {Sheet} sheet
 * @param {SheetChange} action
 */
function changed({ entries, undone = [] }, { change, entry = "" }) {
  switch (change) {
    case "enter":
      return { entries: [...entries, entry], undone: [] };
    case "undo":
      return { entries: entries.slice(0, -1), undone: [...entries.slice(-1), ...undone] };
    case "redo":
      return { entries: [...entries, ...undone.slice(0, 1)], undone: undone.slice(1) };
  }
}
