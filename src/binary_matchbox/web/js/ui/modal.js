// A dialog, which is open for as long as it is drawn. Escape, the cross or a tap outside closes it.

import { button, Component, createRef, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { icon } from "./chrome.js";

/** @import { Dialog, View } from "../types.js" */

/** @typedef {{dialog: Dialog, notices: View, onClose: () => void}} Props */

/** @extends {Component<Props>} */
export class Modal extends Component {
  /** @type {import("preact").RefObject<HTMLDialogElement | null>} */
  #element = createRef();

  componentDidMount() {
    this.#element.current?.showModal();
  }

  /** Closing it, unlike removing it, gives the focus back. */
  componentWillUnmount() {
    this.#element.current?.close();
  }

  render() {
    const { dialog, notices, onClose } = this.props;
    return h(
      `dialog.${dialog.name}`,
      {
        ref: this.#element,
        "aria-labelledby": "dialog-title",
        onClose: () => this.#element.current && onClose(),
        onClick: (/** @type {Event} */ { target }) => target === this.#element.current && onClose(),
      },
      notices,
      h(
        ".sheet",
        {},
        h("header", {}, dialog.crest, h("h2", { id: "dialog-title" }, dialog.title)),
        button(".round.close", icon("close"), onClose, { "aria-label": t("web.close") }),
        dialog.body,
      ),
    );
  }
}
