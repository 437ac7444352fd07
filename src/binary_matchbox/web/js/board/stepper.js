// A place in a match that has been played, which can be moved back and forth.

import { Board } from "./board.js";
import { whatHappened } from "./narration.js";

/** @import { Replay } from "protocol" */
/** @import { App } from "../types.js" */
/** @import { Players } from "../ui/players.js" */

/** Each counts from 0. @typedef {{round: number, step: number}} Moment */

export class Stepper {
  /**
   * @param {App} app
   * @param {Replay} replay
   * @param {Players} players
   * @param {Moment} [start] unless the player has been here before
   */
  constructor(app, replay, players, start = { round: 0, step: 0 }) {
    this.app = app;
    this.replay = replay;
    const kept = app.router.recall("moment", start);
    const { round, step } = replay.rounds[kept.round]?.frames[kept.step] ? kept : start;
    this.round = round;
    this.step = step;
    this.board = new Board(app, players, this.frames[step]);
    this.board.showsEveryHand = true;
  }

  get frames() {
    return this.replay.rounds[this.round].frames;
  }

  /** The totals as they stood at this moment. */
  get totals() {
    const totals = { ...this.replay.totals };
    const round = this.replay.rounds[this.round].number;
    for (const { number, points } of this.replay.results) {
      if (number > round || (number === round && this.board.frame.phase !== "over")) {
        totals.A -= points.A;
        totals.B -= points.B;
      }
    }
    return totals;
  }

  /** One move on or back, into the next round or the last if need be. @param {1 | -1} by */
  move(by) {
    const other = this.replay.rounds[this.round + by];
    if (this.frames[this.step + by]) this.go(this.round, this.step + by);
    else if (other) this.go(this.round + by, by > 0 ? 0 : other.frames.length - 1);
  }

  /**
   * @param {number} round
   * @param {number} step
   */
  go(round, step) {
    const isNext = round === this.round && step === this.step + 1;
    [this.round, this.step] = [round, step];
    this.app.router.remember("moment", { round, step });
    const frame = this.frames[step];
    if (isNext) return this.board.advance(frame);
    this.board.show(frame);
    this.app.notices.announce(whatHappened(frame, this.board.players));
  }

  /** @param {string} key */
  pressKey(key) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    this.move(key === "ArrowLeft" ? -1 : 1);
    return true;
  }
}
