// A board with arrows and a list of moves, to step through a match that has been played.

import { topBar } from "../chrome.js";
import { button, fill, find, h, icon } from "../dom.js";
import { announce } from "../notices.js";
import { helperButton } from "../pictures.js";
import { skippedNote } from "../skipped.js";
import { t } from "../words.js";
import { advance } from "./advance.js";
import { Board } from "./board.js";
import { briefly } from "./narration.js";
import { outcomeInWords, resultInWords } from "./results.js";
import { moveList, race } from "./stage.js";

/** @import { Frame, Replay } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Players } from "../words.js" */

/**
 * @typedef {object} Options
 * @property {string} [back]
 * @property {string} [title]
 * @property {Child | Child[]} [extra]
 * @property {{round: number, step: number}} [start] each counted from 0, or back from the end
 * @property {(step: number) => string} [guide] a commentary, which takes the place of the totals
 * @property {(round: number, step: number) => string} [note] said in place of whose move it is
 */

export class Viewer {
  #title = h("span");
  #race = h("div");
  #list = h("div");
  #round = 0;
  #step = 0;
  #showing = Promise.resolve();

  /**
   * @param {Replay} replay
   * @param {Players} players
   * @param {Options} options
   */
  constructor(replay, players, options) {
    this.replay = replay;
    this.players = players;
    this.options = options;
    const { round, step } = options.start ?? { round: 0, step: 0 };
    this.#round = round < 0 ? replay.rounds.length + round : round;
    this.#step = step < 0 ? this.#frames.length + step : step;
    this.board = new Board(players, this.#frames[this.#step]);
    this.board.showsEveryHand = true;
    const [previous, next] = [() => this.#move(-1), () => this.#move(1)];
    this.controls = h(
      ".stepper",
      {},
      button(".round", icon("first"), () => this.#go(this.#round, 0), {
        "aria-label": t("web.step.first"),
      }),
      button(".button", icon("back"), previous, { "aria-label": t("web.step.previous") }),
      button(".button.primary", icon("next"), next, { "aria-label": t("web.step.next") }),
      button(".round", icon("last"), () => this.#go(this.#round, this.#frames.length - 1), {
        "aria-label": t("web.step.last"),
      }),
    );
    this.rounds = /** @type {HTMLSelectElement} */ (
      h(
        "select",
        {
          "aria-label": t("web.round_column"),
          change: () => this.#go(this.rounds.selectedIndex, 0),
        },
        replay.rounds.map(({ number }) => h("option", {}, t("web.round", { round: number }))),
      )
    );
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.target === this.rounds || event.altKey) return;
      if (event.key === "ArrowLeft") previous();
      if (event.key === "ArrowRight") next();
    };
    this.element = h(
      `.stage.viewer${options.guide ? ".guided" : ""}`,
      { keydown },
      topBar(options.title ?? this.#title, [helperButton()], options.back),
      h("main", {}, !options.guide && this.#race, this.board.element, this.controls),
      h(
        "aside.right",
        { "aria-label": t("web.moves") },
        skippedNote(replay),
        h("h2", {}, t("web.moves"), replay.rounds.length > 1 && this.rounds),
        this.#list,
        h(".buttons", {}, options.extra),
      ),
    );
    this.#draw();
  }

  get #frames() {
    return this.replay.rounds[this.#round].frames;
  }

  /** One move on or back, into the next round or the last if need be. @param {1 | -1} by */
  #move(by) {
    const other = this.replay.rounds[this.#round + by];
    if (this.#frames[this.#step + by]) this.#go(this.#round, this.#step + by);
    else if (other) this.#go(this.#round + by, by > 0 ? 0 : other.frames.length - 1);
  }

  /**
   * @param {number} round
   * @param {number} step
   */
  #go(round, step) {
    const isNext = round === this.#round && step === this.#step + 1;
    [this.#round, this.#step] = [round, step];
    // Someone who taps quickly skips the animations in between.
    this.#showing = this.#showing.then(async () => {
      if (round !== this.#round || step !== this.#step) return;
      const frames = this.#frames;
      this.#describe();
      if (isNext && this.board.frame === frames[step - 1]) await advance(this.board, frames[step]);
      else announce(briefly(frames[step]));
      this.board.show(frames[step]);
    });
  }

  #draw() {
    this.board.show(this.#frames[this.#step]);
    this.#describe();
  }

  #describe() {
    const { players, replay, board } = this;
    const { number, frames } = replay.rounds[this.#round];
    const frame = frames[this.#step];
    const stepping = {
      current: this.#step,
      go: (/** @type {number} */ step) => {
        this.#go(this.#round, step);
        // On a phone the list is below the table. The keyboard's focus must stay in sight, though.
        if (!document.body.classList.contains("keyboard")) scrollTo(0, 0);
      },
    };
    const hadFocus = this.#list.contains(document.activeElement);
    this.rounds.selectedIndex = this.#round;
    fill(
      this.#title,
      t("web.replay"),
      " ",
      h("small", {}, t("web.moment", { round: number, turn: frame.turn })),
    );
    fill(this.#race, race(players, this.#totalsAt(number, frame), replay.target));
    fill(this.#list, moveList(frames, players, stepping));
    if (hadFocus)
      find(this.#list, `[data-step="${Math.max(this.#step, 1)}"]`)?.focus({ preventScroll: true });
    board.setNews(frame.move ? `${players.names[frame.move.seat]}: ${briefly(frame)}` : "");
    board.say(this.options.guide?.(this.#step) ?? this.#comment(number, frame));
  }

  /**
   * @param {number} round
   * @param {Frame} frame
   */
  #comment(round, frame) {
    const { replay, players } = this;
    const result = frame.phase === "over" && replay.results.find(({ number }) => number === round);
    const isLast = frame === replay.rounds.at(-1)?.frames.at(-1);
    const words = [
      result && resultInWords(result, players),
      isLast && outcomeInWords(replay, players),
    ];
    return (
      words.filter(Boolean).join(" ") ||
      this.options.note?.(this.#round, this.#step) ||
      (frame.to_move ? players.say("web.to_move", frame.to_move) : "")
    );
  }

  /**
   * @param {number} round
   * @param {Frame} frame
   */
  #totalsAt(round, frame) {
    const totals = { ...this.replay.totals };
    for (const { number, points } of this.replay.results) {
      if (number > round || (number === round && frame.phase !== "over")) {
        totals.A -= points.A;
        totals.B -= points.B;
      }
    }
    return totals;
  }
}
