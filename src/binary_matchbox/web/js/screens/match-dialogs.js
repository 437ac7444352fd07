// The dialogs of a match: a round's summary, the ending, and the menu.

import { outcomeInWords, resultInWords, scoreTable } from "../board/results.js";
import { race } from "../board/stage.js";
import { closeDialog, openDialog, signpost, switches } from "../chrome.js";
import { warningSwitch } from "../coach/counsel.js";
import { button, h } from "../dom.js";
import { downloadRecord } from "../downloads.js";
import { linkTo } from "../links.js";
import { remember, showsSums } from "../memory.js";
import { fanOf, rowPicture, sumOf } from "../pictures.js";
import { t } from "../words.js";

/** @import { MatchScreen } from "./match.js" */

/** @param {MatchScreen} screen */
export function openRoundSummary(screen) {
  const { report, players } = screen;
  const result = report.results[report.results.length - 1];
  const review = `${linkTo(screen.ticket, "review")}/round-${result.number}`;
  const rows = players.farAndNear.map((seat) =>
    h(
      ".final-row",
      { "data-seat": seat },
      h("b.name", {}, players.names[seat]),
      h("b.points", {}, `+${result.points[seat]}`),
      rowPicture(result.rows[seat], { seat }),
      h("span.sum", {}, sumOf(result.rows[seat], result.scores[seat])),
    ),
  );
  openDialog(
    result.winner
      ? players.say("web.round_won", result.winner, { round: result.number })
      : resultInWords(result, players),
    rows,
    race(players, report.totals, report.target),
    h(
      ".buttons",
      {},
      screen.nextRoundButton(),
      screen.counsel && h("a.button", { href: review }, t("review.title")),
    ),
  );
}

/** @param {MatchScreen} screen */
export function openEnding(screen) {
  const { report, players, ticket } = screen;
  const isCheerful = !players.you || report.outcome?.winner === players.you;
  const sheet = scoreTable(report, players, { withTotals: true });
  openDialog(
    outcomeInWords(report, players),
    fanOf(isCheerful ? "11111" : "00000"),
    h(".scrolls", { tabindex: 0, role: "group", "aria-label": t("web.score_sheet") }, sheet),
    h(
      ".buttons",
      {},
      screen.rematchButton(),
      h("a.button", { href: linkTo(ticket, "review") }, t("review.title")),
      h("a.button", { href: "#/" }, t("web.home")),
    ),
    signpost("#/print", "print.invitation"),
  );
}

/** @param {MatchScreen} screen */
export function openMenu(screen) {
  const { ticket, report } = screen;
  const canReview = report.outcome || (screen.counsel && report.results.length > 0);
  const toggleSums = () => {
    remember("sums", !showsSums());
    screen.refresh();
  };
  openDialog(
    t("web.menu"),
    report.level && h("p.aside", {}, t("game.against", { level: t(`level.${report.level}`) })),
    h(
      ".menu",
      {},
      h(
        "label",
        {},
        t("web.show_sums"),
        h("input", { type: "checkbox", checked: showsSums(), change: toggleSums }),
      ),
      screen.counsel && !report.outcome && warningSwitch(),
      canReview && h("a", { href: linkTo(ticket, "review") }, t("review.title")),
      h("a", { href: linkTo(ticket, "moves") }, t("web.step_through")),
      button("", t("web.download"), () => downloadRecord(ticket)),
      h("a", { href: `#/rules/${linkTo(ticket).slice(2)}` }, t("web.rules")),
      screen.menuItems(),
      !report.outcome &&
        screen.seated.length > 0 &&
        button(".danger", t("web.resign"), () => confirmResigning(screen)),
    ),
    h("p.aside.keys", {}, t("web.keys")),
    switches(),
  );
}

/** @param {MatchScreen} screen */
function confirmResigning(screen) {
  const { players, seat, report } = screen;
  // Between rounds it is nobody's move, so either of two people may be the one who gives up.
  const seats = report.to_move ? [seat] : screen.seated;
  openDialog(
    t("web.resign_title"),
    h(
      ".buttons",
      {},
      seats.map((who) =>
        button(".button.danger.wide", players.say("web.resigns", who), () => screen.resign(who)),
      ),
      button(".button.wide", t("web.play_on"), closeDialog, { autofocus: true }),
    ),
  );
}
