// The scorekeeper's sheet, which this browser keeps, and which `table/scorekeeping.py` adds up.

import { refusalOf } from "./refusal.js";

/** @import { Score, ScoreRequest } from "protocol" */
/** @import { App, BySeat } from "../types.js" */

/**
 * @typedef {Required<ScoreRequest> & {names: BySeat<string>, date: string}} Entered
 *
 * @typedef {object} Bookkeeping
 * @property {string} [key] tells this sheet from the one before it
 * @property {string[]} [undone] the entries that Redo would bring back
 * @property {string[]} [applied] the keys of the last changes, so that none is made twice
 *
 * @typedef {Entered & Bookkeeping} Sheet
 * @typedef {{kind: "score", id: "sheet", sheet?: string, change: "enter" | "undo" | "redo", entry?: string}} SheetChange
 */

const KEYS_KEPT = 100;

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
  if (!before || before.key !== action.sheet || before.applied?.includes(action.key)) return;
  const applied = [...(before.applied ?? []), action.key].slice(-KEYS_KEPT);
  const sheet = { ...before, ...changed(before, action), applied };
  const score = await scoreOf(app, sheet).catch((error) => {
    const rows = rowsIn(action.entry);
    if (rows && !refusalOf(error).isPassing) layOutRows(app, rows);
    throw error;
  });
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

/** @param {string} [entry] @returns {BySeat<string> | null} */
export function rowsIn(entry) {
  const [kind, A, B] = entry?.split(" ") ?? [];
  return kind === "rows" ? { A, B } : null;
}

/** The final rows that are being tapped in. @type {(app: Pick<App, "storage">) => BySeat<string> | null} */
export const draftRows = ({ storage }) => storage.recall("sheet-rows", null);

/**
 * Puts rows in front of the player to be mended. Any that were being tapped in are set aside.
 * @param {Pick<App, "storage">} app
 * @param {BySeat<string>} rows
 */
export function layOutRows({ storage }, rows) {
  const draft = draftRows({ storage });
  if (draft && (draft.A + draft.B).includes("1")) {
    storage.remember("sheet-aside", [draft, ...storage.recall("sheet-aside", [])]);
  }
  storage.remember("sheet-rows", rows);
}

/** Clears the rows away, and brings back the last that were set aside. @param {Pick<App, "storage">} app */
export function clearRows({ storage }) {
  const [rows = null, ...others] = storage.recall("sheet-aside", []);
  storage.remember("sheet-rows", rows);
  storage.remember("sheet-aside", others);
}
