// The end of a round, and of a match.

import { linkTo } from "../../api/links.js";
import { isTieBreak, outcomeInWords, resultInWords, wasPlayedOut } from "../../board/narration.js";
import { race, scoreTable } from "../../board/standing.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { signpost } from "../../ui/chrome.js";
import { count } from "../../ui/count.js";
import { faceOf, rowPicture } from "../../ui/pictures.js";
import { termsOf } from "../../ui/rows.js";
import { challengeAfter } from "../daily/offer.js";

/** @import { Result } from "protocol" */
/** @import { Dialog, Seat, View } from "../../types.js" */
/** @import { MatchSession } from "./session.js" */

const SPARKS = 14;

/**
 * @param {MatchSession} match
 * @param {View} [wayOn] in place of the button
 * @returns {Dialog}
 */
export function roundResult(match, wayOn) {
  const { shown, players, ticket } = match;
  const result = shown.results[shown.results.length - 1];
  const { winner, number: round } = result;
  const onward = t(match.seated.length ? "web.next_round" : "online.keep_watching");
  return {
    name: "result",
    title: winner
      ? players.say("web.round_won", winner, { round })
      : resultInWords(result, players),
    crest: crest(match, winner, !!match.feat),
    onClose: () => match.closeResult(),
    body: [
      ribbon(match),
      finalRows(match),
      race(players, shown, result.points),
      isTieBreak(shown) && h("p.aside", {}, t("result.extra_round")),
      h(
        ".buttons",
        {},
        wayOn ?? button(".button.primary", onward, () => match.goOn(), { autofocus: true }),
        shown.level &&
          !shown.online &&
          h("a.button", { href: `${linkTo(ticket, "review")}/round-${round}` }, t("review.title")),
      ),
      !shown.clock && challengeAfter(match),
    ],
  };
}

/**
 * @param {MatchSession} match
 * @param {import("./purposes.js").Sequel} sequel
 * @returns {Dialog}
 */
export function ending(match, { title, part, actions, isAlone }) {
  const { shown, players, ticket } = match;
  const winner = shown.outcome?.winner ?? null;
  const sheet = scoreTable(shown, players, { withTotals: true, isLate: !!shown.played_on });
  return {
    name: "ending.result",
    title: title ?? outcomeInWords(shown, players),
    crest: crest(match, winner, !players.you || winner === players.you),
    onClose: () => match.closeResult(),
    body: [
      ribbon(match),
      part,
      wasPlayedOut(shown) && finalRows(match),
      h(".scrolls", { tabindex: 0, role: "group", "aria-label": t("web.score_sheet") }, sheet),
      h(
        ".buttons",
        {},
        actions,
        !isAlone && [
          h("a.button", { href: linkTo(ticket, "review") }, t("review.title")),
          h("a.button", { href: "#/" }, t("web.home")),
        ],
      ),
      !isAlone && [
        wasPlayedOut(shown) && challengeAfter(match),
        signpost("#/print", "print.invitation"),
      ],
    ],
  };
}

/**
 * Only a match between two devices can be called off.
 * @param {MatchSession} match
 * @param {import("./purposes.js").Sequel} sequel
 * @returns {Dialog}
 */
export function callingOff(match, { title, part, actions, isAlone }) {
  const absent = match.shown.online?.absent;
  const why = absent ? match.players.say("clocks.absent", absent) : t("clocks.by_organiser");
  return {
    name: "ending.result",
    title: title ?? t("result.called_off"),
    onClose: () => match.closeResult(),
    body: [
      h("p.aside", {}, why, !title && ` ${t("clocks.no_winner")}`),
      part,
      h(".buttons", {}, actions, !isAlone && h("a.button.wide", { href: "#/" }, t("web.home"))),
    ],
  };
}

/**
 * @param {MatchSession} match
 * @param {Seat | null} winner
 * @param {boolean} withSparks
 */
function crest({ players }, winner, withSparks) {
  const sparks = Array.from({ length: SPARKS }, (_, index) =>
    h("i", { style: { "--turn": index / SPARKS } }),
  );
  return (
    winner &&
    h(
      ".crest",
      players.marks(winner),
      withSparks && h(".sparks", {}, sparks),
      faceOf(players, winner),
    )
  );
}

/** @param {MatchSession} match */
function ribbon({ feat, players, shown }) {
  if (!feat) return null;
  const score = shown.results.at(-1)?.scores[feat.seat];
  const words = players.say(`web.feat.${feat.name}`, feat.seat, { score });
  return h("p.ribbon", { "data-feat": feat.name }, words);
}

/** @param {MatchSession} match */
export function finalRows(match) {
  const { players, shown } = match;
  const result = shown.results[shown.results.length - 1];
  return h(
    ".final-rows",
    {},
    ...[players.far, players.near].map((seat) => finalRow(match, result, seat)),
  );
}

/**
 * @param {MatchSession} match
 * @param {Result} result
 * @param {Seat} seat
 */
function finalRow({ players }, { rows, scores, points, winner }, seat) {
  return h(
    ".final-row",
    { ...players.marks(seat), "data-won": seat === winner },
    h("b.name", {}, players.name(seat)),
    h("b.points", {}, count(scores[seat], { from: 0, duration: 700 })),
    rowPicture(rows[seat]),
    h("span.sum", {}, points[seat] === scores[seat] ? termsOf(rows[seat]) : t("web.not_banked")),
  );
}
