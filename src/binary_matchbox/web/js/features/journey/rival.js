// Meeting a rival: its habit, the idea that beats it, and the way to the lesson and the match.

import { detourTo } from "../../api/links.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page, section } from "../../ui/chrome.js";
import { portrait } from "../../ui/pictures.js";
import { isNewcomer, noteKnowsRules } from "../learn/newcomer.js";
import { linkToLesson, MAP, placeOf } from "./links.js";
import { offerOfHelp, playButton, stateOf, tip } from "./parts.js";
import { isPassed } from "./record.js";
import { roundsAgainst } from "./session.js";

/** @import { Rival } from "protocol" */
/** @import { JourneySession } from "./session.js" */

/**
 * @param {JourneySession} journey
 * @param {Rival} rival
 * @returns {import("../../types.js").Screen}
 */
export function rivalScreen(journey, rival) {
  const { level, lesson } = rival;
  const title = () => t(`rival.${level}`);
  function view() {
    const { app, record } = journey;
    const isWon = isPassed(record, level);
    const needsHelp = journey.needsHelp(level);
    const body = h(
      ".journey",
      {},
      h(
        ".poster",
        {},
        portrait(level),
        h("h2", {}, title()),
        h("p", {}, t(`rival.${level}.habit`)),
        isWon && h("p.ribbon", {}, t(`journey.${stateOf(record, level)}`)),
      ),
      lesson &&
        h(
          ".big-idea",
          {},
          h("h3", {}, t(`idea.${lesson.idea}.title`)),
          h("p", {}, t(`idea.${lesson.idea}.text`)),
        ),
      // A rival's tip is its lesson's idea in other words.
      !lesson && !isWon && !!record.losses[level] && tip(level),
      h(".buttons", {}, waysOn(journey, rival)),
      h("p.aside", {}, t("journey.length", { count: roundsAgainst(level) })),
      needsHelp && section("journey.help.title", offerOfHelp(journey, level)),
    );
    return page(app, { title: placeOf(level), back: MAP }, body);
  }
  return { title, view };
}

/**
 * First the rules, then the lesson, then the match; and each can be skipped.
 * @param {JourneySession} journey
 * @param {Rival} rival
 */
function waysOn(journey, { level, lesson }) {
  const { app, record } = journey;
  const [first, second] = [".button.primary.large.wide", ".button.wide"];
  if (isNewcomer(app)) {
    return [
      h(`a${first}`, { href: detourTo("learn", ["journey", level]) }, t("web.learn")),
      button(second, t("web.skip_lessons"), () => noteKnowsRules(app), { key: "known" }),
    ];
  }
  const href = linkToLesson(level);
  const hasMet = record.taught[level] || record.losses[level] || isPassed(record, level);
  if (lesson && !hasMet && !journey.unfinished(level)) {
    return [
      h(`a${first}`, { href }, t("journey.lesson")),
      playButton(journey, level, second, "journey.lesson.skip"),
    ];
  }
  return [
    playButton(journey, level, first),
    lesson && !journey.needsHelp(level) && h(`a${second}`, { href }, t("journey.lesson.again")),
  ];
}
