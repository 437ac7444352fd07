// Home's lists of matches.

import { linkTo } from "../../api/links.js";
import { isOver } from "../../api/single-round.js";
import { button, h } from "../../lib/html.js";
import { dateInWords, t } from "../../lib/words.js";
import { folded, iconButton } from "../../ui/chrome.js";
import { faceOf } from "../../ui/pictures.js";
import { Players } from "../../ui/players.js";
import { wantedOf } from "./session.js";

/** @import { HomeSession, Listed } from "./session.js" */

const SHOWN_AT_FIRST = 3;

/** @param {HomeSession} home */
export function matchLists(home) {
  const { matches, justPutAway } = home;
  const isAway = (/** @type {Listed} */ { ticket }) =>
    !!ticket.isPutAway && ticket.id !== justPutAway;
  const [away, kept] = [matches.filter(isAway), matches.filter((match) => !isAway(match))];
  const ordered = [
    ...kept.filter(({ summary }) => !isOver(summary)),
    ...kept.filter(({ summary }) => isOver(summary)),
  ];
  const older = ordered.slice(SHOWN_AT_FIRST);
  /** @param {Listed[]} some */
  const list = (some) =>
    h(
      "ul",
      {},
      some.map((match) => entry(home, match)),
    );
  return (
    matches.length > 0 &&
    h(
      "section.matches",
      {},
      h("h2", {}, t("web.my_matches")),
      list(ordered.slice(0, SHOWN_AT_FIRST)),
      older.length > 0 &&
        folded(home.app, "older", t("web.older", { count: older.length }), list(older)),
      away.length > 0 &&
        folded(home.app, "away", t("web.put_away.list", { count: away.length }), list(away)),
      forgetsInAWeek() &&
        h(
          "p.aside.forgetful",
          {},
          t(home.app.transport.server ? "web.safari.served" : "web.safari.offline"),
        ),
    )
  );
}

/** Safari, and so every browser on an iPhone, clears a site's storage, unless it is installed. */
function forgetsInAWeek() {
  return navigator.vendor.startsWith("Apple") && !Reflect.get(navigator, "standalone");
}

/** Whom it is against. @param {Listed} match */
export function titleOf({ ticket, summary }) {
  const players = Players.at(summary, ticket.seat);
  if (summary.online?.waiting) return t("online.invited");
  if (players.you) return players.say("web.against", players.far);
  return t("rules.and", { first: players.name("A"), second: players.name("B") });
}

/**
 * @param {HomeSession} home
 * @param {Listed} match
 */
function entry(home, match) {
  const { ticket, summary } = match;
  const { id, totals, outcome, round, date, online, played_on, single_round: single } = summary;
  const players = Players.at(summary, ticket.seat);
  const wanted = wantedOf(ticket.seat, summary);
  const day = date && dateInWords(date, { day: "numeric", month: "short" });
  const waiting = t(home.isBeingWithdrawn(id) ? "online.withdrawing" : "online.awaited");
  const progress = online?.waiting ? waiting : t("web.round", { round });
  const isCalledOff = summary.status === "called_off";
  const state = isCalledOff
    ? t("web.called_off")
    : outcome
      ? players.say("web.won", outcome.winner)
      : progress;
  const details = single
    ? [
        t(single.day ? "daily.title" : "challenge.title"),
        !single.is_over && t("daily.unfinished"),
        day,
      ]
    : [played_on && t("play_on.listed"), state, day];
  const title = titleOf(match);
  const [near, far] = [players.near, players.far].map((seat) =>
    h("b", players.marks(seat), totals[seat]),
  );
  const toggle = () => home.putAway(id, !ticket.isPutAway);
  return h(
    "li",
    { key: id, "data-away": !!ticket.isPutAway },
    h(
      "a",
      { href: linkTo(ticket) },
      faceOf(players, players.far),
      h("b.name", {}, title),
      h("span.totals", {}, !online?.waiting && [near, " – ", far]),
      h("small", {}, wanted && h("mark", {}, t(wanted)), details.filter(Boolean).join(" · ")),
    ),
    ticket.isPutAway
      ? button(".quiet", t("web.bring_back"), toggle)
      : iconButton("box", `${t("web.put_away")}: ${title}`, toggle),
  );
}
