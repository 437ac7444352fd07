// The way to send a finished round to a friend. The rest is loaded when it is asked for.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/chrome.js";
import { chosenNames } from "../setup/choices.js";

/** @import { ChallengeRequest } from "protocol" */
/** @import { App } from "../../types.js" */

/**
 * @param {App} app
 * @param {() => ChallengeRequest | Promise<ChallengeRequest>} round
 * @param {string} classes
 */
function challengeButton(app, round, classes) {
  const label = [icon("people"), h("span", {}, t("challenge.button"))];
  async function send() {
    const address = location.hash;
    const { Invitation } = await import("./invitation.js");
    const invitation = await Invitation.open(app, await round());
    if (location.hash === address) app.setDialog(() => invitation.dialog());
  }
  return button(`${classes}.challenge`, label, send, { "data-key": "challenge" });
}

/**
 * For the round that has just ended. At one device, it offers the winner's cards.
 * @param {import("../match/session.js").MatchSession} match
 */
export function challengeAfter({ app, ticket, shown, players, seated }) {
  const result = shown.results.at(-1);
  if (!result || !seated.length) return null;
  const seat = players.you ?? result.winner ?? "A";
  const round = async () => ({
    record: await app.transport.record(ticket.id, ticket.tokens[seat] ?? ""),
    round: result.number,
    seat,
    level: shown.level,
    name: shown.names[seat],
    day: shown.single_round?.day,
  });
  return challengeButton(app, round, ".quiet");
}

/**
 * For the attempt at a daily deal, once it has been played out.
 * @param {import("./session.js").DailySession} daily
 * @param {import("../../api/seats.js").Ticket} ticket
 */
export function challengeTo({ app, date, level }, { id, tokens }) {
  const round = async () => ({
    record: await app.transport.record(id, tokens.A ?? ""),
    round: 1,
    seat: /** @type {const} */ ("A"),
    level,
    name: chosenNames(app).A,
    day: date,
  });
  return challengeButton(app, round, ".button");
}

/**
 * For the round that a review is about, or its last one, if that was played out with a known deal.
 * @param {import("../coach/reviewed.js").Reviewed} game
 */
export function challengeFrom({ app, record, review, chosen, seat, players, report }) {
  const round = (chosen ? [chosen] : review.rounds).findLast((one) => one.is_over && one.deal);
  if (!round) return null;
  const [name, day] = [players.given[seat], report?.single_round?.day];
  const request = { record, round: round.number, seat, level: players.level, name, day };
  return challengeButton(app, () => request, ".button.wide");
}
