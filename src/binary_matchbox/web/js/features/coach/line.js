// Small pictures of a position, and a line of them to step through.

import { whatHappened } from "../../board/narration.js";
import { Component, createElement, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../ui/chrome.js";
import { rowPicture } from "../../ui/pictures.js";
import { suppositions } from "./wording.js";

/** @import { Advice, Frame, Hint } from "protocol" */
/** @import { Players } from "../../ui/players.js" */

/**
 * Both rows with their scores, and the cards of the last move marked.
 * @param {Frame} frame
 * @param {Players} players
 */
export function diagram({ rows, scores, move }, players) {
  const lines = [players.far, players.near].map((seat) => {
    const touched = move?.cards.filter((card) => card[0] === seat) ?? [];
    const marked = touched.map((card) => Number(card.slice(1)));
    return h(
      "div",
      players.marks(seat),
      h("b.name", {}, players.name(seat)),
      rows[seat] ? rowPicture(rows[seat], { marked }) : h("span"),
      h("b.points", {}, scores[seat]),
    );
  });
  return h(".diagram", {}, lines);
}

/** @typedef {{start: Frame, line: Frame[], players: Players}} Props */
/** @typedef {{step: number}} State */

/** @extends {Component<Props, State>} */
class LineStepper extends Component {
  state = { step: 1 };

  render() {
    const { start, line, players } = this.props;
    const { step } = this.state;
    const frame = line[step - 1] ?? { ...start, move: null };
    /** @type {(name: "back" | "next", code: string, to: number) => import("../../types.js").View} */
    const arrow = (name, code, to) => {
      const isBeyond = to < 0 || to > line.length;
      return iconButton(name, t(code), () => isBeyond || this.setState({ step: to }), {
        "aria-disabled": isBeyond,
      });
    };
    const what = frame.move ? whatHappened(frame, players) : t("line.now");
    return h(
      ".line",
      {},
      diagram(frame, players),
      h(
        ".line-steps",
        {},
        arrow("back", "web.step.previous", step - 1),
        h("p", { "aria-live": "polite" }, what, " ", h("small", {}, `${step}/${line.length}`)),
        arrow("next", "web.step.next", step + 1),
      ),
    );
  }
}

/**
 * A hint's line, with what it supposes.
 * @param {Advice} advice
 * @param {Hint} hint
 * @param {Players} players
 */
export function lineStepper({ frame, choices }, hint, players) {
  return [
    createElement(LineStepper, { start: frame, line: hint.line, players }),
    h("p.aside.supposed", {}, suppositions(hint, choices.moves[0].seat, players)),
  ];
}

/**
 * The same, folded away until it is asked for.
 * @param {Parameters<typeof lineStepper>} line
 */
export function foldedLine(...line) {
  return h("details.folded", {}, h("summary", {}, t("line.see")), lineStepper(...line));
}
