// The menu of a match, and the question before resigning.

import { linkTo, linkToRules } from "../../api/links.js";
import { hasHints, isOver } from "../../api/single-round.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { settingItem, switches } from "../../ui/chrome.js";
import { downloadMatch } from "../records/downloads.js";

/** @import { Dialog } from "../../types.js" */
/** @import { MatchSession } from "./session.js" */
/** @import { Extras } from "./table.js" */

/**
 * @param {MatchSession} match
 * @param {Extras} extras
 * @returns {Dialog}
 */
export function menu(match, extras) {
  const { app, ticket, report } = match;
  const canReview = report.outcome || (report.level && !report.online && report.results.length > 0);
  const canResign = !isOver(report) && match.seated.length > 0;
  const items = h(
    ".menu-items",
    {},
    !match.reading.isOn && settingItem(app, "sums", "web.show_sums"),
    match.seated.length > 0 &&
      !match.reading.isRequired() &&
      settingItem(app, "reading", "reading.switch"),
    report.level &&
      !isOver(report) &&
      hasHints(report) &&
      !match.isAlwaysWarned &&
      settingItem(app, "warnings", "warning.switch"),
    h("a", { href: linkToRules(report.rules, linkTo(ticket)) }, t("web.rules.this_match")),
    canReview && h("a", { href: linkTo(ticket, "review") }, t("review.title")),
    // A replay shows what each row is worth.
    !match.reading.isRequired() && h("a", { href: linkTo(ticket, "moves") }, t("web.step_through")),
    button("", t("web.download"), () => downloadMatch(app, ticket)),
    extras.menuItems?.(),
    canResign && button(".danger", t("web.resign"), () => app.setDialog(() => resigning(match))),
  );
  return {
    name: "menu",
    title: t("web.menu"),
    body: [items, h("p.aside.keys", {}, t("web.keys")), switches(app)],
  };
}

/**
 * @param {MatchSession} match
 * @returns {Dialog}
 */
function resigning(match) {
  const { app, players } = match;
  const close = () => app.setDialog(null);
  const resignations = match.seated.map((seat) =>
    button(".button.danger.wide", players.say("web.resigns", seat), () => {
      close();
      match.send("resign", seat);
    }),
  );
  const playOn = button(".button.wide", t("web.play_on"), close, { autofocus: true });
  return {
    name: "resigning",
    title: t(
      match.report.online || hasHints(match.report) ? "web.resign_title" : "daily.resign_title",
    ),
    body: h(".buttons", {}, resignations, playOn),
  };
}
