// A link to take to another device: as a QR code, as text, and by the browser's own means.

import { button, h, shape } from "../dom.js";
import { api } from "../http.js";
import { announce } from "../notices.js";
import { t } from "../words.js";

const QUIET_ZONE = 4; // modules of white that a scanner needs around the code
const THANKS_MS = 2000;

/** @param {string} route such as "#/friend/ID" */
export async function sharePanel(route) {
  const body = { url: new URL(route, location.origin + location.pathname).href };
  /** @type {{url: string, reachable: boolean, qr: string[]}} */
  const { url, reachable, qr } = await api("links", { body });
  const field = /** @type {HTMLInputElement} */ (
    h("input", {
      readonly: true,
      value: url,
      "aria-label": t("online.link"),
      focus: () => field.select(),
    })
  );
  const copier = button(".button.primary", t("online.copy"), async () => {
    const said = t((await copy(field)) ? "online.copied" : "online.copy_by_hand");
    copier.textContent = said;
    announce(said);
    setTimeout(() => (copier.textContent = t("online.copy")), THANKS_MS);
  });
  const send = () => navigator.share({ url }).catch(() => undefined); // closing the sheet rejects
  return h(
    ".share",
    {},
    reachable ? qrCode(qr) : h("p.warning", {}, withOptionsWhole(t("online.only_here"))),
    h(".field", {}, field),
    h(".buttons", {}, copier, "share" in navigator && button(".button", t("online.send"), send)),
  );
}

/** A line would otherwise break after an option's dashes. @param {string} text */
function withOptionsWhole(text) {
  return text.split(/(--\w+)/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** A page on plain HTTP has no clipboard API, but may copy its selection. @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** @param {string[]} rows in which a 1 is a dark module */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const svg = shape("svg", { viewBox, "aria-hidden": "true" }, shape("path", { d: runs.join("") }));
  return h(".qr", { role: "img", "aria-label": t("online.qr") }, svg);
}
