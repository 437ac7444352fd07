// The record that this tab has opened. Each tab has its own.

/** @import { App } from "../../types.js" */

/** A record is kept in its canonical form, which has lost the lines that were passed over. @typedef {{record: string, skipped: string[]}} Kept */

/**
 * @param {Pick<App, "tab">} app
 * @param {Kept} kept
 */
export function keepRecord({ tab }, { record, skipped }) {
  tab.remember("record", { record, skipped });
}

/**
 * A new tab starts with the one that the first release kept for all of them.
 * @param {Pick<App, "tab" | "storage">} app
 * @returns {Kept}
 */
export function keptRecord({ tab, storage }) {
  return tab.recall("record", { record: storage.recall("record", ""), skipped: [] });
}
