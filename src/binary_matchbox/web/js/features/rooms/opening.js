// The form that opens a room.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { folded, page } from "../../ui/chrome.js";
import { form, submitButton } from "../../ui/forms.js";
import { chosenClock, clockChoice } from "../friends/clock-views.js";
import { rulesChoice } from "../setup/fields.js";
import { RulesPicker } from "../setup/rules-picker.js";
import { classChoices, formatChoice } from "./choices.js";
import { problemOf } from "./entrance-views.js";

/** @import { RoomChange } from "protocol" */
/** @import { Screen } from "../../types.js" */
/** @import { Entrance } from "./entrance.js" */

/** With quick matches, these fit in a lesson. */
const USUAL = {
  format: /** @type {import("./choices.js").Format} */ ("swiss"),
  rounds: 4,
  minutes: 20,
};

/**
 * @param {Entrance} entrance
 * @returns {Promise<Screen>}
 */
export async function opening(entrance) {
  const { app } = entrance;
  const { storage } = app;
  storage.remember("room-rules", storage.recall("room-rules", { preset: "quick" }));
  const picker = await RulesPicker.open(app, "room-rules");
  const chosen = () => ({
    ...USUAL,
    ...storage.recall("room-choices", /** @type {RoomChange} */ ({})),
  });
  const choose = (/** @type {RoomChange} */ change) => {
    storage.remember("room-choices", { ...chosen(), ...change });
    app.changed();
  };
  const submit = () =>
    entrance.open({
      ...chosen(),
      rules: picker.text,
      clock: chosenClock(app, picker.book.clocks, "room-clock"),
    });

  // A choice that was kept from the last room is not left out of sight.
  const { reads_rows, hides_rankings, asks_opinions } = chosen();
  if (reads_rows || hides_rankings || asks_opinions) app.router.remember("class", true);

  const title = () => t("rooms.open");
  const view = () =>
    page(
      app,
      { title: title(), back: "#/room" },
      form(
        ".setup",
        submit,
        rulesChoice(picker),
        formatChoice(chosen(), choose),
        clockChoice(app, picker.book.clocks, "room-clock"),
        folded(app, "class", t("rooms.for_a_class"), classChoices(chosen(), choose)),
        h(".send", {}, problemOf(entrance), submitButton(t("rooms.open.submit"), entrance.isBusy)),
      ),
    );
  return { title, view };
}
