// The lesson before a rival: a position or two, and then the match. The rival's page has the idea.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { topBar } from "../../ui/chrome.js";
import { helperButton } from "../../ui/helper-card.js";
import { LessonSession } from "../learn/lesson.js";
import { lessonView } from "../learn/lesson-view.js";
import { linkToLesson, linkToRival } from "./links.js";
import { playButton } from "./parts.js";
import { noteTaught } from "./record.js";

/**
 * @param {import("./session.js").JourneySession} journey
 * @param {import("protocol").Level} level
 * @param {import("protocol").RivalLesson} lesson
 * @param {number} index of the position
 * @returns {import("../../types.js").Screen}
 */
export function lessonScreen(journey, level, { idea, positions }, index) {
  const { app } = journey;
  const position = positions[index];
  const isLast = index === positions.length - 1;
  const session = new LessonSession(app, position, level, () => isLast && noteTaught(app, level));
  const title = () => t(`idea.${idea}.title`);
  const words = () => ({
    task: t(`idea.${position.name}.task`),
    moral: t(`idea.${position.name}.done`),
  });

  function view() {
    const step = t("journey.lesson.step", { number: index + 1, of: positions.length });
    const heading = [title(), " ", positions.length > 1 && h("small", {}, step)];
    const skip =
      !(isLast && session.isDone) &&
      button(".quiet", t("journey.skip"), () => journey.play(level), {
        "data-busy": journey.isBusy,
      });
    return lessonView(session, {
      ...words(),
      bar: topBar(app, heading, [skip, helperButton(app, "")], linkToRival(level)),
      onward: isLast
        ? playButton(journey, level, ".button.primary")
        : h("a.button.primary", { href: linkToLesson(level, index + 2) }, t("journey.lesson.more")),
    });
  }
  app.notices.announce(words().task);
  return { title, view, pressKey: (key) => session.board.pressKey(key) };
}
