// A link to take to another device: as a QR code, as text, and by the browser's own means.

import { button, createRef, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { copy, fullLink, THANKS_MS } from "../../ui/sharing.js";

/** @import { Link } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { App } from "../../types.js" */

const QUIET_ZONE = 4; // modules of white that a scanner needs around the code

export class Share {
  #label = "online.copy";
  /** @type {import("preact").RefObject<HTMLInputElement | null>} */
  #field = createRef();

  /**
   * @param {App} app
   * @param {Http} server
   * @param {string} route such as "#/friend/ID"
   */
  static async open(app, server, route) {
    const body = { url: fullLink(route) };
    return new Share(app, await server.json("links", { body }));
  }

  /**
   * @param {App} app
   * @param {Link} link
   */
  constructor(app, link) {
    this.app = app;
    this.link = link;
  }

  view() {
    const { url, reachable, qr } = this.link;
    // compat: the button is there only if this is. Closing its sheet rejects.
    const send = () => navigator.share({ url }).catch(() => undefined);
    const field = { ref: this.#field, readonly: true, value: url, "aria-label": t("online.link") };
    return h(
      ".share",
      {},
      reachable ? qrCode(qr) : h("p.warning", {}, t("online.only_here")),
      h(".field", {}, h("input", { ...field, onFocus: () => this.#field.current?.select() })),
      h(
        ".buttons",
        {},
        button(".button.primary", t(this.#label), () => this.#copy()),
        "share" in navigator && button(".button", t("online.send"), send),
      ),
    );
  }

  async #copy() {
    const { notices, clock, changed } = this.app;
    const hasCopied = await copy(this.link.url, this.#field.current);
    this.#label = hasCopied ? "online.copied" : "online.copy_by_hand";
    notices.announce(t(this.#label));
    await clock.sleep(THANKS_MS);
    this.#label = "online.copy";
    changed();
  }
}

/** @param {string[]} rows in which a 1 is a dark module */
export function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const svg = h("svg", { viewBox, "aria-hidden": true }, h("path", { d: runs.join("") }));
  return h(".qr", { role: "img", "aria-label": t("online.qr") }, svg);
}
