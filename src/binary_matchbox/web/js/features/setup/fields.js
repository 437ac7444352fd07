// The parts that every form for a new match shares.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { choiceOf, field, tick } from "../../ui/forms.js";
import { card } from "../../ui/pictures.js";
import { nameAndVerb } from "../../ui/rules-in-words.js";
import { chosenLeader } from "./choices.js";

/** @import { App, BySeat, View } from "../../types.js" */
/** @import { Custom } from "./choices.js" */
/** @import { RulesPicker } from "./rules-picker.js" */

/**
 * @param {App} app
 * @param {BySeat<string>} names
 */
export function leaderChoice(app, names) {
  const options = /** @type {[string, View][]} */ ([
    ["", t("web.option.leader_chance")],
    ...Object.entries(names),
  ]);
  const labelled = options.map(
    ([seat, name]) => /** @type {[string, View]} */ ([seat, h("span.name", {}, name)]),
  );
  return choiceOf(
    { name: "leader", legend: t("web.option.leader") },
    labelled,
    chosenLeader(app),
    (seat) => {
      app.storage.remember("leader", seat);
      app.changed();
    },
  );
}

/** @param {RulesPicker} picker */
export function rulesChoice(picker) {
  const { preset, custom } = picker.chosen;
  /** @type {(name: string, faces: string) => [string, View]} */
  const tile = (name, faces) => [
    name,
    [
      h(
        "span.sample",
        {},
        [...faces].map((face) => card(face)),
      ),
      h("b", {}, t(`preset.${name}`)),
      h("small", {}, t(`web.preset.${name}`)),
    ],
  ];
  const tiles = picker.book.presets.map(({ name, geometry }) =>
    tile(name, "10110100".slice(0, geometry.turns)),
  );
  const group = { name: "preset", legend: t("web.rules"), look: /** @type {const} */ (".tiles") };
  return [
    choiceOf(group, [...tiles, tile("custom", "???")], preset, (name) => picker.choose(name)),
    preset === "custom" && custom && customFields(picker, custom),
  ];
}

/**
 * @param {RulesPicker} picker
 * @param {Custom} custom
 */
function customFields(picker, custom) {
  const { numbers, words, sets } = picker.book;
  /** @type {(name: "turns" | "ones", choose: (value: string) => unknown) => View} */
  const range = (name, choose) => {
    const { lowest, highest } = numbers[name];
    const values = Array.from({ length: highest - lowest + 1 }, (_, index) => `${lowest + index}`);
    return choiceOf(
      { name, legend: t(`web.option.${name}`) },
      values.map((value) => [value, value]),
      custom[name],
      choose,
    );
  };
  const { length } = custom;
  const { lowest: min, highest: max } = numbers[length];
  const specials = sets.specials.words.map((special) =>
    tick(special, nameAndVerb(special), custom.specials.includes(special), (isIn) => {
      const specials = sets.specials.words.filter((one) =>
        one === special ? isIn : custom.specials.includes(one),
      );
      picker.customise({ specials });
    }),
  );
  return h(
    ".custom-rules",
    {},
    range("turns", (turns) => picker.setTurns(turns)),
    range("ones", (ones) => picker.customise({ ones })),
    choiceOf(
      { name: "length", legend: t("web.option.length") },
      [
        ["target", t("web.option.length.target")],
        ["rounds", t("web.option.length.rounds")],
      ],
      length,
      (length) => picker.customise({ length }),
    ),
    field(
      t(`web.option.${length}`, { min, max }),
      { name: length, type: "number", min, max, required: true, value: custom[length] },
      (value) => picker.customise({ [length]: value }),
    ),
    choiceOf(
      { name: "placement", legend: t("web.option.placement"), look: ".tiles" },
      words.placement.words.map((word) => [word, t(`web.option.placement.${word}`)]),
      custom.placement,
      (placement) => picker.customise({ placement }),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, t("help.specials.title")),
      h(".pair", {}, specials),
      custom.specials.length > 0 &&
        tick("burns", t("web.option.burns"), custom.burns === "yes", (may) =>
          picker.customise({ burns: may ? "yes" : "no" }),
        ),
      tick("winner", t("web.option.winner"), custom.scoring === "winner", (only) =>
        picker.customise({ scoring: only ? "winner" : "both" }),
      ),
    ),
  );
}
