// A room on a large screen. It draws only an onlooker's report, which has no hand and no secret.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { icon, returning, switches } from "../../ui/chrome.js";
import { fanOf, rowPicture } from "../../ui/pictures.js";
import { SEATS } from "../../ui/players.js";
import { qrCode, Share } from "../friends/share.js";
import { Feed } from "./feed.js";
import { pageOf } from "./pages.js";
import {
  bigCode,
  doorOf,
  headCount,
  person,
  podium,
  progressOf,
  roomTitle,
  standingsTable,
  termsOf,
  waitOf,
} from "./parts.js";
import { roomLink } from "./tickets.js";

/** @import { Link, RoomMatch, RoomReport, RoomState, RoomTicket } from "protocol" */
/** @import { Screen, View } from "../../types.js" */

/** The most that can be read from the back of a room. */
const ON_A_PAGE = { names: 40, standings: 12, tables: 15, tablesAlone: 20 };
const LEADERS = 3;
/** Up to this many tables, each has room for its cards. With more, they shrink to lights. */
const FEW_TABLES = 6;
const FEW_NAMES = 12;
const A_CLASS = 30;

/**
 * @param {Feed<RoomReport>} feed
 * @param {RoomTicket} [organiser] if this device is theirs, play can be started from here
 * @returns {Promise<Screen>}
 */
export async function projector(feed, organiser) {
  const { app, server, signal } = feed;
  const { code } = feed.report.room;
  const { link } = await Share.open(app, server, roomLink(code));
  const start = organiser && (() => new Feed(app, server, organiser, signal).send("/start", {}));

  // The pages begin again when somebody joins, so that they see their name, and with each round.
  let [scene, since] = ["", 0];
  function elapsed() {
    const { phase, round, player_count } = feed.report.room;
    const now = `${phase} ${phase === "lobby" ? player_count : round}`;
    if (now !== scene) [scene, since] = [now, app.clock.steady()];
    return app.clock.steady() - since;
  }

  const title = () => roomTitle(code);
  function view() {
    const { phase } = feed.report.room;
    const back = returning(app, organiser ? roomLink(code, "organiser") : "#/room");
    const tools = h(
      "header.projector-tools",
      {},
      h("h1.unseen", { tabindex: -1 }, title()),
      h("a.round", { ...back, "aria-label": t("web.back") }, icon("back")),
      // compat: the button is there only if this is
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        // compat: as above
        button(".quiet", t("rooms.full_screen"), () =>
          document.documentElement.requestFullscreen(),
        ),
      switches(app),
    );
    const content =
      phase === "lobby"
        ? gathering(feed, link, elapsed(), start)
        : phase === "ended"
          ? ending(feed.report, elapsed())
          : playing(feed, link, elapsed());
    return h(".projector", { "data-phase": phase }, content, tools);
  }
  return { title, view };
}

/**
 * @param {Feed<RoomReport>} feed
 * @param {Link} link
 * @param {number} elapsed
 * @param {() => unknown} [start]
 */
function gathering(feed, { url, qr, reachable }, elapsed, start) {
  const { room, players } = feed.report;
  const label = h(
    ".label",
    {},
    h("p", {}, t("rooms.join_at"), h("b.room-address", {}, doorOf(url))),
    bigCode(room.code),
    reachable ? qrCode(qr) : h("p", {}, t("online.only_here")),
    h("p", {}, room.is_locked ? t("rooms.locked") : termsOf(room)),
  );
  const present = players.filter(({ status }) => status !== "away").reverse();
  return h(
    "main.projector-lobby",
    {},
    h(".matchbox", {}, label, h(".striker")),
    h(
      "section",
      {},
      h("h2", {}, headCount(room)),
      present.length ? names(present, room, elapsed) : h(".projector-empty", {}, fanOf("10110")),
      h(
        ".projector-foot",
        {},
        start && room.player_count > 1
          ? button(".button.primary.large", t("rooms.start"), start)
          : h("p.awaited", {}, waitOf(feed)),
      ),
    ),
  );
}

/**
 * @param {Feed<RoomReport>} feed
 * @param {Link} link
 * @param {number} elapsed
 */
function playing(feed, { url, qr, reachable }, elapsed) {
  const { room, standings, tables } = feed.report;
  const isOpen = !room.is_locked && room.phase === "playing";
  // No page is given over to those who have yet to win.
  const listed = standings?.filter(({ points }, index) => points || index < ON_A_PAGE.standings);
  const lines = listed && pageOf(listed, elapsed, ON_A_PAGE.standings, LEADERS);
  const shown = pageOf(tables, elapsed, lines ? ON_A_PAGE.tables : ON_A_PAGE.tablesAlone);
  const isFew = shown.size <= FEW_TABLES;
  return h(
    "main.projector-play",
    {},
    h(
      ".projector-band",
      { "data-paused": room.is_paused },
      h("div", {}, h("h2", {}, progressOf(feed)), h("p", {}, waitOf(feed))),
      isOpen && [
        h(".projector-door", {}, bigCode(room.code), h("p.room-address", {}, doorOf(url))),
        reachable && qrCode(qr),
      ],
    ),
    lines &&
      h(
        "section.projector-standings",
        {},
        heading("rooms.standings", lines),
        standingsTable(lines.items, room),
      ),
    h(
      "section.projector-tables",
      {},
      heading("rooms.tables", shown),
      h(
        "ul",
        { "data-few": isFew, "data-fewest": shown.size <= FEW_TABLES / 2 },
        shown.items.map((match) => liveTable(match, room, isFew)),
      ),
    ),
  );
}

/**
 * Where rankings are hidden, so are scores and winners. Where pupils read their rows, a total
 * would be the answer.
 * @param {RoomMatch} match
 * @param {RoomState} room
 * @param {boolean} withCards
 */
function liveTable({ number, table, sides, score, winner, decided, match }, room, withCards) {
  const seats = SEATS.map((seat) =>
    h(
      ".room-side",
      {
        "data-lost": !room.hides_rankings && !!winner && winner !== seat,
        "data-moving": score?.to_move === seat,
      },
      person(sides[seat], room),
      score?.rows[seat] && rowPicture(score.rows[seat], { values: false }),
      !room.hides_rankings &&
        (winner === seat
          ? h("b.projector-won", { role: "img", "aria-label": t("rooms.winner") })
          : !room.reads_rows && h("b", {}, score?.totals[seat])),
    ),
  );
  const note = decided ? t("rooms.table.over") : !match && t("rooms.tag.cards");
  return h(
    "li",
    { key: number, "data-over": !!decided },
    h("b.projector-number", {}, table),
    h("div", {}, seats, note && h(withCards ? "small" : "small.unseen", {}, note)),
  );
}

/**
 * With no ranking to show, everybody is thanked by name.
 * @param {RoomReport} report
 * @param {number} elapsed
 */
function ending({ room, podium: winners, players }, elapsed) {
  const hasPodium = !!winners?.length;
  return h(
    "main.projector-end",
    {},
    h("h2", {}, t(hasPodium ? "rooms.podium" : "rooms.well_played")),
    hasPodium
      ? podium(winners, room)
      : [players.length <= FEW_NAMES && fanOf("10110"), names(players, room, elapsed)],
    h("p", {}, t(room.asks_opinions ? "rooms.please_answer" : "rooms.thanks")),
  );
}

/**
 * @param {RoomReport["players"]} players
 * @param {RoomState} room
 * @param {number} elapsed
 */
function names(players, room, elapsed) {
  const page = pageOf(players, elapsed, ON_A_PAGE.names);
  const items = page.items.map((one) => h("li", { key: one.player }, person(one, room)));
  return h(
    ".projector-names",
    { "data-few": page.size <= FEW_NAMES, "data-many": page.size > A_CLASS },
    h("ul", {}, items),
    pageNumber(page),
  );
}

/** @type {(page: {number: number, count: number}) => View} */
const pageNumber = ({ number, count }) =>
  count > 1 && h("small.projector-page", {}, t("rooms.out_of", { part: number, whole: count }));

/** @type {(code: string, page: {number: number, count: number}) => View} */
const heading = (code, page) => h("h2", {}, t(code), pageNumber(page));
