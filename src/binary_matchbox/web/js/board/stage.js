// What stands around a board: the turn, the race to the target, and the list of moves.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { briefly } from "./narration.js";

/** @import { Frame } from "protocol" */
/** @import { BySeat, Seat } from "../types.js" */
/** @import { Players } from "../words.js" */

/** @type {Seat[]} */
export const SEATS = ["A", "B"];

/**
 * @param {number} round
 * @param {Frame} frame
 */
export function turnTitle(round, { turn, turns }) {
  return [
    h("span", {}, t("web.round", { round })),
    " ",
    h("small", {}, t("web.turn", { turn, turns })),
  ];
}

/**
 * Two matches that burn toward the target in the middle.
 * @param {Players} players
 * @param {BySeat<number>} totals
 * @param {number} target
 */
export function race(players, totals, target) {
  const [a, b] = SEATS.map((seat) =>
    h(
      ".runner",
      { "data-seat": seat, "--done": Math.min(totals[seat] / target, 1) },
      h("span.name", {}, players.names[seat]),
      h("b", {}, totals[seat]),
      h("span.track"),
    ),
  );
  return h(
    ".race",
    {},
    a,
    h("span.goal", {}, h("span.unseen", {}, t("web.target")), " ", target),
    b,
  );
}

/**
 * A round's moves, a turn to a line.
 * @param {Frame[]} frames
 * @param {Players} players
 * @param {{current: number, go: (index: number) => unknown}} [stepping] makes each move a button
 */
export function moveList(frames, players, stepping) {
  /** @type {HTMLElement[][]} */
  const turns = [];
  for (const [index, frame] of frames.entries()) {
    if (!frame.move) continue;
    const { seat } = frame.move;
    const words = [h("span.unseen", {}, `${players.names[seat]}: `), briefly(frame)];
    const attributes = {
      "data-seat": seat,
      "data-far": seat === players.farAndNear[0],
      "data-step": index,
    };
    const entry = stepping
      ? button(".move", words, () => stepping.go(index), {
          ...attributes,
          "aria-current": index === stepping.current,
        })
      : h("span.move", attributes, words);
    const turn = frames[index - 1].turn - 1;
    turns[turn] = [...(turns[turn] ?? []), entry];
  }
  return h(
    "ol.move-list",
    {},
    turns.map((entries) => h("li", {}, h("span", {}, entries))),
  );
}
