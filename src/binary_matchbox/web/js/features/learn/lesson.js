// One lesson: a move to find.

import { Board } from "../../board/board.js";
import { Players } from "../../ui/players.js";

/** @import { Lesson, Move } from "protocol" */
/** @import { App } from "../../types.js" */

/** @type {(app: Pick<App, "storage">) => string[]} */
export const lessonsDone = ({ storage }) => storage.recall("lessons", []);

export class LessonSession {
  isDone = false;
  /** The last move that was tried and was not the one. @type {Move | null} */
  miss = null;

  /**
   * @param {App} app
   * @param {Lesson} lesson
   */
  constructor(app, lesson) {
    this.app = app;
    this.lesson = lesson;
    this.board = new Board(app, new Players({ A: "", B: "" }, "A", "casual"), lesson.frame);
    this.board.holder = "A";
    this.#ask();
  }

  #ask() {
    this.board.offer(this.lesson.choices, (move) => this.#try(move));
  }

  /** @param {Move} move */
  #try(move) {
    const { app, lesson } = this;
    const after = lesson.answers[move.notation];
    [this.isDone, this.miss] = [!!after, after ? null : move];
    app.cue(after ? "right" : "refusal");
    if (!after) return this.#ask();
    app.storage.remember("lessons", [...new Set([...lessonsDone(app), lesson.name])]);
    this.board.advance(after);
  }
}
