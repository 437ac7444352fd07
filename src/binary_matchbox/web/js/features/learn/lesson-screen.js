// The lessons on the rules.

import { detourTo } from "../../api/links.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { settingItem, soundSwitch, topBar } from "../../ui/chrome.js";
import { helperButton } from "../../ui/helper-card.js";
import { portrait } from "../../ui/pictures.js";
import { linkToRival } from "../journey/links.js";
import { nextRival, recordOf } from "../journey/record.js";
import { wayBack } from "./detour.js";
import { LessonSession, lessonsDone, noteLessonDone } from "./lesson.js";
import { lessonView } from "./lesson-view.js";
import { noteKnowsRules } from "./newcomer.js";

/** @import { Lesson } from "protocol" */
/** @import { App, Dialog, Opener } from "../../types.js" */

/** @type {Opener} */
export async function open(app, { path, signal }) {
  const { lessons } = await app.transport.teaching("");
  if (signal.aborted) return;
  const named = lessons.find(({ name }) => name === path[0]);
  const cameFrom = named ? path.slice(1) : path;
  const linkTo = (/** @type {Lesson} */ { name }) => detourTo(`learn/${name}`, cameFrom);
  const lesson =
    named ?? lessons.find(({ name }) => !lessonsDone(app).includes(name)) ?? lessons[0];
  app.router.rename(linkTo(lesson)); // so that Back finds this one, and not the next to be done
  const following = lessons[lessons.indexOf(lesson) + 1];
  const session = new LessonSession(app, lesson, "casual", () => noteLessonDone(app, lesson.name));
  const key = `lesson.${lesson.name}`;

  function view() {
    const done = lessonsDone(app);
    const steps = lessons.map((one) =>
      h("a", {
        href: linkTo(one),
        "aria-label": t(`lesson.${one.name}`),
        "aria-current": one === lesson,
        "data-done": done.includes(one.name),
      }),
    );
    return lessonView(session, {
      bar: topBar(app, t(key), [soundSwitch(app), helperButton(app, "")], wayBack(cameFrom).href),
      steps: h("nav.steps", { "aria-label": t("lesson.list") }, steps),
      idea: t(`${key}.idea`),
      task: t(`${key}.task`),
      moral: t(`${key}.done`),
      onward: following
        ? h("a.button.primary", { href: linkTo(following) }, t("lesson.next"))
        : button(".button.primary", t("lesson.finish"), finish),
      // The lesson on the restriction has the 1 picked only to show its barred end.
      reword: (prompt) =>
        lesson.name === "restriction" && session.board.choice?.digit === "1"
          ? { code: "lesson.other_card" }
          : prompt,
    });
  }

  function finish() {
    noteKnowsRules(app);
    app.setDialog(() => graduation(app, cameFrom));
  }
  app.notices.announce(`${t(`${key}.idea`)} ${t(`${key}.task`)}`);
  return { title: () => t(key), view, pressKey: (key) => session.board.pressKey(key) };
}

/**
 * It leads back to where the lessons were opened from, or else to the journey.
 * @param {App} app
 * @param {string[]} cameFrom
 * @returns {Dialog}
 */
function graduation(app, cameFrom) {
  const rival = cameFrom.length ? undefined : nextRival(recordOf(app.storage));
  const { href, label } = rival
    ? { href: linkToRival(rival), label: t("journey.meet", { seat: t(`rival.${rival}`) }) }
    : wayBack(cameFrom);
  const onward = h("a.button.primary.wide", { href, autofocus: true }, label);
  const example = h("a.button.wide", { href: detourTo("example", cameFrom) }, t("web.example"));
  return {
    name: "result",
    title: t("lesson.ready"),
    crest: h(".crest", {}, portrait(rival ?? "match")),
    body: [
      h("p", {}, t("lesson.ready.text")),
      h(".menu-items", {}, settingItem(app, "reading", "reading.switch")),
      h(".buttons", {}, onward, example),
    ],
  };
}
