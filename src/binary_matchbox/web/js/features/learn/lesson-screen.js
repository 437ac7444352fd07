// The lessons: a few words over a table.

import { detourTo } from "../../api/links.js";
import { boardView } from "../../board/view.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { soundSwitch, topBar } from "../../ui/chrome.js";
import { helperButton } from "../../ui/helper-card.js";
import { portrait } from "../../ui/pictures.js";
import { Starter } from "../setup/starter.js";
import { wayBack } from "./detour.js";
import { LessonSession, lessonsDone } from "./lesson.js";

/** @import { Lesson } from "protocol" */
/** @import { Dialog, Opener } from "../../types.js" */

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
  const session = new LessonSession(app, lesson);
  const starter = new Starter(app, signal);
  const key = `lesson.${lesson.name}`;

  function view() {
    const { board, isDone, miss } = session;
    const done = lessonsDone(app);
    const steps = lessons.map((one) =>
      h("a", {
        href: linkTo(one),
        "aria-label": t(`lesson.${one.name}`),
        "aria-current": one === lesson,
        "data-done": done.includes(one.name),
      }),
    );
    const missed =
      miss && t(miss.kind === "pass" ? "lesson.passed" : "lesson.missed", { score: miss.scores.A });
    const words = isDone
      ? h("p", {}, h("b", {}, t("lesson.right_move")), " ", t(`${key}.done`))
      : [h("p", {}, missed || t(`${key}.idea`)), h("p.task", {}, t(`${key}.task`))];
    const onward = following
      ? h("a.button.primary", { href: linkTo(following) }, t("lesson.next"))
      : button(".button.primary", t("lesson.finish"), () =>
          app.setDialog(() => graduation(starter, cameFrom)),
        );
    return h(
      ".stage.lesson",
      {},
      topBar(app, t(key), [soundSwitch(app), helperButton(app, "")], wayBack(cameFrom).href),
      h(
        "main",
        {},
        h("nav.steps", { "aria-label": t("lesson.list") }, steps),
        h(".teacher", { role: "status", "data-done": isDone, "data-missed": !!miss }, words),
        boardView(board, {
          actions: isDone && onward,
          // The lesson on the restriction has the 1 picked only to show its barred end.
          reword: (prompt) =>
            lesson.name === "restriction" && board.choice?.digit === "1"
              ? { code: "lesson.other_card" }
              : prompt,
        }),
      ),
    );
  }
  app.notices.announce(`${t(`${key}.idea`)} ${t(`${key}.task`)}`);
  return { title: () => t(key), view, pressKey: (key) => session.board.pressKey(key) };
}

/**
 * @param {Starter} starter
 * @param {string[]} cameFrom
 * @returns {Dialog}
 */
function graduation(starter, cameFrom) {
  const { href, label } = wayBack(cameFrom);
  const play = () =>
    starter.start({ level: "casual", rules: "quick", leader: "A", names: { A: "", B: "" } });
  const onward = cameFrom.length
    ? h("a.button.primary.wide", { href, autofocus: true }, label)
    : button(".button.primary.wide", t("web.play_rival", { seat: t("rival.casual") }), play, {
        autofocus: true,
        "data-busy": starter.isBusy,
      });
  const example = h("a.button.wide", { href: detourTo("example", cameFrom) }, t("web.example"));
  return {
    name: "result",
    title: t("lesson.ready"),
    crest: h(".crest", {}, portrait(cameFrom.length ? "match" : "casual")),
    body: [
      h("p", {}, t("lesson.ready.text"), " ", !cameFrom.length && t("lesson.ready.quick")),
      h(".buttons", {}, onward, example),
    ],
  };
}
