// A lesson: a few words over a table.

import { nameOfMove } from "../../board/narration.js";
import { boardView } from "../../board/view.js";
import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";

/** @import { Surroundings } from "../../board/view.js" */
/** @import { View } from "../../types.js" */
/** @import { LessonSession } from "./lesson.js" */

/**
 * @typedef {object} Setting
 * @property {View} bar
 * @property {View} [steps]
 * @property {string} [idea]
 * @property {string} task
 * @property {string} moral shown once the move is found
 * @property {View} onward
 * @property {Surroundings["reword"]} [reword]
 */

/**
 * @param {LessonSession} session
 * @param {Setting} setting
 */
export function lessonView(session, { bar, steps, idea, task, moral, onward, reword }) {
  const { board, isDone, miss } = session;
  const lead = correction(session) ?? idea;
  const words = isDone
    ? h("p", {}, h("b", {}, t("lesson.right_move")), " ", moral)
    : [lead && h("p", {}, lead), h("p.task", {}, task)];
  return h(
    ".stage.lesson",
    {},
    bar,
    h(
      "main",
      {},
      steps,
      h(".teacher", { role: "status", "data-done": isDone, "data-missed": !!miss }, words),
      boardView(board, { actions: isDone && onward, reword }),
    ),
  );
}

/** @param {LessonSession} session */
function correction({ miss, giveaway }) {
  if (giveaway) return t("lesson.giveaway", { move: nameOfMove(giveaway) });
  return (
    miss && t(miss.kind === "pass" ? "lesson.passed" : "lesson.missed", { score: miss.scores.A })
  );
}
