// A form that asks for the player's name, and is sent only with one that can be seen.

import { h } from "../../lib/html.js";
import { isBlank, t } from "../../lib/words.js";
import { form, nameField } from "../../ui/forms.js";

/** @import { App, View } from "../../types.js" */

/**
 * @param {App} app
 * @param {object} asking
 * @param {() => string} asking.name what has been typed so far
 * @param {(text: string) => unknown} asking.type
 * @param {() => unknown} asking.send
 * @param {string} asking.complaint the code of the message for a blank name
 * @returns {(...rest: View[]) => View} the form, with these below its field
 */
export function nameForm(app, { name, type, send, complaint }) {
  let wasSent = false;
  function submit() {
    wasSent = true;
    app.changed();
    if (!isBlank(name())) return send();
    /** @type {HTMLElement | null} */ (document.querySelector(".name-form input"))?.focus();
  }
  return (...rest) =>
    form(
      ".name-form",
      submit,
      nameField(t("web.option.name"), "player", name(), type),
      h("p.problem", { role: "alert" }, wasSent && isBlank(name()) && t(complaint)),
      ...rest,
    );
}
