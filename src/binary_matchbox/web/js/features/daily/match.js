// A daily deal or a challenge at the table, and the panel at its end.

import { linkTo } from "../../api/links.js";
import { h } from "../../lib/html.js";
import { capitalised, signed, t } from "../../lib/words.js";
import { finalRows } from "../match/results.js";
import { figures, flames, shareScore, streakNow } from "./figures.js";
import { challengeAfter } from "./offer.js";
import { attemptsIn } from "./record.js";
import { enter } from "./session.js";
import { againstChallenge, againstPar } from "./words.js";

/** @import { SingleRound } from "protocol" */
/** @import { MatchSession } from "../match/session.js" */

/** @type {import("../match/purposes.js").Attend} */
export function attend(match) {
  const { app, ticket, report } = match;
  const counted = enter(app, ticket.id, report);
  if (counted) app.router.replace(linkTo(counted));
  return {
    result: () => result(match),
  };
}

/**
 * @param {MatchSession} match
 * @returns {import("../../types.js").Dialog}
 */
function result(match) {
  const { app, ticket, shown } = match;
  const single = /** @type {SingleRound} */ (shown.single_round);
  const { day, margin, par, to_beat, is_practice } = single;
  const attempt = day ? attemptsIn(app.storage)[day] : undefined;
  const counted = attempt?.id === ticket.id && margin !== null ? attempt : undefined;
  const isPractice = day ? attempt?.id !== ticket.id : is_practice;
  const code = app.seats.at(ticket.id)?.purpose?.code;
  const onward = day
    ? h("a.button", { href: `#/daily/${day}` }, t("daily.calendar"))
    : !!code && h("a.button", { href: `#/challenge/${code}` }, t("challenge.again"));
  return {
    name: "result.single-round",
    title: verdict(single),
    crest: margin !== null && par !== null && flames(margin - par),
    onClose: () => match.closeResult(),
    body: [
      margin !== null && [
        finalRows(match),
        figures(
          ["daily.margin", signed(margin)],
          par !== null && ["daily.par", signed(par)],
          to_beat !== null && ["challenge.to_beat", signed(to_beat)],
          !!counted &&
            !counted.isLate &&
            to_beat === null && ["daily.streak", streakNow(app).current],
        ),
      ],
      isPractice && h("p.aside", {}, t("daily.practice_note")),
      h(
        ".buttons",
        {},
        day && counted && shareScore(app, day, counted),
        margin !== null && h("a.button", { href: linkTo(ticket, "review") }, t("review.title")),
        onward,
        !day && h("a.button", { href: "#/" }, t("web.home")),
      ),
      challengeAfter(match),
    ],
  };
}

/** @param {SingleRound} single */
function verdict({ margin, par, to_beat }) {
  if (margin === null) return t("single.gave_up");
  if (to_beat === null) return capitalised(againstPar(margin - Number(par)));
  return againstChallenge(margin, to_beat);
}
