// What the scorekeeper remembers, and what the table makes of it (`table/scorekeeping.py`).

import { recall, remember } from "../memory.js";
import { transport } from "../transport.js";

/** @import { ScoreRequest } from "protocol" */
/** @import { BySeat } from "../types.js" */

/** @typedef {Required<ScoreRequest> & {names: BySeat<string>, date: string}} Sheet */

const BLANK_ROWS = { A: "00000000", B: "00000000" };

export function keptSheet() {
  return recall("sheet", /** @type {Sheet | null} */ (null));
}

/** @param {Sheet} sheet */
export function scoreOf(sheet) {
  return transport.ask("scores", sheet);
}

/**
 * @param {Sheet} sheet
 * @param {BySeat<string>} [rows] to lay out, ready to be added
 */
export function keepSheet(sheet, rows = BLANK_ROWS) {
  remember("sheet", sheet);
  keepRows(rows);
}

/** The final rows that are being tapped in. */
export function keptRows() {
  return recall("sheet-rows", BLANK_ROWS);
}

/** @param {BySeat<string>} rows */
export function keepRows(rows) {
  remember("sheet-rows", rows);
}
