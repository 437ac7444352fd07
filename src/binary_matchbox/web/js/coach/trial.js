// Asks for the best move in a position until it is found: a puzzle, or a second try.

import { advance } from "../board/advance.js";
import { Board } from "../board/board.js";
import { briefly, latestNews } from "../board/narration.js";
import { openDialog, topBar } from "../chrome.js";
import { button, deliberately, fill, h } from "../dom.js";
import { announce } from "../notices.js";
import { t } from "../words.js";
import { lineStepper } from "./line.js";
import { hintFor } from "./questions.js";
import { reasonInWords, reasonWithoutAnswer } from "./wording.js";

/** @import { Advice, Hint } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Players } from "../words.js" */

/**
 * @typedef {object} Setting
 * @property {Child | Child[]} title
 * @property {string} back
 * @property {string} intro
 * @property {(isFound: boolean) => {moral?: string, onward: HTMLElement}} finish
 */

export class Trial {
  #teacher = h(".teacher");
  #isPlaying = false;

  /**
   * @param {Advice} advice
   * @param {Players} players of whom the mover is "you"
   * @param {Setting} setting
   */
  constructor(advice, players, setting) {
    this.advice = advice;
    this.players = players;
    this.setting = setting;
    this.seat = advice.choices.moves[0].seat;
    this.board = new Board(players, advice.frame);
    this.board.holder = this.seat;
    this.giveUp = button(".quiet", t("trial.give_up"), () => this.#play(advice.hints[0], false));
    this.element = h(
      ".stage.lesson.trial",
      { keydown: this.board.pressKey },
      topBar(setting.title, [this.giveUp], setting.back),
      h("main", {}, this.#teacher, this.board.element),
    );
  }

  ask() {
    const { advice, board } = this;
    this.#say(null, h("p", {}, this.setting.intro), h("p.task", {}, t("trial.task")));
    board.show(advice.frame);
    board.setNews(latestNews([advice.frame], this.players));
    board.offer(advice.choices, (move) => this.#play(hintFor(advice, move.notation), true));
  }

  /**
   * @param {Hint} hint
   * @param {boolean} isOwn or else the player gave up
   */
  async #play(hint, isOwn) {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    this.board.show(this.advice.frame);
    this.board.setNews("");
    this.board.tell("");
    await advance(this.board, hint.line[0]);
    this.#isPlaying = false;
    if (hint.is_best) this.#finish(hint, isOwn);
    else this.#miss(hint);
  }

  /**
   * @param {Hint} hint
   * @param {boolean} isFound
   */
  #finish(hint, isFound) {
    const { moral, onward } = this.setting.finish(isFound);
    const verdict = isFound ? t("trial.right") : t("trial.answer", { move: briefly(hint.line[0]) });
    const why = reasonInWords(hint.reason, this.seat, this.players);
    this.#say("done", h("p", {}, h("b", {}, verdict), " ", why));
    this.board.setNews(moral);
    this.board.tell("", ...this.#lineButton(hint, why), onward);
    this.giveUp.remove();
  }

  /** @param {Hint} hint */
  #miss(hint) {
    const count = Math.floor(hint.loss);
    const why = reasonWithoutAnswer(hint.reason, this.seat, this.players);
    this.#say(
      "missed",
      h("p", {}, h("b", {}, t(count ? "trial.missed" : "trial.not_it", { count })), " ", why),
    );
    const again = deliberately(() => this.ask());
    this.board.tell(
      "",
      ...this.#lineButton(hint, why),
      button(".button.primary", t("trial.again"), again),
    );
  }

  /**
   * @param {Hint} hint
   * @param {string} why
   */
  #lineButton({ line }, why) {
    const open = () =>
      openDialog(
        t("line.see"),
        h("p", {}, why),
        lineStepper(this.advice.frame, line, this.players),
      );
    return line.length > 1 ? [button(".button", t("line.see"), deliberately(open))] : [];
  }

  /**
   * @param {"done" | "missed" | null} state
   * @param {...HTMLElement} paragraphs
   */
  #say(state, ...paragraphs) {
    this.#teacher.toggleAttribute("data-done", state === "done");
    this.#teacher.toggleAttribute("data-missed", state === "missed");
    fill(this.#teacher, paragraphs);
    announce(paragraphs.map((paragraph) => paragraph.textContent).join(" "));
  }
}
