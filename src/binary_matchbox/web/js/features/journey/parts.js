// What the journey's screens and its result panel share.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { heroLabel } from "../../ui/hero.js";
import { portrait } from "../../ui/pictures.js";
import { FINALE, labelOfNext, linkToLesson, linkToRival } from "./links.js";
import { LADDER, nextRival } from "./record.js";

/** @import { Level } from "protocol" */
/** @import { JourneyRecord } from "./record.js" */
/** @import { JourneySession } from "./session.js" */

/** As the journey's sentences take a rival. @param {Level} level */
export const named = (level) => ({ seat: t(`rival.${level}`) });

/** @type {(record: JourneyRecord, level: Level) => "beaten" | "helped" | "next" | "ahead"} */
export function stateOf(record, level) {
  if (record.beaten[level]) return "beaten";
  if (record.helped[level]) return "helped";
  return level === nextRival(record) ? "next" : "ahead";
}

/**
 * The large button, to the next rival or to the end.
 * @param {Level | undefined} level
 * @param {Record<string, unknown>} [attributes]
 */
export function onwardTo(level, attributes) {
  const label = level
    ? labelOfNext(level)
    : heroLabel(portrait("match"), t("journey.end.title"), t("journey.end.about"));
  const href = level ? linkToRival(level) : FINALE;
  return h("a.button.hero.wide", { href, ...attributes }, label);
}

/**
 * @param {JourneySession} journey
 * @param {Level} level
 * @param {string} classes
 * @param {string} [code] its label, unless a match is waiting
 * @param {Record<string, unknown>} [attributes]
 */
export function playButton(journey, level, classes, code = "web.play_rival", attributes = {}) {
  const label = t(journey.unfinished(level) ? "web.go_on" : code, named(level));
  return button(classes, label, () => journey.play(level), {
    key: "play",
    "data-key": "play",
    "data-busy": journey.isBusy,
    ...attributes,
  });
}

/** @param {Level} level */
export function tip(level) {
  return h("p.warning", {}, h("b", {}, t("journey.tip")), " ", t(`rival.${level}.tip`));
}

/**
 * @param {JourneySession} journey
 * @param {Level} level
 */
export function offerOfHelp(journey, level) {
  const following = LADDER[LADDER.indexOf(level) + 1];
  const playWarned = () => journey.play(level, { withWarnings: true });
  return [
    h("p", {}, t("journey.help.text", named(level))),
    h(
      ".buttons",
      {},
      button(".button.primary.wide", t("journey.help.warnings"), playWarned, {
        "data-busy": journey.isBusy,
      }),
      // The last rival has no lesson either.
      following && [
        h("a.button", { href: linkToLesson(level) }, t("journey.lesson.again")),
        h("a.button", { href: linkToRival(following) }, t("journey.skip_to", named(following))),
      ],
    ),
  ];
}
