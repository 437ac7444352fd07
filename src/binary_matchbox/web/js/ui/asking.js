// The buttons of a dialog that asks before it acts.

import { button, h } from "../lib/html.js";
import { t } from "../lib/words.js";

/** @import { App, View } from "../types.js" */

/** An action that first closes the dialog. @type {(app: App, act: () => unknown) => () => unknown} */
export const closing = (app, act) => () => {
  app.setDialog(null);
  return act();
};

/** It has the focus, so that a stray Enter does no harm. @type {(app: App, classes?: string) => View} */
export const cancelButton = (app, classes = ".button") =>
  button(classes, t("web.cancel"), () => app.setDialog(null), { autofocus: true });

/** For what is hard to take back. @type {(app: App, code: string, act: () => unknown) => View} */
export const yesOrCancel = (app, code, act) =>
  h(".buttons", {}, button(".button.danger", t(code), closing(app, act)), cancelButton(app));
