// The options that every way of starting a match offers.

import { h } from "./dom.js";
import { choiceOf, field, tick } from "./forms.js";
import { SPECIALS } from "./pictures.js";
import { t } from "./words.js";

export const LONGEST_NAME = 24;

export function leaderChoice() {
  const leaders = ["", "A", "B"].map((seat) => [seat, t(`web.option.leader_${seat || "chance"}`)]);
  return choiceOf("leader", t("web.option.leader"), leaders, "");
}

export function houseRules() {
  return h(
    "fieldset",
    {},
    h("legend", {}, t("web.option.house_rules")),
    field(t("web.option.target"), {
      name: "target",
      type: "number",
      min: 100,
      max: 5000,
      value: 1000,
      required: true,
    }),
    tick("winner", t("web.option.winner"), false),
    tick("free", t("web.option.free"), false),
    tick("burns", t("web.option.burns"), true),
    h(
      ".pair",
      {},
      SPECIALS.map((special) => tick(special, t(`special.${special}`), true)),
    ),
  );
}

/** The house rules as a record writes them. @param {FormData} data */
export function rulesFrom(data) {
  return [
    `target=${Number(data.get("target"))}`,
    `scoring=${data.has("winner") ? "winner" : "both"}`,
    `placement=${data.has("free") ? "free" : "standard"}`,
    `burns=${data.has("burns") ? "yes" : "no"}`,
    `specials=${SPECIALS.filter((special) => data.has(special)).join(",") || "none"}`,
  ].join(" ");
}
