// The journey's addresses, and the label of the large button that leads to a rival.

import { t } from "../../lib/words.js";
import { heroLabel } from "../../ui/hero.js";
import { portrait } from "../../ui/pictures.js";
import { LADDER } from "./record.js";

/** @import { Level } from "protocol" */

export const MAP = "#/journey";
export const FINALE = "#/journey/end";

/** @param {Level} level */
export const linkToRival = (level) => `${MAP}/${level}`;

/** @param {Level} level */
export const linkToLesson = (level, number = 1) => `${MAP}/${level}/lesson/${number}`;

/** @param {Level} level */
export function placeOf(level) {
  return t("journey.place", { number: LADDER.indexOf(level) + 1, of: LADDER.length });
}

/** @param {Level} level */
export function labelOfNext(level) {
  return heroLabel(
    portrait(level),
    t("journey.next", { seat: t(`rival.${level}`) }),
    placeOf(level),
  );
}
