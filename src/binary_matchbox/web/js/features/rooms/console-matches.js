// The organiser's list of matches: entering, settling and correcting results, and printing the pairings.

import { friendLink } from "../../api/links.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { closing } from "../../ui/asking.js";
import { section } from "../../ui/chrome.js";
import { SEATS } from "../../ui/players.js";
import { searchField } from "./console-players.js";
import { nameOf, person, roomTitle, termsOf } from "./parts.js";

/** @import { OrganiserReport, RoomMatch, RoomState } from "protocol" */
/** @import { Dialog, Seat } from "../../types.js" */
/** @import { Organiser } from "./organiser.js" */

const MOST_EARLIER = 100;

/** @param {Organiser} organiser */
export function matchesTab(organiser) {
  const { tables, room } = organiser.report;
  const sought = (/** @type {RoomMatch[]} */ matches) =>
    matches.filter(({ sides }) => organiser.isSought(sides.A.name, sides.B.name));
  const listOf = (/** @type {RoomMatch[]} */ matches) =>
    h(
      "ul.room-list.room-matches",
      {},
      matches.map((match) => matchLine(organiser, match)),
    );
  const current = new Set(tables.map(({ number }) => number));
  const earlier =
    organiser.matches &&
    sought(organiser.matches)
      .filter(({ number }) => !current.has(number))
      .reverse();
  const mayHaveEarlier = room.format === "continuous" || room.round > 1;
  return [
    searchField(organiser),
    tables.length
      ? [listOf(sought(tables)), h("p.aside", {}, t("rooms.matches.about"))]
      : h("p.room-empty", {}, t("rooms.matches.none")),
    h(
      ".buttons",
      {},
      tables.length > 0 && button(".button", t("rooms.print"), () => print()),
      mayHaveEarlier &&
        !earlier &&
        button(".button", t("rooms.earlier"), () => organiser.fetchMatches()),
    ),
    earlier &&
      section(
        "rooms.earlier",
        listOf(earlier.slice(0, organiser.search ? undefined : MOST_EARLIER)),
        !earlier.length && h("p.aside", {}, t("rooms.earlier.none")),
        earlier.length > MOST_EARLIER &&
          !organiser.search &&
          h("p.aside", {}, t("rooms.earlier.more")),
      ),
  ];
}

/** @type {(match: RoomMatch, room: RoomState) => string} */
const whereIs = ({ round, table }, { format }) =>
  format === "continuous" ? t("rooms.table", { table }) : t("rooms.round_table", { round, table });

/** @param {RoomMatch} match */
function stateOf({ decided, winner, match, score }) {
  if (decided) return t(`rooms.decided.${winner || decided === "bye" ? decided : "void"}`);
  if (!match) return t("rooms.decided.awaited");
  return score?.rows.A || score?.rows.B || (score?.round ?? 0) > 1
    ? t("rooms.decided.in_play")
    : t("rooms.decided.starting");
}

/**
 * The two sides of a match, with the score while it is in play and then a mark for the winner.
 * @param {RoomMatch} match
 * @param {RoomState} room
 */
function sidesOf({ sides, winner, score }, room) {
  return SEATS.map((seat) =>
    h(
      "span.room-side",
      { "data-lost": !!winner && winner !== seat },
      person(sides[seat], room),
      winner === seat
        ? h("span.room-tag", { "data-tag": "won" }, t("rooms.winner"))
        : h("b", {}, score?.totals[seat]),
    ),
  );
}

/**
 * @param {Organiser} organiser
 * @param {RoomMatch} match
 */
function matchLine(organiser, match) {
  const { room } = organiser.report;
  const state = [stateOf(match), !match.counts && t("rooms.friendly")].filter(Boolean).join(" · ");
  const label = [
    h(
      "small",
      {},
      h("b", {}, whereIs(match, room)),
      h("span", { "data-awaited": !match.decided && !match.match }, state),
    ),
    sidesOf(match, room),
  ];
  const open = () => organiser.app.setDialog(() => resultDialog(organiser, match));
  return h("li", { key: match.number }, button(".room-line", label, open));
}

/**
 * @param {Organiser} organiser
 * @param {RoomMatch} chosen
 * @returns {Dialog}
 */
function resultDialog(organiser, chosen) {
  const { app, report } = organiser;
  const match = report.tables.find(({ number }) => number === chosen.number) ?? chosen;
  /** @type {(winner: Seat | null, label: string) => import("../../types.js").View} */
  const choice = (winner, label) =>
    button(
      ".button.wide",
      label,
      closing(app, () => organiser.enterResult(match.number, winner)),
      {
        "aria-pressed": !!match.decided && match.winner === winner,
      },
    );
  const about = match.decided ? "correct" : match.match ? "settle" : "enter";
  return {
    name: "room-result",
    title: whereIs(match, report.room),
    body: [
      h("p", {}, t(`rooms.result.${about}`)),
      h(
        ".buttons",
        {},
        SEATS.map((seat) =>
          choice(seat, t("rooms.result.winner", { name: nameOf(match.sides[seat], report.room) })),
        ),
        choice(null, t("rooms.result.nobody")),
      ),
      match.match && h("a.signpost", { href: friendLink(match.match) }, t("rooms.watch")),
    ],
  };
}

/** All that a printer is given of the console. @param {OrganiserReport} report */
export function pairingsSheet({ room, tables }) {
  const heads = ["table", "name", "name", "winner"].map((name) =>
    h("th", {}, t(`rooms.column.${name}`)),
  );
  const rows = tables.map(({ number, table, sides, winner }) =>
    h(
      "tr",
      { key: number },
      h("td", {}, table),
      SEATS.map((seat) =>
        h("td", {}, nameOf(sides[seat], room), sides[seat].is_bot && ` (${t("clocks.bot")})`),
      ),
      h("td", {}, winner && nameOf(sides[winner], room)),
    ),
  );
  return h(
    ".room-pairings",
    {},
    h("h2", {}, room.round ? t("rooms.pairings.round", room) : t("rooms.pairings")),
    h("p", {}, roomTitle(room.code), " · ", termsOf(room)),
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}
