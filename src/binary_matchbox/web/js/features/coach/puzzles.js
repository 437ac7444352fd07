// The puzzles: the day's, the others by theme and difficulty, and one being solved.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page, section } from "../../ui/chrome.js";
import { card } from "../../ui/pictures.js";
import { Players } from "../../ui/players.js";
import { shareButton } from "../../ui/sharing.js";
import { diagram } from "./line.js";
import { Trial } from "./trial.js";
import { trialScreen } from "./trial-screen.js";

/** @import { Frame, ListedPuzzle } from "protocol" */
/** @import { App, Opener, View } from "../../types.js" */

const DIFFICULTIES = ["easy", "medium", "hard"];
const THEME_CARDS = {
  steal: "delta",
  duck: "0",
  save: "1",
  burn: "sigma",
  count: "?",
  gamble: "phi",
};
const MIDNIGHT_CHECK_MS = 10_000;

/** @type {(app: App) => string[]} */
const solved = ({ storage }) => storage.recall("puzzles", []);
/** @type {(puzzle: {name: string}) => string} */
const linkTo = ({ name }) => `#/puzzles/${name}`;

/** @type {Opener} */
export async function open(app, { path: [wanted], signal }) {
  const { transport, clock, router } = app;
  const date = clock.today();
  const { today, puzzles } = await transport.ask("coach/puzzles", { date });
  const name = !wanted || wanted === "today" ? today : wanted;
  const advice = await transport.ask("coach/puzzle", { name });
  if (signal.aborted) return;
  const puzzle = /** @type {ListedPuzzle} */ (puzzles.find((one) => one.name === name));
  if (!wanted) {
    clock.every(MIDNIGHT_CHECK_MS, () => clock.today() !== date && router.arrive(), signal);
    const title = () => t("puzzle.title");
    return {
      title,
      view: () =>
        page(app, { title: title() }, daily(app, puzzle, advice.frame), themes(app, puzzles)),
    };
  }

  router.rename(linkTo(puzzle));
  const onFound = () => app.storage.remember("puzzles", [...new Set([...solved(app), name])]);
  const next = following(puzzle, puzzles, solved(app));
  return trialScreen(new Trial(app, advice, Players.youAndRival(), onFound), () => ({
    title: t(name === today ? "puzzle.daily" : "puzzle.one"),
    subtitle: t(`difficulty.${puzzle.difficulty}`),
    back: router.from === "#/" ? "#/" : "#/puzzles",
    intro: introduction(puzzle, advice.frame),
    moral: t(`theme.${puzzle.theme}.idea`),
    tool: share(app, puzzle, ".quiet"),
    onward: h(
      "a.button.primary",
      { href: next ? linkTo(next) : "#/puzzles" },
      t(next ? "trial.next" : "puzzle.title"),
    ),
  }));
}

/**
 * @param {ListedPuzzle} puzzle
 * @param {Frame} frame
 */
function introduction({ stakes }, { turn }) {
  if (!stakes) return t("puzzle.intro", { turn });
  const { totals, target, lead_needed: lead } = stakes;
  return t("puzzle.last_round", { turn, own: totals.A, theirs: totals.B, target, lead });
}

/**
 * The next unsolved one of the same difficulty. Its theme will differ, and so is no clue.
 * @param {ListedPuzzle} puzzle
 * @param {ListedPuzzle[]} all
 * @param {string[]} done
 */
function following(puzzle, all, done) {
  const index = all.indexOf(puzzle);
  return [...all.slice(index + 1), ...all.slice(0, index)].find(
    (one) => one.difficulty === puzzle.difficulty && !done.includes(one.name),
  );
}

/**
 * @param {App} app
 * @param {ListedPuzzle} puzzle
 * @param {Frame} frame
 */
function daily(app, puzzle, frame) {
  const isSolved = solved(app).includes(puzzle.name);
  return h(
    "section.daily",
    {},
    h("h2", {}, t("puzzle.daily")),
    diagram(frame, Players.youAndRival()),
    h(
      ".buttons",
      {},
      h(
        `a.button${isSolved ? "" : ".primary"}`,
        { href: linkTo(puzzle) },
        t(isSolved ? "puzzle.solved" : "puzzle.solve"),
      ),
      share(app, puzzle),
    ),
  );
}

/**
 * @param {App} app
 * @param {ListedPuzzle} puzzle
 * @param {string} [classes]
 */
function share(app, puzzle, classes) {
  const content = () => ({ text: t("puzzle.share"), route: linkTo(puzzle) });
  return shareButton({ app, content, classes });
}

/**
 * @param {App} app
 * @param {ListedPuzzle[]} all
 */
function themes(app, all) {
  const done = new Set(solved(app));
  /** @type {(theme: string, difficulty: string) => View} */
  const shelf = (theme, difficulty) => {
    const alike = all.filter((one) => one.theme === theme && one.difficulty === difficulty);
    const open = alike.filter(({ name }) => !done.has(name));
    const count = alike.length - open.length;
    return h(
      "a.button.shelf",
      { href: linkTo(open[0] ?? alike[0]), style: { "--done": count / alike.length } },
      h("span.unseen", {}, `${t(`theme.${theme}`)}: `),
      t(`difficulty.${difficulty}`),
      " ",
      h("small", {}, `${count}/${alike.length}`),
    );
  };
  const shelves = Object.entries(THEME_CARDS).map(([theme, face]) =>
    h(
      ".theme",
      {},
      card(face),
      h("div", {}, h("h3", {}, t(`theme.${theme}`)), h("p.aside", {}, t(`theme.${theme}.idea`))),
      h(".buttons", {}, ...DIFFICULTIES.map((difficulty) => shelf(theme, difficulty))),
    ),
  );
  return section("puzzle.themes", shelves);
}
