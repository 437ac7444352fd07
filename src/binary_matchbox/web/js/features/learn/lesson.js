// One lesson: a move to find.

import { Board } from "../../board/board.js";
import { Players } from "../../ui/players.js";

/** @import { Lesson, Level, Move } from "protocol" */
/** @import { App } from "../../types.js" */

/** @type {(app: Pick<App, "storage">) => string[]} */
export const lessonsDone = ({ storage }) => storage.recall("lessons", []);

/**
 * @param {Pick<App, "storage">} app
 * @param {string} name
 */
export function noteLessonDone(app, name) {
  app.storage.remember("lessons", [...new Set([...lessonsDone(app), name])]);
}

const MISSES_BEFORE_TELLING = 3;

export class LessonSession {
  isDone = false;
  /** The last move that was tried and was not the one. @type {Move | null} */
  miss = null;
  #misses = 0;

  /**
   * @param {App} app
   * @param {Lesson} lesson
   * @param {Level} rival whose face is across the table
   * @param {() => unknown} onDone
   */
  constructor(app, lesson, rival, onDone) {
    this.onDone = onDone;
    this.app = app;
    this.lesson = lesson;
    this.board = new Board(app, new Players({ A: "", B: "" }, "A", rival), lesson.frame);
    this.board.holder = "A";
    this.#ask();
  }

  /** The table after the right move, for a learner who is stuck. */
  get giveaway() {
    return this.#misses >= MISSES_BEFORE_TELLING ? Object.values(this.lesson.answers)[0] : null;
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
    if (!after) {
      this.#misses++;
      return this.#ask();
    }
    this.onDone();
    this.board.advance(after);
  }
}
