// Saves records as files, in the notation of the player's language.

import { download } from "../../lib/download.js";
import { language } from "../../lib/words.js";

/** @import { Ticket } from "../../api/seats.js" */
/** @import { App } from "../../types.js" */

/**
 * @param {App} app
 * @param {Ticket} ticket
 */
export async function downloadMatch(app, { id, tokens }) {
  await downloadRecord(app, await app.transport.record(id, tokens.A ?? ""), id);
}

/**
 * @param {App} app
 * @param {string} record
 * @param {string} name
 */
export async function downloadRecord({ transport }, record, name) {
  const text =
    language() === "en" ? record : (await transport.ask("translations", { record })).record;
  download(new Blob([text], { type: "text/plain" }), `binary-matchbox-${name}.txt`);
}
