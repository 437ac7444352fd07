// Choosing a clock, saying what it is, and drawing it at a table.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { choiceOf } from "../../ui/forms.js";

/** @import { ClockPreset, ClockSetting } from "protocol" */
/** @import { App, Seat, View } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */
/** @import { Countdown } from "./countdown.js" */

/**
 * As a request takes it.
 * @param {Pick<App, "storage">} app
 * @param {ClockPreset[]} presets a rule book's `clocks`
 * @param {string} [key] each kind of form has its own
 * @returns {ClockSetting | null}
 */
export function chosenClock({ storage }, presets, key = "clock") {
  const chosen = storage.recall(key, "");
  return presets.find(({ name }) => name === chosen)?.clock ?? null;
}

/**
 * @param {Pick<App, "storage" | "changed">} app
 * @param {ClockPreset[]} presets
 * @param {string} [key]
 */
export function clockChoice(app, presets, key = "clock") {
  const clock = chosenClock(app, presets, key);
  /** @type {[string, View][]} */
  const options = presets.map(({ name, clock }) => [
    name,
    t("clocks.minutes_short", { count: clock.initial / 60 }),
  ]);
  const choice = choiceOf(
    { name: "clock", legend: t("clocks.title") },
    [["", t("clocks.none")], ...options],
    clock ? app.storage.recall(key, "") : "",
    (name) => {
      app.storage.remember(key, name);
      app.changed();
    },
  );
  return h("div", {}, choice, h("p.aside", { role: "status" }, clockInWords(clock)));
}

/** @param {ClockSetting | null | undefined} clock */
export function clockInWords(clock) {
  if (!clock) return t("clocks.none.about");
  const [time, more] = [lengthInWords(clock.initial), lengthInWords(clock.increment)];
  return t(clock.increment ? "clocks.about" : "clocks.about.plain", { time, more });
}

/**
 * A screen reader reads a timer only when asked to.
 * @param {Countdown} countdown
 * @param {Players} players
 * @param {Seat} seat
 */
export function clockFace(countdown, players, seat) {
  const seconds = countdown.secondsOf(seat);
  return h(
    "span.clock",
    {
      role: "timer",
      "data-running": countdown.clock?.running === seat,
      "data-low": countdown.isLow(seat),
    },
    h("span.unseen", {}, players.say("clocks.left", seat, { time: lengthInWords(seconds) })),
    h("span", { "aria-hidden": true }, digitsOf(seconds)),
  );
}

/** @param {number} seconds */
export function digitsOf(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} length in seconds */
function lengthInWords(length) {
  const [minutes, seconds] = [Math.floor(length / 60), length % 60];
  const first = t("clocks.minutes", { count: minutes });
  const second = t("clocks.seconds", { count: seconds });
  return minutes && seconds ? t("rules.and", { first, second }) : minutes ? first : second;
}
