// A match between two devices, for one of its players or for an onlooker.

import { friendLink } from "../../api/links.js";
import { isOver } from "../../api/single-round.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../ui/chrome.js";
import { SEATS } from "../../ui/players.js";
import { phraseViews } from "../find/phrase-views.js";
import { Phrases } from "../find/phrases.js";
import { loadPurpose } from "../match/purposes.js";
import { MatchSession } from "../match/session.js";
import { table } from "../match/table.js";
import { Starter } from "../setup/starter.js";
import { Rematch } from "./rematch.js";
import { ServerTime } from "./server-time.js";
import { Share } from "./share.js";
import { timing } from "./timing.js";

/** @import { Connection } from "../../api/connection.js" */
/** @import { Http } from "../../api/http.js" */
/** @import { App, Screen, Seat } from "../../types.js" */

/**
 * @param {App} app
 * @param {Http} server
 * @param {Connection} connection
 * @param {boolean} hadPending whether a command was on its way when the match was read
 * @returns {Promise<Screen>}
 */
export async function friendsTable(app, server, connection, hadPending) {
  const { id, token, signal } = connection;
  const organiser = connection.report.online?.organiser;
  const purpose = app.seats.at(id)?.purpose ?? (organiser ? { kind: organiser } : undefined);
  const [attend, time] = await Promise.all([
    loadPurpose(purpose),
    connection.report.clock || organiser ? ServerTime.open(app, signal) : null,
  ]);
  const { report } = connection;
  const you = report.seat;
  const ticket = you ? { id, tokens: { [you]: token }, seat: you } : { id, tokens: {} };
  const match = new MatchSession(app, ticket, report, signal);
  const rematch = new Rematch(app, connection);
  match.routeFor = (command, version) => (deliver) => connection.command(command, version, deliver);
  const patron = await attend?.(match, new Starter(app, signal));
  match.onEnd = () => patron?.onEnd?.();
  match.begin(hadPending);
  follow(match, connection, rematch);
  match.hear(connection.report);

  /** @type {(name: "carry" | "let_watch", route: string) => Promise<void>} */
  async function openShare(name, route) {
    const share = await Share.open(app, server, route);
    const body = () => [h("p", {}, t(`online.${name}.about`)), share.view()];
    if (!signal.aborted) app.setDialog(() => ({ name, title: t(`online.${name}`), body: body() }));
  }
  const openPrivateLink = () => openShare("carry", `${friendLink(id, you)}/${token}`);

  /** A guest may be in a chat app's own browser, which forgets the seat when it closes. */
  function keepYourSeat() {
    const isAtRisk = you === "B" || (you && app.storage.isLossy);
    if (!isAtRisk || organiser || isOver(match.report) || app.seats.at(id)?.knowsPrivateLink)
      return null;
    const answered = () => {
      app.seats.note(id, { knowsPrivateLink: true });
      app.changed();
    };
    return h(
      "p.notice.calm",
      {},
      h("span", {}, t("online.keep_seat")),
      button(".button", t("online.keep_seat.get"), () => openPrivateLink().then(answered)),
      iconButton("close", t("web.dismiss"), answered),
    );
  }

  const isHere = (/** @type {Seat} */ seat) =>
    connection.present.includes(seat) || (!!report.level && seat === "B");
  const away = report.clock || organiser ? "clocks.away" : "online.away";
  const hasTwoPeople = !report.level && !report.online?.bots;
  const talk = hasTwoPeople
    ? phraseViews(new Phrases(app, server, connection, match.players))
    : null;
  const screen = table(match, {
    ...timing(match, connection, time),
    rematch: () => !organiser && h(".rematch.wide", {}, rematch.view()),
    sequel: patron?.sequel,
    result: patron?.result,
    ruling: patron?.ruling,
    line: patron?.line,
    back: patron?.back,
    tool: () => [patron?.tool?.(), talk?.tool()],
    parting: talk?.parting,
    menuItems: () => [
      patron?.menuItems?.(),
      talk?.muting(),
      you && organiser !== "room" && button("", t("online.carry"), openPrivateLink),
      button("", t("online.let_watch"), () => openShare("let_watch", friendLink(id))),
    ],
    badge: (seat) => [
      report.online?.bots?.includes(seat) && h("span.bot", {}, t("clocks.bot")),
      patron?.badge?.(seat),
      talk?.bubble(seat),
      seat !== you &&
        !connection.isCutOff &&
        h("span.presence", { "data-here": isHere(seat) }, presence(isHere(seat))),
    ],
    waitingFor: (seat) =>
      connection.isCutOff ? undefined : isHere(seat) ? "online.thinking" : away,
  });
  const dialog = () => screen.dialog?.() ?? patron?.dialog?.() ?? null;
  return {
    ...screen,
    dialog,
    banner: keepYourSeat,
    alert: () => patron?.alert?.() || rematch.alert,
  };
}

/** @param {boolean} isHere */
const presence = (isHere) => t(isHere ? "online.badge.here" : "online.badge.away");

/**
 * Passes the connection's news on to the match, and says what else has changed.
 * @param {MatchSession} match
 * @param {Connection} connection
 * @param {Rematch} rematch
 */
function follow(match, connection, rematch) {
  const { app, players } = match;
  let [known, heard] = [connection.present, connection.report];
  connection.onNews(() => {
    const { present, report, refusal } = connection;
    for (const seat of SEATS) {
      const isHere = present.includes(seat);
      if (seat !== players.you && isHere !== known.includes(seat)) {
        app.notices.announce(`${players.name(seat)}: ${presence(isHere)}`);
      }
    }
    if (rematch.id && !heard.online?.rematch) rematch.go(rematch.id);
    else if (players.you && report.online?.rematch_by && !heard.online?.rematch_by)
      match.openResult();
    if (refusal) match.checkAgainstServer();
    else if (report !== heard) match.hear(report);
    [known, heard] = [present, report];
    app.changed();
  });
}
