// Saves text as a file.

import { transport } from "./transport.js";

/** @import { OwnTicket } from "./types.js" */

/** @param {OwnTicket} ticket */
export async function downloadRecord({ id, tokens }) {
  download(await transport.record(id, tokens.A), `binary-matchbox-${id}.txt`);
}

/**
 * @param {string} text
 * @param {string} fileName
 */
export function download(text, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
