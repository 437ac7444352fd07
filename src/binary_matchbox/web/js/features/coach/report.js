// The page of a review: its opening, then the graph and the marked moves, and the accounts.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { folded } from "../../ui/chrome.js";
import { accountsTable, verdictOn } from "./accounts.js";
import { graph } from "./graph.js";
import { markedMove } from "./marked.js";
import { opening } from "./opening.js";

/** @import { MoveId, ReviewedRound } from "protocol" */
/** @import { Reviewed } from "./reviewed.js" */

/** @param {Reviewed} game */
export function reviewSections(game) {
  const { app, review, performances, players, seat } = game;
  const { takeaway, mistakes } = performances[seat];
  const isExample = (/** @type {MoveId} */ id) =>
    game.find(id).move === (takeaway && game.find(takeaway.mistakes[0]).move);
  const [costliest, ...lesser] = mistakes;
  const card = (/** @type {MoveId} */ id) => markedMove(game, game.find(id));
  /** @type {(name: string, code: string, ids: MoveId[]) => import("../../types.js").View} */
  const list = (name, code, ids) =>
    ids.length > 0 && folded(app, name, t(code, { count: ids.length }), ids.map(card));
  return [
    review.rounds.length > 1 && tabs(game),
    opening(game),
    story(game),
    costliest &&
      !isExample(costliest) &&
      h(
        "section.costliest",
        {},
        h("h2", {}, players.say("review.costliest", seat)),
        card(costliest),
      ),
    h(
      ".details",
      {},
      list(
        "own",
        "review.other_marks",
        lesser.filter((id) => !isExample(id)),
      ),
      players.you && list("rival", "review.rivals_marks", performances[players.far].mistakes),
      accounts(game),
    ),
  ];
}

/** @param {Reviewed} game */
function tabs(game) {
  const buttons = [undefined, ...game.review.rounds].map((round) =>
    button(".button", round?.number ?? t("review.all_rounds"), () => game.choose(round), {
      "aria-label": round && t("web.round", { round: round.number }),
      "aria-pressed": round === game.chosen,
    }),
  );
  return h(".round-tabs", { role: "group", "aria-label": t("web.round_column") }, buttons);
}

/** @param {Reviewed} game */
function story(game) {
  const { app, players, chosen } = game;
  const rounds = chosen ? [chosen] : game.review.rounds;
  const only = rounds.length === 1 ? rounds[0] : null;
  /** @type {(round: ReviewedRound, step: number) => string} */
  const stepTo = (round, step) => game.link("step", round.number, step);
  return h(
    "section.story",
    {},
    h("h2", {}, only ? t("web.round", { round: only.number }) : t("review.story")),
    only && !only.deal
      ? h("p.aside", {}, t("review.no_deal"))
      : graph(rounds, players, (round, step) => app.router.go(stepTo(round, step))),
    only?.deal && only.is_decided && !game.isSingleRound && h("p.aside", {}, t("review.decided")),
    h("a.button", { href: stepTo(rounds[0], 0) }, t("review.step_through")),
  );
}

/** @param {Reviewed} game */
function accounts({ app, review, players, chosen, performances }) {
  const { rounds, replay } = review;
  const last = rounds[rounds.length - 1];
  const isPartlyDealt = !chosen && review.players.A.account && rounds.some(({ deal }) => !deal);
  const isCutShort = (chosen ?? last) === last && last.deal && !last.is_over;
  const percents = Object.entries(review.chance_thresholds).map(([grade, at]) => [grade, 100 * at]);
  return [
    folded(
      app,
      "accounts",
      t(chosen && rounds.length > 1 ? "review.round_accounts" : "review.accounts"),
      h("p.verdict", {}, verdictOn(performances, players)),
      accountsTable(performances, players),
      isCutShort && h("p.aside", {}, t("review.unfinished", { round: last.number })),
      isPartlyDealt && h("p.aside", {}, t("review.dealt_only")),
    ),
    folded(
      app,
      "method",
      t("review.method"),
      h("p", {}, t("review.accuracy_method")),
      h("p", {}, t("review.thresholds", review.thresholds)),
      h("p", {}, t("review.chance_thresholds", Object.fromEntries(percents))),
      h("p", {}, t("review.graph_method")),
      h("p", {}, t("review.parts")),
    ),
    replay.helped.map((seat) => h("p.aside", {}, players.say("review.helped", seat))),
  ];
}
