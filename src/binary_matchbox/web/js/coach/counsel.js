// The coach at a match against the computer: hints, and a warning before a blunder.

import { briefly } from "../board/narration.js";
import { closeDialog, openDialog } from "../chrome.js";
import { button, deliberately, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showNotice } from "../notices.js";
import { Refusal, transport } from "../transport.js";
import { t } from "../words.js";
import { foldedLine } from "./line.js";
import { askHint, hintFor } from "./questions.js";
import { capitalised, reasonInWords, reasonWithoutAnswer, signed } from "./wording.js";

/** @import { Advice, Hint, Move } from "protocol" */
/** @import { MatchScreen } from "../screens/match.js" */

const SHOWN_AT_FIRST = 3;

export function warningSwitch() {
  const change = () => remember("warnings", !recall("warnings", false));
  const box = h("input", { type: "checkbox", checked: recall("warnings", false), change });
  return h("label", {}, t("warning.switch"), box);
}

export class Counsel {
  #isAsking = false;

  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.button = button(".quiet.hint-button", t("hint.button"), () => this.#openHints());
  }

  /** Plays the move, unless the player wants warnings and it is a blunder. @param {Move} move */
  async vet({ notation }) {
    const { screen } = this;
    if (!recall("warnings", false)) return screen.send(notation);
    const advice = await this.#advice().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // A coach who cannot judge, as under house rules with no strategy, lets the move through.
      showNotice(error.message);
      return screen.send(notation).then(() => null);
    });
    if (!advice) return screen.refresh();
    const hint = hintFor(advice, notation);
    if (hint.grade !== "blunder") return screen.send(notation);
    screen.refresh();
    const count = Math.floor(hint.loss);
    openDialog(
      t("warning.title"),
      h("p", {}, reasonWithoutAnswer(hint.reason, "A", screen.players)),
      count > 0 && h("p", {}, t("trial.missed", { count })),
      foldedLine(advice.frame, hint.line, screen.players),
      h(
        ".buttons",
        {},
        button(".button.primary.wide", t("warning.retry"), deliberately(closeDialog), {
          autofocus: true,
        }),
        button(
          ".button.wide",
          t("warning.insist"),
          deliberately(() => screen.send(notation)),
        ),
      ),
    );
  }

  /** Marks the match as helped. Null if the match has moved on meanwhile. */
  async #advice() {
    const { screen } = this;
    const { ticket, report } = screen;
    const record = await transport.record(ticket.id, ticket.tokens.A);
    const about = { record, round: report.round, move: report.frames.length - 1 };
    const advice = await askHint({ ...about, hand: report.frames[about.move].hands.A });
    if (screen.signal.aborted || screen.report.version !== report.version) return null;
    if (!report.helped.length) await screen.send("help");
    return screen.report.helped.length ? advice : null;
  }

  async #openHints() {
    if (this.#isAsking || !this.screen.board.choice) return;
    this.#isAsking = true;
    const advice = await this.#advice().finally(() => {
      this.#isAsking = false;
    });
    if (!advice) return;
    const items = advice.hints.map((hint) => this.#item(advice, hint));
    const others = items.slice(SHOWN_AT_FIRST);
    openDialog(
      t("hint.title"),
      h("ol.hints", {}, items.slice(0, SHOWN_AT_FIRST)),
      others.length > 0 &&
        h(
          "details.folded",
          {},
          h("summary", {}, t("hint.unlisted", { count: others.length })),
          h("ol.hints", {}, others),
        ),
      advice.ignores_match && h("p.aside", {}, t("hint.ignores_match")),
      h(
        "p.aside",
        {},
        t(advice.is_exact ? "hint.margin_exact" : "hint.margin_estimated"),
        " ",
        t("hint.marked"),
      ),
    );
  }

  /**
   * @param {Advice} advice
   * @param {Hint} hint
   */
  #item(advice, { moves, line, reason, is_best, loss, expected_margin }) {
    const { screen } = this;
    const name = capitalised(briefly(line[0]));
    const play = deliberately(() => screen.send(moves[0]));
    const points = Math.floor(loss);
    const rank = is_best ? "hint.best" : points ? "hint.worse" : "hint.close";
    const value = signed(expected_margin, advice.is_exact ? 0 : 1);
    return h(
      "li",
      { "data-best": is_best },
      h("b.rank", {}, t(rank, { points })),
      h("b", {}, name),
      button(".button", t("hint.play"), play, { "aria-label": `${t("hint.play")}: ${name}` }),
      reason && h("p", {}, reasonInWords(reason, "A", screen.players)),
      h("small", {}, screen.players.say("review.value", "A", { value })),
      foldedLine(advice.frame, line, screen.players),
    );
  }
}
