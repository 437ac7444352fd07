// Says what some house rules mean, so that every screen is true for its own match.

import { h } from "../lib/html.js";
import { language, t } from "../lib/words.js";

/** @import { RuleBook } from "protocol" */

/** A preset's title, or else "House rules". @param {RuleBook} book */
export function nameOfRules({ rules, presets }) {
  const preset = presets.find((one) => one.rules === rules);
  return preset
    ? t("web.rules.named", { name: t(`preset.${preset.name}`) })
    : t("web.option.house_rules");
}

/** Such as "Delta · Steal". @param {string} special */
export function nameAndVerb(special) {
  return `${t(`special.${special}`)} · ${t(`web.verb.${special}`)}`;
}

/** @param {RuleBook} book */
export function restrictionsIn({ restrictions }) {
  return restrictions.length ? restrictions.map((code) => t(code)) : [t("web.rules.free")];
}

/** @param {RuleBook} book */
export function burnsIn({ words }) {
  return t(words.burns.value === "yes" ? "help.burns" : "help.no_burns");
}

/** @param {RuleBook} book */
export function winningIn({ geometry, numbers, words }) {
  const { rounds, ones, turns, full_row } = geometry;
  return [
    t(`help.scoring_${words.scoring.value}`),
    rounds
      ? t("help.win_by_rounds", { count: rounds })
      : t("help.win", { target: numbers.target.value }),
    ones >= turns ? t("help.full_row", { score: full_row }) : "",
  ].filter(Boolean);
}

/** All that makes one game differ from another, in a few short lines. @param {RuleBook} book */
export function rulesInBrief({ geometry, numbers, words, sets }) {
  const specials = sets.specials.value.map((special) => t(`special.${special}`));
  const names = new Intl.ListFormat(language()).format(specials);
  const { placement, scoring, burns } = words;
  const lines = [
    t("web.rules.cards", geometry),
    geometry.rounds
      ? t("web.rules.rounds", { count: geometry.rounds })
      : t("web.rules.target", { target: numbers.target.value }),
    specials.length
      ? t("web.rules.specials", { names, count: specials.length })
      : t("web.rules.no_specials"),
    placement.value !== placement.default && t(`web.option.placement.${placement.value}`),
    scoring.value !== scoring.default && t("web.option.winner"),
    burns.value !== burns.default && specials.length > 0 && t("web.rules.no_burns"),
  ];
  return h(
    "ul.rules-in-brief",
    {},
    lines.map((line) => line && h("li", {}, line)),
  );
}
