// Asks for the best move in a position until it is found: a puzzle, or a second try.

import { Board } from "../../board/board.js";
import { hintFor } from "./wording.js";

/** @import { Advice, Hint } from "protocol" */
/** @import { App } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

export class Trial {
  /** The move that is on the table. @type {Hint | null} */
  tried = null;
  gaveUp = false;
  /** Called for a wrong move, and for giving up. */
  onMissed = () => {};

  /**
   * @param {App} app
   * @param {Advice} advice
   * @param {Players} players
   * @param {() => void} [onFound]
   */
  constructor(app, advice, players, onFound = () => {}) {
    this.app = app;
    this.advice = advice;
    this.onFound = onFound;
    this.seat = advice.choices.moves[0].seat;
    this.board = new Board(app, players, advice.frame);
    this.board.holder = this.seat;
    this.ask();
  }

  ask() {
    const { advice, board } = this;
    this.tried = null;
    board.show(advice.frame);
    board.offer(advice.choices, (move) => {
      this.#play(hintFor(advice, move.notation));
      this.app.cue(this.tried?.is_best ? "right" : "refusal");
      if (this.tried?.is_best) this.onFound();
      else this.onMissed();
    });
  }

  giveUp() {
    this.gaveUp = true;
    this.onMissed();
    this.#play(this.advice.hints[0]);
  }

  /** @param {Hint} hint */
  #play(hint) {
    this.tried = hint;
    this.board.advance(hint.line[0]);
  }
}
