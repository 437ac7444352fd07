// The chance of winning through a match or a round; or a decided round's likely lead in points.

import { h } from "../../lib/html.js";
import { signed, t } from "../../lib/words.js";
import { chanceInWords, SYMBOLS } from "./wording.js";

/** @import { ReviewedRound } from "protocol" */
/** @import { Players } from "../../ui/players.js" */

/**
 * How things stood for the nearer seat after a move, and after the draw that follows it.
 * @typedef {{round: ReviewedRound, step: number, moved: number, drawn: number}} Point
 */

const SCALES = [16, 32, 64, 128, 256];
const DRAW = 0.45; // of a step's width. The move takes the rest.
const MOST_MARKS = 5; // in a whole match, where more would hide the line
const MARK_SIZE = { x: 0.07, y: 0.25 }; // on a phone, where x runs from 0 to 1 and y from -1 to 1

/** A review keeps 0 and 1 for what is certain. @param {number} chance */
export function percent(chance) {
  return chanceInWords(chance, { isCertain: Number.isInteger(chance) });
}

/**
 * From the deal on. Without a deal only the two ends are known, and a straight line joins them.
 * @param {ReviewedRound} round
 * @param {Players} players
 * @returns {Point[]}
 */
export function chancesOf(round, players) {
  const { deal, moves, chances } = round;
  const own = (/** @type {number} */ chance) => (players.near === "A" ? chance : 1 - chance);
  return [deal, ...moves].map((one, step) => {
    const share = step / (moves.length || 1);
    const between = (1 - share) * chances.before + share * chances.after;
    const { before = between, after = between } = one?.chances ?? {};
    return { round, step, moved: own(before), drawn: own(after) };
  });
}

/** @type {typeof chancesOf} */
export function leadsOf(round, players) {
  const sign = players.near === "A" ? 1 : -1;
  return [round.deal, ...round.moves].map((one, step) => {
    const [value, luck] = [one?.value ?? 0, one?.luck ?? 0];
    return { round, step, moved: sign * value, drawn: sign * (value + luck) };
  });
}

/**
 * What is drawn: the points, the value in the middle, and how far the edges are from it.
 * @param {ReviewedRound[]} rounds
 * @param {Players} players
 */
function measure(rounds, players) {
  if (rounds.length > 1 || !rounds[0].is_decided) {
    const points = rounds.flatMap((round) => chancesOf(round, players));
    return { points, middle: 0.5, reach: 0.5, inWords: percent, code: "review.chances" };
  }
  const points = leadsOf(rounds[0], players);
  const widest = Math.max(...points.flatMap(({ moved, drawn }) => [moved, drawn]).map(Math.abs));
  const reach = SCALES.find((size) => size >= widest) ?? widest;
  return { points, middle: 0, reach, inWords: signed, code: "review.lead" };
}

/**
 * @param {ReviewedRound[]} rounds
 * @param {Players} players
 * @param {(round: ReviewedRound, step: number) => unknown} onPick
 */
export function graph(rounds, players, onPick) {
  const isMatch = rounds.length > 1;
  const { points, middle, reach, inWords, code } = measure(rounds, players);
  const width = points.length - 1 + DRAW;
  const height = (/** @type {number} */ value) => (value - middle) / reach;
  const starts = points.map(({ moved }, at) => `${at / width} ${-height(moved)}`);
  const ends = points.map(({ drawn }, at) => `${(at + DRAW) / width} ${-height(drawn)}`);
  const area = `M0 0L${starts.map((start, at) => `${start}L${ends[at]}`).join("L")}L1 0z`;
  /** Over a whole match, the draws are too close together to tell apart. @param {boolean} lucky */
  const draws = (lucky) =>
    points.flatMap(({ moved, drawn }, at) =>
      lucky === (!isMatch && moved !== drawn) ? [`M${starts[at]}L${ends[at]}`] : [],
    );
  const moves = starts.slice(1).map((start, at) => `M${ends[at]}L${start}`);

  // Each half shows only its own side of the area, in the colour of the player who is ahead there.
  const halves = [players.near, players.far].map((seat, half) =>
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
  const places = markedAmong(points).map(({ at, seat, grade }) => ({
    seat,
    grade,
    x: at / width,
    y: height(points[at].moved),
  }));
  const marks = spacedOut(places)
    .slice(0, isMatch ? MOST_MARKS : undefined)
    .map(({ seat, grade, x, y }) =>
      h("span.mark", { ...players.marks(seat), style: { "--x": x, "--y": y } }, SYMBOLS[grade]),
    );
  const labels = points.map(({ round, step }, at) => {
    const { turn } = round.moves[step] ?? {};
    const isFirst = isMatch ? step === 0 : turn && turn !== round.moves[step - 1]?.turn;
    const attributes = { style: { "--x": (at + DRAW) / width }, "data-round": isMatch };
    return isFirst && h("span", attributes, isMatch ? round.number : turn);
  });
  const onClick = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const { left, width: across } = event.currentTarget.getBoundingClientRect();
    const at = Math.round(((event.clientX - left) / across) * width);
    const { round, step } = points[Math.min(Math.max(at, 0), points.length - 1)];
    onPick(round, step);
  };
  const caption = players.say(code, players.near);
  const told = points.filter(({ round, step }) => !isMatch || step === round.moves.length);
  const course = told.map(({ drawn }) => inWords(drawn)).join("; ");
  return h(
    "figure.graph",
    {},
    h(
      ".axes",
      { role: "img", "aria-label": t("review.course", { caption, course }) },
      h(
        ".scale",
        {},
        [reach, 0, -reach].map((offset) => h("span", {}, inWords(middle + offset))),
      ),
      h(".plot", { onClick }, halves, lines, labels.filter(Boolean), marks),
    ),
    h(
      "figcaption",
      {},
      `${caption}, ${t(isMatch ? "review.key.rounds" : "review.key.turns")}`,
      !isMatch && h("span.key.moves", {}, t("review.key.moves")),
      !isMatch && h("span.key.draws", {}, t("review.key.draws")),
    ),
  );
}

/**
 * The marked moves, with the costliest first.
 * @param {Point[]} points
 */
function markedAmong(points) {
  return points
    .flatMap(({ round, step }, at) => {
      const move = round.moves[step - 1];
      return round.deal && move?.grade ? [{ ...move, grade: move.grade, at }] : [];
    })
    .sort((a, b) => b.chance_lost - a.chance_lost);
}

/**
 * Leaves out each mark that would overlap an earlier one. The list of moves still has them all.
 * @template {{x: number, y: number}} Mark
 * @param {Mark[]} marks
 */
function spacedOut(marks) {
  /** @type {Mark[]} */
  const kept = [];
  for (const mark of marks) {
    const gap = (/** @type {Mark} */ { x, y }) =>
      Math.hypot((x - mark.x) / MARK_SIZE.x, (y - mark.y) / MARK_SIZE.y);
    if (kept.every((other) => gap(other) >= 1)) kept.push(mark);
  }
  return kept;
}
