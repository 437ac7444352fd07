// The organiser's screen: the code and the next thing to do, and beside them one tab at a time.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { cancelButton, closing } from "../../ui/asking.js";
import { page } from "../../ui/chrome.js";
import { choiceOf } from "../../ui/forms.js";
import { qrCode, Share } from "../friends/share.js";
import { classChoices, formatChoice, option } from "./choices.js";
import { matchesTab, pairingsSheet } from "./console-matches.js";
import { offerPasscode, playersTab } from "./console-players.js";
import { readingTab, resultsTab } from "./console-results.js";
import { Organiser } from "./organiser.js";
import {
  bigCode,
  confirming,
  doorOf,
  headCount,
  nameOf,
  progressOf,
  roomTitle,
  termsOf,
  waitOf,
} from "./parts.js";
import { roomLink } from "./tickets.js";

/** @import { OrganiserReport } from "protocol" */
/** @import { Dialog, Screen, View } from "../../types.js" */
/** @import { Feed } from "./feed.js" */

const DAY_SECONDS = 86_400;
const MOST_NAMED = 8;

/**
 * @param {Feed<OrganiserReport>} feed
 * @returns {Promise<Screen>}
 */
export async function organiserConsole(feed) {
  const { app } = feed;
  const { code } = feed.report.room;
  const organiser = new Organiser(feed);
  const [share] = await Promise.all([
    Share.open(app, feed.server, roomLink(code)),
    organiser.refresh(),
  ]);
  const tabs = {
    players: playersTab,
    matches: matchesTab,
    results: resultsTab,
    reading: readingTab,
    settings: settingsTab,
  };

  const title = () => roomTitle(code);
  function view() {
    const { tab } = organiser;
    const strip = choiceOf(
      { name: "room-tab", legend: t("rooms.tabs") },
      organiser.tabs.map((name) => [name, t(`rooms.tab.${name}`)]),
      tab,
      (name) => organiser.show(name),
    );
    return h(
      ".room-console",
      {},
      page(
        app,
        { title: title(), back: "#/room" },
        h(".room-controls", {}, invitation(organiser, share), controls(organiser)),
        h(".room-panel", {}, strip, h(".room-tab", { key: tab }, tabs[tab](organiser))),
      ),
      pairingsSheet(organiser.report),
    );
  }
  return { title, view };
}

/**
 * @param {Organiser} organiser
 * @param {Share} share
 */
function invitation({ app, report: { room } }, share) {
  const { url, qr, reachable } = share.link;
  const sharing = () => ({ name: "room-share", title: t("rooms.share"), body: share.view() });
  const label = h(
    ".label",
    {},
    room.phase !== "ended" &&
      h("p", {}, t("rooms.join_at"), " ", h("b.room-address", {}, doorOf(url))),
    bigCode(room.code),
    reachable && room.phase === "lobby" && qrCode(qr),
    h("p", {}, room.is_locked ? t("rooms.locked") : termsOf(room)),
  );
  return [
    h(".matchbox", {}, label, h(".striker")),
    !reachable && h("p.warning", {}, t("online.only_here")),
    h(
      ".buttons",
      {},
      h(
        "a.button",
        { href: roomLink(room.code, "projector"), target: "_blank" },
        t("rooms.projector"),
      ),
      button(".button", t("rooms.share"), () => app.setDialog(sharing)),
    ),
  ];
}

/** @param {Organiser} organiser */
function controls(organiser) {
  const { app, feed, report } = organiser;
  const { phase, is_paused, player_count } = report.room;
  const start = button(".button.primary.large", t("rooms.start"), () => organiser.start(), {
    "aria-disabled": player_count < 2,
  });
  const inPlay = h(
    ".buttons",
    {},
    button(
      is_paused ? ".button.primary" : ".button",
      t(is_paused ? "rooms.resume" : "rooms.pause"),
      () => organiser.change({ is_paused: !is_paused }),
    ),
    button(".button", t("rooms.finish"), () => app.setDialog(() => finishing(organiser))),
  );
  return h(
    ".room-card.room-wait",
    {},
    h(
      "p.room-heading",
      {},
      phase === "lobby" ? headCount(report.room) : progressOf(feed) || t("rooms.ended"),
    ),
    h("p", {}, phase === "ended" ? t("rooms.ended.about") : waitOf(feed)),
    phase === "lobby" ? start : phase !== "ended" && inPlay,
    phase === "playing" && sittingOut(report),
  );
}

/** A pupil whose phone slept would otherwise miss every match unnoticed. @param {OrganiserReport} report */
function sittingOut({ players, room }) {
  const away = players.filter(({ status }) => status === "away");
  const count = away.length - MOST_NAMED;
  const named = away.slice(0, MOST_NAMED).map((player) => nameOf(player, room));
  const names = named.join(", ") + (count > 0 ? ` ${t("rooms.and_more", { count })}` : "");
  return away.length > 0 && h("p.warning", {}, t("rooms.sitting_out", { names }));
}

/**
 * @param {Organiser} organiser
 * @returns {Dialog}
 */
function finishing(organiser) {
  const { app } = organiser;
  const count = organiser.report.room.matches_in_play;
  const finish = (/** @type {boolean} */ callsOff) =>
    closing(app, () => organiser.finish(callsOff));
  const buttons = [
    button(
      ".button.primary.wide",
      t(count ? "rooms.finish.after" : "rooms.finish.now", { count }),
      finish(false),
    ),
    count > 0 && button(".button.danger.wide", t("rooms.finish.call_off", { count }), finish(true)),
    cancelButton(app, ".button.wide"),
  ];
  return {
    name: "room-finish",
    title: t("rooms.finish"),
    body: [h("p", {}, t("rooms.finish.about")), h(".buttons", {}, buttons)],
  };
}

/** @param {Organiser} organiser */
function settingsTab(organiser) {
  const { app, choices, report } = organiser;
  const change = (/** @type {import("protocol").RoomChange} */ made) => organiser.change(made);
  /** @type {(name: string, act: () => unknown) => View} */
  const asking = (name, act) =>
    button(".danger", t(`rooms.${name}`), () => app.setDialog(() => confirming(app, name, act)));
  return [
    choices.phase === "lobby" && formatChoice(choices, change),
    option("is_locked", choices.is_locked, (is_locked) => change({ is_locked })),
    classChoices(choices, change),
    h(
      ".menu-items",
      {},
      button("", t("rooms.move"), () => offerPasscode(organiser, null)),
      asking("forget", () => organiser.forgetHere()),
      asking("delete", () => organiser.deleteRoom()),
    ),
    h("p.aside", {}, t("rooms.deletes_in", { count: Math.ceil(report.deletes_in / DAY_SECONDS) })),
  ];
}
