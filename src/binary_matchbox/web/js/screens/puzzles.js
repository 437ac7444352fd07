// The puzzles: the day's, the others by theme and difficulty, and one being solved.

import { page } from "../chrome.js";
import { diagram } from "../coach/line.js";
import { askPuzzle, askPuzzles } from "../coach/questions.js";
import { Trial } from "../coach/trial.js";
import { fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { card } from "../pictures.js";
import { Players, t } from "../words.js";

/** @import { ListedPuzzle } from "protocol" */
/** @import { Screen } from "../types.js" */

const DIFFICULTIES = ["easy", "medium", "hard"];
const THEME_CARDS = { steal: "delta", duck: "0", save: "1", burn: "sigma", count: "?" };

/** @type {() => string[]} */
const solved = () => recall("puzzles", []);
const youAndRival = () => new Players({ A: "", B: t("web.rival") }, true);
/** @type {(puzzle: {name: string}) => string} */
const linkToPuzzle = ({ name }) => `#/puzzles/${name}`;

/** @type {Screen} */
export async function puzzles(root, _signal, name) {
  const { today, puzzles: all } = await askPuzzles();
  const advice = await askPuzzle(name ?? today);
  const puzzle = /** @type {ListedPuzzle} */ (all.find((one) => one.name === (name ?? today)));
  if (!name)
    return fill(root, page({ title: t("puzzle.title") }, daily(puzzle, advice.frame), themes(all)));

  const trial = new Trial(advice, youAndRival(), {
    title: [
      t(name === today ? "puzzle.daily" : "puzzle.one"),
      " ",
      h("small", {}, t(`difficulty.${puzzle.difficulty}`)),
    ],
    back: "#/puzzles",
    intro: t("puzzle.intro", { turn: advice.frame.turn }),
    finish(isFound) {
      if (isFound) remember("puzzles", [...new Set([...solved(), name])]);
      const next = following(puzzle, all);
      const href = next ? linkToPuzzle(next) : "#/puzzles";
      const onward = h("a.button.primary", { href }, t(next ? "trial.next" : "puzzle.title"));
      return { moral: t(`theme.${puzzle.theme}.idea`), onward };
    },
  });
  fill(root, trial.element);
  trial.ask();
}

/**
 * The next unsolved one of the same difficulty. Its theme will differ, and so is no clue.
 * @param {ListedPuzzle} puzzle
 * @param {ListedPuzzle[]} all
 */
function following(puzzle, all) {
  const [index, done] = [all.indexOf(puzzle), solved()];
  return [...all.slice(index + 1), ...all.slice(0, index)].find(
    (one) => one.difficulty === puzzle.difficulty && !done.includes(one.name),
  );
}

/**
 * @param {ListedPuzzle} puzzle
 * @param {import("protocol").Frame} frame
 */
function daily(puzzle, frame) {
  const isSolved = solved().includes(puzzle.name);
  return h(
    "section.daily",
    {},
    h("h2", {}, t("puzzle.daily")),
    diagram(frame, youAndRival()),
    h(
      `a.button${isSolved ? "" : ".primary"}`,
      { href: linkToPuzzle(puzzle) },
      t(isSolved ? "puzzle.solved" : "puzzle.solve"),
    ),
  );
}

/** @param {ListedPuzzle[]} all */
function themes(all) {
  const done = new Set(solved());
  /** @type {(theme: string, difficulty: string) => HTMLElement} */
  const shelf = (theme, difficulty) => {
    const alike = all.filter((one) => one.theme === theme && one.difficulty === difficulty);
    const open = alike.filter(({ name }) => !done.has(name));
    const count = alike.length - open.length;
    return h(
      "a.button.shelf",
      { href: linkToPuzzle(open[0] ?? alike[0]), "--done": count / alike.length },
      h("span.unseen", {}, `${t(`theme.${theme}`)}: `),
      t(`difficulty.${difficulty}`),
      " ",
      h("small", {}, `${count}/${alike.length}`),
    );
  };
  return h(
    "section",
    {},
    h("h2", {}, t("puzzle.themes")),
    Object.entries(THEME_CARDS).map(([theme, face]) =>
      h(
        ".theme",
        {},
        card(face),
        h("div", {}, h("h3", {}, t(`theme.${theme}`)), h("p.aside", {}, t(`theme.${theme}.idea`))),
        h(
          ".buttons",
          {},
          DIFFICULTIES.map((difficulty) => shelf(theme, difficulty)),
        ),
      ),
    ),
  );
}
