// The section of the profile that shows a player's rating, and how it came about.

import { friendLink } from "../../api/links.js";
import { h } from "../../lib/html.js";
import { isolated, t, timeInWords } from "../../lib/words.js";
import { folded } from "../../ui/chrome.js";
import { changeView, hidingSwitch, ratingTable, ratingView } from "./rating.js";

/** @import { OwnRating, RatedResult } from "protocol" */
/** @import { App, View } from "../../types.js" */

const [WIDTH, HEIGHT] = [320, 120];
const PLOT = { left: 38, right: WIDTH - 8, top: 10, bottom: HEIGHT - 10 };
const GRID = 50;

/** @type {(app: App, own: OwnRating, onChange: (own: OwnRating) => unknown) => View} */
export function ratingSection(app, own, onChange) {
  return (
    (app.transport.offersRatings || own.matches > 0) &&
    h(
      "section.own-rating",
      {},
      h("h2", {}, t("rating.title")),
      standing(own),
      own.history.length > 0 && [
        chart(own.history.toReversed()),
        folded(app, "rated", t("rating.history"), table(own.history)),
      ],
      hidingSwitch(app, own.hidden, onChange),
      app.transport.offersRatings &&
        h(
          ".buttons",
          {},
          h("a.button", { href: "#/find" }, t("find.title")),
          !own.hidden && h("a.button", { href: "#/leaderboard" }, t("leaderboard.title")),
        ),
    )
  );
}

/** @param {OwnRating} own */
function standing({ hidden, rating, rank, matches }) {
  if (!rating) return h("p", {}, t(hidden ? "rating.hidden" : "rating.none"));
  const facts = [t("rating.after", { count: matches }), rank && t("rating.rank", { rank })];
  return [
    h("p.rating-line", {}, ratingView(rating), h("span", {}, facts.filter(Boolean).join(" · "))),
    rating.provisional && h("p.aside", {}, t("rating.provisional")),
  ];
}

/** @param {RatedResult[]} results from the oldest */
function chart(results) {
  const all = [results[0].before, ...results.map(({ after }) => after)].map(({ points }) => points);
  const low = GRID * Math.floor(Math.min(...all) / GRID);
  const high = GRID * (Math.floor(Math.max(...all) / GRID) + 1);
  const x = (/** @type {number} */ index) =>
    PLOT.left + (index / results.length) * (PLOT.right - PLOT.left);
  const y = (/** @type {number} */ points) =>
    PLOT.bottom - ((points - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const grid = [low, (low + high) / 2, high].map((points) => [
    h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(points), y2: y(points) }),
    h("text", { x: PLOT.left - 5, y: y(points) + 4, "text-anchor": "end" }, points),
  ]);
  const [from, to] = [all[0], all[results.length]];
  const label = t("rating.chart", { from, to });
  return h(
    "svg.rating-chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    h("polyline", { points: all.map((points, index) => `${x(index)},${y(points)}`).join(" ") }),
    h("circle", { cx: PLOT.right, cy: y(to), r: 4 }),
  );
}

/** @param {RatedResult[]} results */
function table(results) {
  const heads = ["rating.day", "rating.match", "rating.change", "rating.title"];
  const lines = results.map((result) => {
    const { match, started_at, rival, won, after } = result;
    const name = rival === null ? t("rating.gone") : isolated(rival) || t("rating.nameless");
    const words = t(won ? "rating.beat" : "rating.lost_to", { name });
    return h(
      "tr",
      {},
      h("td", {}, timeInWords(started_at, { day: "numeric", month: "short" })),
      h("th", { scope: "row" }, h("a", { href: friendLink(match) }, words)),
      h("td", {}, changeView(result)),
      h("td", {}, ratingView(after)),
    );
  });
  return ratingTable(heads, lines);
}
