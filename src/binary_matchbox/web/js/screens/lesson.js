// One lesson: a few words, and a move to find.

import { advance } from "../board/advance.js";
import { Board } from "../board/board.js";
import { openDialog, topBar } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { detourTo, startMatch, wayBack } from "../links.js";
import { recall, remember } from "../memory.js";
import { announce } from "../notices.js";
import { fanOf, helperButton } from "../pictures.js";
import { transport } from "../transport.js";
import { Players, t } from "../words.js";

/** @import { Lesson, Move } from "protocol" */
/** @import { Screen } from "../types.js" */

/** @type {Screen} */
export async function lesson(root, _signal, ...path) {
  const { lessons } = await transport.teaching();
  /** @type {string[]} */
  const done = recall("lessons", []);
  const name = lessons.find((one) => one.name === path[0])?.name;
  const cameFrom = name ? path.slice(1) : path;
  const linkToLesson = (/** @type {Lesson} */ one) => detourTo(`learn/${one.name}`, cameFrom);
  // With none named, it is the first that has not been done.
  const found = lessons.findIndex((one) => (name ? one.name === name : !done.includes(one.name)));
  const index = Math.max(found, 0);
  const current = lessons[index];
  const following = lessons[index + 1];
  const key = `lesson.${current.name}`;

  const board = new Board(new Players({ A: "", B: t("web.rival") }, true), current.frame);
  board.holder = "A";
  // The lesson on the restriction has the 1 picked only to show its barred end.
  board.reword = (prompt) =>
    current.name === "restriction" && board.choice?.digit === "1"
      ? { code: "lesson.other_card" }
      : prompt;
  const task = h("p.task", {}, t(`${key}.task`));
  const teacher = h(".teacher", {}, h("p", {}, t(`${key}.idea`)), task);

  /** @param {Move} move */
  async function tryMove(move) {
    const after = current.answers[move.notation];
    if (!after) {
      const miss = t(move.kind === "pass" ? "lesson.passed" : "lesson.missed", {
        score: move.scores.A,
      });
      board.setNews(miss);
      announce(miss);
      board.offer(current.choices, tryMove);
      return;
    }
    remember("lessons", [...new Set([...done, current.name])]);
    board.setNews("");
    board.tell("");
    await advance(board, after);
    fill(teacher, h("p", {}, h("b", {}, t("lesson.right_move")), " ", t(`${key}.done`)));
    teacher.dataset.done = "";
    announce(teacher.textContent ?? "");
    const onward = following
      ? h("a.button.primary", { href: linkToLesson(following) }, t("lesson.next"))
      : button(".button.primary", t("lesson.finish"), () => graduate(cameFrom));
    board.tell("", onward);
  }

  const steps = lessons.map((one, number) =>
    h("a", {
      href: linkToLesson(one),
      "aria-label": t(`lesson.${one.name}`),
      "aria-current": number === index,
      "data-done": done.includes(one.name),
    }),
  );
  fill(
    root,
    h(
      ".stage.lesson",
      { keydown: board.pressKey },
      topBar(t(key), [helperButton()], wayBack(cameFrom).href),
      h(
        "main",
        {},
        h("nav.steps", { "aria-label": t("lesson.list") }, steps),
        teacher,
        board.element,
      ),
    ),
  );
  announce(teacher.textContent ?? "");
  board.offer(current.choices, tryMove);
}

/** @param {string[]} cameFrom */
function graduate(cameFrom) {
  const { href, label } = wayBack(cameFrom);
  const play = () =>
    startMatch({ level: "casual", rules: "", leader: "A", names: { A: "", B: "" } });
  openDialog(
    t("lesson.ready"),
    fanOf("10110"),
    h("p", {}, t("lesson.ready.text")),
    h(
      ".buttons",
      {},
      cameFrom.length
        ? h("a.button.primary.wide", { href, autofocus: true }, label)
        : button(".button.primary.wide", t("web.play"), play, { autofocus: true }),
      h("a.button.wide", { href: detourTo("example", cameFrom) }, t("web.example")),
    ),
  );
}
