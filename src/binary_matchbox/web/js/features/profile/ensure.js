// For a feature that needs a profile with a name. Its route must have `online: true`.

import { h } from "../../lib/html.js";
import { isBlank, t } from "../../lib/words.js";
import { loadStyle } from "../../routes.js";
import { submitButton } from "../../ui/forms.js";
import { chooseName, chosenNames } from "../setup/choices.js";
import { nameForm } from "../setup/name-form.js";
import { findProfile, patiently, wasSignedOut } from "./identity.js";
import { keeperOf } from "./keeper.js";

/** @import { Profile } from "protocol" */
/** @import { App } from "../../types.js" */

/**
 * This device's profile, which is made if need be. A name is asked for only if none is known, or
 * if the new profile would take the place of one that the player may believe they still have.
 * @param {App} app
 * @param {AbortSignal} [signal]
 * @returns {Promise<Profile | null>} null if the player closes the question, or leaves
 */
export async function ensureProfile(app, signal) {
  const ask = patiently(app, signal);
  let profile = await findProfile(app, ask);
  if (profile?.name) return profile;
  const isAnother = wasSignedOut(app, profile);
  for (let name = isAnother ? "" : chosenNames(app).A; !profile?.name; name = "") {
    if (isBlank(name)) name = await askForName(app, isAnother, signal);
    if (!name) return null;
    profile = await findProfile(app, ask, { make: true, name });
  }
  keeperOf(app).nudge(true);
  return profile;
}

/** @type {(app: App, isAnother: boolean, signal?: AbortSignal) => Promise<string>} */
async function askForName(app, isAnother, signal) {
  await Promise.all(["forms", "dialogs"].map(loadStyle));
  if (signal?.aborted) return "";
  let name = isAnother ? chosenNames(app).A : "";
  return new Promise((resolve) => {
    const leave = () => resolve("");
    app.router.addEventListener("leave", leave, { once: true });
    const form = nameForm(app, {
      name: () => name,
      type(text) {
        name = text;
      },
      send() {
        chooseName(app, "A", name);
        app.setDialog(null);
        resolve(name);
      },
      complaint: "profile.needs_name",
    });
    app.setDialog(() => ({
      name: "naming",
      title: t("profile.ask_name"),
      onClose: leave,
      body: [
        isAnother && h("p.warning", {}, t("profile.starts_anew")),
        form(h("p.aside", {}, t("profile.name_is_seen")), submitButton(t("profile.go_on"))),
      ],
    }));
  });
}
