// A button that passes a few words and a link on: by the system's share sheet, or else by copying.

import { button, Component, createElement, createRef } from "../lib/html.js";
import { t } from "../lib/words.js";

/** @import { App } from "../types.js" */

/**
 * @typedef {{text: string, route: string}} Shared
 * @typedef {{app: App, content: () => Shared | Promise<Shared>, classes?: string, label?: string}} Props
 */

export const THANKS_MS = 2500;

/** @param {Props} props */
export function shareButton(props) {
  return createElement(ShareButton, { ...props, key: "share" });
}

/** It keeps nothing of the address that is open, which may hold a seat's token. @param {string} route */
export function fullLink(route) {
  return new URL(route, location.origin + location.pathname).href;
}

/** @extends {Component<Props>} */
class ShareButton extends Component {
  #hasCopied = false;
  /** @type {import("preact").RefObject<HTMLElement | null>} */
  #element = createRef();

  async #share() {
    const { app, content } = this.props;
    const { text, route } = await content();
    const message = `${text}\n${fullLink(route)}`;
    if (await offer(message)) return;
    if (!(await copy(message, this.#element.current)))
      return app.notices.show(`${t("share.by_hand")}\n${message}`);
    this.#hasCopied = true;
    app.notices.announce(t("share.copied"));
    await app.clock.sleep(THANKS_MS);
    this.#hasCopied = false;
    app.changed();
  }

  render() {
    const { classes = ".button", label = t("share.button") } = this.props;
    return button(classes, this.#hasCopied ? t("share.copied") : label, () => this.#share(), {
      ref: this.#element,
      "data-key": "share",
    });
  }
}

/** Whether a share sheet was shown, even if the player then closed it. @param {string} text */
async function offer(text) {
  try {
    await navigator.share({ text }); // compat: where there is none, the text is copied
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * A page on plain HTTP has no clipboard API, but may copy its selection.
 * @param {string} text
 * @param {HTMLElement | null} beside since nothing outside an open dialog can be selected
 */
export async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "unseen",
    });
    beside?.after(field);
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    const hasCopied = field.isConnected && document.execCommand("copy");
    field.remove();
    beside?.focus();
    return hasCopied;
  }
}
