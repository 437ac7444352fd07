// Small pictures of a position, and a line of them to step through.

import { briefly } from "../board/narration.js";
import { button, fill, h, icon } from "../dom.js";
import { rowPicture } from "../pictures.js";
import { t } from "../words.js";

/** @import { Frame } from "protocol" */
/** @import { Players } from "../words.js" */

/**
 * Both rows with their scores, and the cards of the last move marked.
 * @param {Frame} frame
 * @param {Players} players
 */
export function diagram({ rows, scores, move }, players) {
  return h(
    ".diagram",
    {},
    players.farAndNear.map((seat) => {
      const touched = move?.cards.filter((card) => card[0] === seat) ?? [];
      const marked = touched.map((card) => Number(card.slice(1)));
      return h(
        "div",
        { "data-seat": seat },
        h("b.name", {}, players.names[seat]),
        rows[seat] ? rowPicture(rows[seat], { seat, marked }) : h("span"),
        h("b.points", {}, scores[seat]),
      );
    }),
  );
}

/**
 * @param {Frame} start
 * @param {Frame[]} line what follows it
 * @param {Players} players
 */
export function lineStepper(start, line, players) {
  const frames = [{ ...start, move: null }, ...line];
  const [picture, caption] = [h("div"), h("p", { "aria-live": "polite" })];
  let step = 1;
  /** @param {number} by */
  const move = (by) => {
    step = Math.min(Math.max(step + by, 0), line.length);
    const frame = frames[step];
    const what = frame.move
      ? `${players.names[frame.move.seat]}: ${briefly(frame)}`
      : t("line.now");
    fill(picture, diagram(frame, players));
    fill(caption, what, " ", h("small", {}, `${step}/${line.length}`));
    previous.ariaDisabled = `${step === 0}`;
    next.ariaDisabled = `${step === line.length}`;
  };
  const previous = button(".round", icon("back"), () => move(-1), {
    "aria-label": t("web.step.previous"),
  });
  const next = button(".round", icon("next"), () => move(1), { "aria-label": t("web.step.next") });
  move(0);
  return h(".line", {}, picture, h(".line-steps", {}, previous, caption, next));
}

/**
 * The same, folded away until it is asked for. A single move needs no line.
 * @param {Parameters<typeof lineStepper>} line
 */
export function foldedLine(...line) {
  return (
    line[1].length > 1 &&
    h("details.folded", {}, h("summary", {}, t("line.see")), lineStepper(...line))
  );
}
