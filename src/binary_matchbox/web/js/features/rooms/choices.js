// The organiser's choices, as fields: for a new room, and in its settings.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { choiceOf, tick } from "../../ui/forms.js";

/** @import { RoomChange } from "protocol" */
/** @import { View } from "../../types.js" */

/** @typedef {NonNullable<RoomChange["format"]>} Format */

/** @type {Format[]} */
const FORMATS = ["swiss", "continuous", "everyone"];
const LENGTHS = { rounds: [1, 2, 3, 4, 5, 6, 7, 9], minutes: [5, 10, 15, 20, 30, 45, 60, 90] };

/**
 * @param {{format: Format, rounds: number | null, minutes: number | null}} chosen
 * @param {(change: RoomChange) => unknown} choose
 */
export function formatChoice(chosen, choose) {
  /** @type {[Format, View][]} */
  const tiles = FORMATS.map((name) => [
    name,
    [h("b", {}, t(`rooms.format.${name}`)), h("small", {}, t(`rooms.format.${name}.about`))],
  ]);
  const name = chosen.format === "swiss" ? "rounds" : "minutes";
  return [
    choiceOf(
      { name: "format", legend: t("rooms.format"), look: ".tiles" },
      tiles,
      chosen.format,
      (format) => choose({ format }),
    ),
    chosen.format !== "everyone" &&
      choiceOf(
        { name: `room-${name}`, legend: t(`rooms.length.${name}`) },
        LENGTHS[name].map((length) => [`${length}`, length]),
        `${chosen[name]}`,
        (length) => choose({ [name]: Number(length) }),
      ),
  ];
}

/**
 * @param {Pick<RoomChange, "reads_rows" | "hides_rankings" | "asks_opinions">} chosen
 * @param {(change: RoomChange) => unknown} choose
 */
export function classChoices(chosen, choose) {
  return /** @type {const} */ (["reads_rows", "hides_rankings", "asks_opinions"]).map((name) =>
    option(name, !!chosen[name], (isOn) => choose({ [name]: isOn })),
  );
}

/** @type {(name: string, isOn: boolean, set: (isOn: boolean) => unknown) => View} */
export function option(name, isOn, set) {
  const label = h(
    "span.room-option",
    {},
    h("b", {}, t(`rooms.option.${name}`)),
    h("small", {}, t(`rooms.option.${name}.about`)),
  );
  return tick(name, label, isOn, set);
}
