// The best ratings on this server.

import { h } from "../../lib/html.js";
import { isolated, t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { hidingSwitch, ratingTable, ratingView } from "./rating.js";
import { serverForRatings } from "./server.js";

/** @import { Leader, Leaderboard } from "protocol" */

/** @type {import("../../types.js").Opener} */
export async function open(app, { signal }) {
  const server = serverForRatings(app);
  if (!server) return;
  /** @type {() => Promise<Leaderboard>} */
  const read = () => server.json("leaderboard", { signal });
  let board = await read();
  const refresh = async () => {
    board = await read();
  };

  const title = () => t("leaderboard.title");
  const view = () => {
    const { hidden, leaders } = board;
    return page(
      app,
      { title: title() },
      h(
        "section.leaderboard",
        {},
        leaders.length > 0
          ? table(leaders)
          : h("p.lead", {}, t(hidden ? "rating.hidden" : "leaderboard.empty")),
        leaders.some(({ rank }) => !rank) && h("p.aside", {}, t("rating.provisional")),
        h("a.button.primary", { href: "#/find" }, t("find.title")),
        (hidden || leaders.some(({ is_you }) => is_you)) && hidingSwitch(app, hidden, refresh),
      ),
    );
  };
  return { title, view };
}

/** @param {Leader[]} leaders */
function table(leaders) {
  const heads = ["leaderboard.rank", "leaderboard.player", "leaderboard.matches", "rating.title"];
  const lines = leaders.map(({ rank, name, rating, matches, is_you }) => {
    const shown = isolated(name) || t("rating.nameless");
    return h(
      "tr",
      { "data-you": is_you },
      h("td", { "data-rank": rank }, rank ?? "–"),
      h("th", { scope: "row" }, is_you ? t("leaderboard.you", { name: shown }) : shown),
      h("td", {}, matches),
      h("td", {}, ratingView(rating)),
    );
  });
  return ratingTable(heads, lines);
}
