// A board with arrows and a list of moves, to step through a match that has been played.

import { button, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { icon, iconButton, soundSwitch, topBar } from "../ui/chrome.js";
import { helperButton } from "../ui/helper-card.js";
import { nameOfMove, outcomeInWords, resultInWords, whatHappened } from "./narration.js";
import { race } from "./standing.js";
import { Stepper } from "./stepper.js";
import { boardView } from "./view.js";

/** @import { Replay } from "protocol" */
/** @import { App, Screen, View } from "../types.js" */
/** @import { Players } from "../ui/players.js" */
/** @import { Moment } from "./stepper.js" */

/**
 * @typedef {object} Options
 * @property {string} back
 * @property {string} [title] a message's code
 * @property {() => View} [buttons] under the list of moves
 * @property {Moment} [start]
 * @property {(step: number) => string} [guide] a commentary, which takes the place of the totals
 * @property {(round: number, step: number) => string} [note] said in place of whose move it is
 * @property {(round: number, step: number) => View} [offer] under the arrows
 */

/**
 * @param {App} app
 * @param {Replay} replay
 * @param {Players} players
 * @param {Options} options
 * @returns {Screen}
 */
export function viewer(app, replay, players, options) {
  const stepper = new Stepper(app, replay, players, options.start);
  const title = () => t(options.title ?? "web.replay");

  function view() {
    const { board, round, step } = stepper;
    const moment = t("web.moment", { round: replay.rounds[round].number, turn: board.frame.turn });
    const heading = [title(), " ", !options.guide && h("small", {}, moment)];
    const prompt =
      options.guide?.(step) ??
      (result(stepper) || options.note?.(round, step) || whoIsNext(stepper));
    return h(
      `.stage.viewer${options.guide ? ".guided" : ""}`,
      {},
      topBar(app, heading, [soundSwitch(app), helperButton(app, replay.rules)], options.back),
      h(
        "main",
        {},
        !options.guide && race(players, { ...replay, totals: stepper.totals }),
        boardView(board, { news: !options.guide && whatHappened(board.frame, players), prompt }),
        arrows(stepper),
        options.offer && h(".offer", {}, options.offer(round, step)),
      ),
      h(
        "aside.side",
        { "aria-label": t("web.moves") },
        skippedNote(replay),
        h("header", {}, h("h2", {}, t("web.moves")), roundPicker(stepper)),
        moveList(stepper),
        h(".buttons", {}, options.buttons?.()),
      ),
    );
  }
  return { title, view, pressKey: (key) => stepper.pressKey(key) };
}

/** The lines that reading a record passed over, such as its title. @param {Pick<Replay, "skipped">} replay */
export function skippedNote({ skipped }) {
  const label = t("record.skipped");
  const lines = { tabindex: 0, role: "group", "aria-label": label };
  return (
    skipped.length > 0 && h(".skipped", {}, h("b", {}, label), h("p", lines, skipped.join("\n")))
  );
}

/** @param {Stepper} stepper */
function result({ replay, round, board: { frame, players } }) {
  const { number } = replay.rounds[round];
  const ended = frame.phase === "over" && replay.results.find((one) => one.number === number);
  const isLast = frame === replay.rounds.at(-1)?.frames.at(-1);
  const words = [ended && resultInWords(ended, players), isLast && outcomeInWords(replay, players)];
  return words.filter(Boolean).join(" ");
}

/** @param {Stepper} stepper */
function whoIsNext({ board: { frame, players } }) {
  return frame.to_move ? players.say("web.to_move", frame.to_move) : "";
}

/** @param {Stepper} stepper */
function arrows(stepper) {
  const { round, frames } = stepper;
  return h(
    ".stepper",
    {},
    iconButton("first", t("web.step.first"), () => stepper.go(round, 0)),
    button(".button", icon("back"), () => stepper.move(-1), {
      "aria-label": t("web.step.previous"),
    }),
    button(".button.primary", icon("next"), () => stepper.move(1), {
      "aria-label": t("web.step.next"),
    }),
    iconButton("last", t("web.step.last"), () => stepper.go(round, frames.length - 1)),
  );
}

/** @param {Stepper} stepper */
function roundPicker(stepper) {
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  const onChange = ({ currentTarget }) => stepper.go(currentTarget.selectedIndex, 0);
  const rounds = stepper.replay.rounds.map(({ number }, value) =>
    h("option", { value }, t("web.round", { round: number })),
  );
  const attributes = { "aria-label": t("web.round_column"), value: stepper.round, onChange };
  return rounds.length > 1 && h("select", attributes, rounds);
}

/** A round's moves, a turn to a line. @param {Stepper} stepper */
function moveList(stepper) {
  const { frames, round, board } = stepper;
  /** @type {View[][]} */
  const turns = [];
  for (const [step, frame] of frames.entries()) {
    if (!frame.move) continue;
    const { seat } = frame.move;
    /** @param {MouseEvent} event */
    const onClick = ({ detail }) => {
      stepper.go(round, step);
      // On a phone the list is below the table. The keyboard's focus must stay in sight, though.
      if (detail) scrollTo(0, 0);
    };
    const attributes = {
      ...board.players.marks(seat),
      "data-step": step,
      "aria-current": step === stepper.step,
    };
    const name = h("span.unseen", {}, `${board.players.name(seat)}: `);
    const turn = frames[step - 1].turn - 1;
    turns[turn] = [
      ...(turns[turn] ?? []),
      h("button.move", { ...attributes, onClick }, name, nameOfMove(frame)),
    ];
  }
  return h(
    "ol.move-list",
    {},
    turns.map((moves) => h("li", {}, h("span", {}, moves))),
  );
}
