// Before the first move: inviting, waiting for the friend, and taking the seat.

import { detourTo, friendLink, linkToRules } from "../../api/links.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { submitButton } from "../../ui/forms.js";
import { matchbox } from "../../ui/pictures.js";
import { Players } from "../../ui/players.js";
import { nameOfRules, rulesInBrief } from "../../ui/rules-in-words.js";
import { chooseName, chosenLeader, chosenNames } from "../setup/choices.js";
import { leaderChoice, rulesChoice } from "../setup/fields.js";
import { nameForm } from "../setup/name-form.js";
import { RulesPicker } from "../setup/rules-picker.js";
import { chosenClock, clockChoice, clockInWords } from "./clock-views.js";
import { Share } from "./share.js";

/** @import { Http } from "../../api/http.js" */
/** @import { App, Screen, View } from "../../types.js" */
/** @import { Invitation } from "./invitation.js" */

/**
 * @param {App} app
 * @param {Http} server
 * @param {AbortSignal} signal
 */
export async function inviting(app, server, signal) {
  const picker = await RulesPicker.open(app);
  let isBusy = false;

  /** @param {string} name */
  async function invite(name) {
    if (isBusy) return;
    isBusy = true;
    app.changed();
    try {
      const body = {
        name,
        rules: picker.text,
        clock: chosenClock(app, picker.book.clocks),
        leader: chosenLeader(app) || null,
        date: app.clock.today(),
      };
      const { id, tokens } = await server.json("invitations", { body, kind: "creation", signal });
      app.seats.keep({ id, tokens, seat: "A", roundsRead: 0 });
      if (!signal.aborted) app.router.replace(friendLink(id, "A"));
    } finally {
      isBusy = false;
      app.changed();
    }
  }

  const form = askingForName(app, invite);
  return screenOf(app, ".setup", () => [
    h("p.lead", {}, t("online.about")),
    form(
      rulesChoice(picker),
      clockChoice(app, picker.book.clocks),
      leaderChoice(app, { A: t("game.you"), B: t("online.your_friend") }),
      h(".send", {}, submitButton(t("online.invite"), isBusy)),
    ),
  ]);
}

/**
 * @param {Invitation} invitation
 * @param {Http} server
 */
export async function waiting(invitation, server) {
  const { app, connection } = invitation;
  const share = await Share.open(app, server, friendLink(connection.id));
  return screenOf(app, ".column.invitation", () => [
    h("p.lead", {}, t("online.send_this")),
    share.view(),
    h(
      "p.awaited",
      { role: "status" },
      t(invitation.isBusy ? "online.withdrawing" : "online.awaited"),
    ),
    h("p.aside", {}, t(connection.report.clock ? "clocks.stay_near" : "online.can_leave")),
    button(".quiet.danger", t("online.withdraw"), () => invitation.withdraw(), {
      "aria-disabled": invitation.isBusy,
    }),
  ]);
}

/** @param {Invitation} invitation */
export async function joining(invitation) {
  const { app, connection } = invitation;
  const { id, report } = connection;
  const book = await app.transport.rules(report.rules);
  const form = askingForName(app, (name) => invitation.join(name));
  const own = () => h("a", { href: friendLink(id, "A") }, t("online.back_to_own"));
  return screenOf(app, ".column.invitation", () => [
    matchbox(
      "?1?0?",
      h("h2", {}, Players.at(report).say("online.invites", "A")),
      h("p", {}, t("online.tagline")),
    ),
    app.seats.at(id)?.tokens.A && h("p.warning", {}, t("online.own"), " ", own()),
    report.online?.bots?.includes("A") && h("p.aside", {}, t("clocks.bot_invites")),
    report.clock &&
      h(
        "p.warning.on-a-clock",
        {},
        h("b", {}, t("clocks.on_a_clock")),
        " ",
        clockInWords(report.clock),
      ),
    form(submitButton(t("online.join"), invitation.isBusy)),
    h("a.button", { href: detourTo("learn", ["friend", id]) }, t("online.new_to_it")),
    h(
      "section.terms",
      {},
      h("h3", {}, nameOfRules(book)),
      rulesInBrief(book),
      h("a", { href: linkToRules(report.rules, friendLink(id)) }, t("web.rules.this_match")),
    ),
    !report.clock && h("p.aside", {}, t("online.terms")),
  ]);
}

/**
 * @param {App} app
 * @param {string} classes
 * @param {() => View} contents
 * @returns {Screen}
 */
function screenOf(app, classes, contents) {
  const title = () => t("online.title");
  return { title, view: () => page(app, { title: title() }, h(classes, {}, contents())) };
}

/**
 * The name is kept as it is typed, so a visit to the lessons does not lose it.
 * @param {App} app
 * @param {(name: string) => unknown} send
 */
function askingForName(app, send) {
  const name = () => chosenNames(app).A;
  return nameForm(app, {
    name,
    type: (text) => chooseName(app, "A", text),
    send: () => send(name()),
    complaint: "online.needs_name",
  });
}
