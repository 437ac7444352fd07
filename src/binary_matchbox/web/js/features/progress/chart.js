// Points lost a round, over time: a sentence, a picture, and a table that says the same.

import { h } from "../../lib/html.js";
import { dateInWords, language, t } from "../../lib/words.js";
import { folded } from "../../ui/chrome.js";

/** @import { App } from "../../types.js" */
/** @import { Round } from "./record.js" */

const WINDOW = 10;
const MOST_DOTS = 60;
const [WIDTH, HEIGHT] = [320, 150];
const PLOT = { left: 32, right: WIDTH - 8, top: 10, bottom: HEIGHT - 24 };

/** @param {Round[]} rounds */
const meanOf = (rounds) => rounds.reduce((sum, { lost }) => sum + lost, 0) / rounds.length;

/** @param {number} points */
const figure = (points) =>
  points.toLocaleString(language(), { maximumFractionDigits: points < 10 ? 1 : 0 });

/**
 * @param {string} day
 * @param {boolean} [withYear]
 */
export const dayInWords = (day, withYear = false) =>
  dateInWords(day, { day: "numeric", month: "short", year: withYear ? "numeric" : undefined });

/** @param {Round[]} rounds */
export function trendInWords(rounds) {
  const [lately, before] = [rounds.slice(-WINDOW), rounds.slice(-2 * WINDOW, -WINDOW)];
  const words = [
    t("progress.lost.lately", { count: lately.length, lately: figure(meanOf(lately)) }),
    before.length >= WINDOW / 2 &&
      t("progress.lost.before", { count: before.length, before: figure(meanOf(before)) }),
  ];
  return words.filter(Boolean).join(" ");
}

/**
 * @param {App} app
 * @param {Round[]} rounds of one length, from the oldest
 */
export function chart(app, rounds) {
  const keys = [
    ["round", t("progress.lost.round")],
    ...(rounds.slice(-MOST_DOTS).some(({ isHelped }) => isHelped)
      ? [["helped", t("progress.lost.helped")]]
      : []),
    ...(rounds.length > 1 ? [["average", t("progress.lost.average", { count: WINDOW })]] : []),
  ];
  return [
    h("p.lead", {}, trendInWords(rounds)),
    picture(rounds),
    h(
      "p.legend.aside",
      { "aria-hidden": true },
      keys.map(([mark, words]) => h("span", { "data-mark": mark }, words)),
    ),
    folded(app, "days", t("progress.lost.table"), dayByDay(rounds)),
  ];
}

/** @param {Round[]} all */
function picture(all) {
  const first = Math.max(all.length - MOST_DOTS, 0);
  const rounds = all.slice(first);
  const averages = rounds.map((_, index) => meanOf(all.slice(0, first + index + 1).slice(-WINDOW)));
  const highest = Math.max(...rounds.map(({ lost }) => lost), ...averages, 1);
  const step = highest > 20 ? 20 : 2;
  const top = step * Math.ceil(highest / step);
  const x = (/** @type {number} */ index) =>
    PLOT.left + ((index + 0.5) / rounds.length) * (PLOT.right - PLOT.left);
  const y = (/** @type {number} */ lost) => PLOT.bottom - (lost / top) * (PLOT.bottom - PLOT.top);
  const grid = [0, top / 2, top].map((lost) => [
    h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(lost), y2: y(lost) }),
    h("text", { x: PLOT.left - 5, y: y(lost) + 4, "text-anchor": "end" }, lost),
  ]);
  const dots = rounds.map(({ lost, isHelped }, index) =>
    h("circle", {
      cx: x(index),
      cy: y(lost),
      r: rounds.length > 30 ? 2.5 : 4,
      "data-helped": !!isHelped,
    }),
  );
  const [from, to] = [rounds[0].day, rounds[rounds.length - 1].day];
  return h(
    "svg.losses",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("progress.lost") },
    grid,
    dots,
    h("polyline", { points: averages.map((lost, index) => `${x(index)},${y(lost)}`).join(" ") }),
    h("text", { x: PLOT.left, y: HEIGHT - 5 }, dayInWords(from)),
    from !== to &&
      h("text", { x: PLOT.right, y: HEIGHT - 5, "text-anchor": "end" }, dayInWords(to)),
  );
}

/** From the latest. @param {Round[]} rounds */
function dayByDay(rounds) {
  /** @type {Map<string, Round[]>} */
  const days = new Map();
  for (const round of rounds.toReversed())
    days.set(round.day, [...(days.get(round.day) ?? []), round]);
  const heads = ["progress.lost.day", "progress.lost.rounds", "progress.lost"];
  const lines = [...days].map(([day, played]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, dayInWords(day, true)),
      h("td", {}, played.length),
      h("td", {}, figure(meanOf(played))),
    ),
  );
  const head = h("tr", {}, ...heads.map((code) => h("th", { scope: "col" }, t(code))));
  return h("table.by-day", {}, h("thead", {}, head), h("tbody", {}, lines));
}
