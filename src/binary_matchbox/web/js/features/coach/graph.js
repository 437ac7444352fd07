// A round's expected margin, move by move.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { SYMBOLS, signed } from "./wording.js";

/** @import { ReviewedRound } from "protocol" */
/** @import { Players } from "../../ui/players.js" */

const SCALES = [16, 32, 64, 128, 256];
const DRAW = 0.45; // of a step's width. The move takes the rest.

/**
 * The value to the nearer seat after the deal and each move, and after the draw that follows.
 * @param {ReviewedRound} round
 * @param {Players} players
 */
export function valuesOf({ deal, moves }, players) {
  const sign = players.near === "A" ? 1 : -1;
  return [deal, ...moves].map((step) => ({
    moved: sign * (step?.value ?? 0),
    drawn: sign * ((step?.value ?? 0) + (step?.luck ?? 0)),
  }));
}

/**
 * @param {ReviewedRound} round
 * @param {Players} players
 * @param {(step: number) => unknown} onPick
 */
export function graph(round, players, onPick) {
  const { far, near } = players;
  const values = valuesOf(round, players);
  const widest = Math.max(...values.flatMap(({ moved, drawn }) => [moved, drawn]).map(Math.abs));
  const scale = SCALES.find((size) => size >= widest) ?? widest;
  const width = values.length - 1 + DRAW;
  /** @type {(step: number, value: number) => string} */
  const point = (step, value) => `${step / width} ${-value / scale}`;
  const starts = values.map(({ moved }, step) => point(step, moved));
  const ends = values.map(({ drawn }, step) => point(step + DRAW, drawn));
  const area = `M0 0L${starts.map((start, step) => `${start}L${ends[step]}`).join("L")}L1 0z`;
  /** @param {boolean} lucky */
  const draws = (lucky) =>
    values.flatMap(({ moved, drawn }, step) =>
      lucky === (moved !== drawn) ? [`M${starts[step]}L${ends[step]}`] : [],
    );
  const moves = starts.slice(1).map((start, step) => `M${ends[step]}L${start}`);

  // Each half shows only its own side of the area, in the colour of the player who is ahead there.
  const halves = [near, far].map((seat, half) =>
    h(
      "svg",
      { viewBox: `0 ${half - 1} 1 1`, preserveAspectRatio: "none", ...players.marks(seat) },
      h("path", { class: "area", d: area }),
    ),
  );
  const lines = h(
    "svg",
    { class: "lines", viewBox: "0 -1 1 2", preserveAspectRatio: "none" },
    h("path", { class: "draws", d: draws(true).join("") }),
    h("path", { class: "moves", d: [...moves, ...draws(false)].join("") }),
  );
  const marks = round.moves.map(
    ({ grade, seat }, index) =>
      grade &&
      h(
        "span.mark",
        {
          ...players.marks(seat),
          style: { "--x": (index + 1) / width, "--y": values[index + 1].moved / scale },
        },
        SYMBOLS[grade],
      ),
  );
  const turns = round.moves.map(
    ({ turn }, index) =>
      turn !== round.moves[index - 1]?.turn &&
      h("span", { style: { "--x": (index + DRAW) / width } }, turn),
  );
  const onClick = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const { left, width: across } = event.currentTarget.getBoundingClientRect();
    onPick(Math.min(Math.round(((event.clientX - left) / across) * width), values.length - 1));
  };
  const plot = h(".plot", { onClick }, halves, lines, marks, turns.filter(Boolean));
  const course = values.map(({ drawn }) => signed(drawn)).join("; ");
  return h(
    "figure.graph",
    {},
    h(
      ".axes",
      { role: "img", "aria-label": t("review.course", { course }) },
      h(
        ".scale",
        {},
        [scale, 0, -scale].map((value) => h("span", {}, signed(value))),
      ),
      plot,
    ),
    h(
      "figcaption",
      {},
      players.say("web.graph", near),
      h("span.key.moves", {}, t("review.key.moves")),
      h("span.key.draws", {}, t("review.key.draws")),
    ),
  );
}
