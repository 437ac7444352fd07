// What the screens of a room share: names, the code, the standings and the podium.

import { h } from "../../lib/html.js";
import { isolated, t } from "../../lib/words.js";
import { yesOrCancel } from "../../ui/asking.js";
import { initialOf, portrait } from "../../ui/pictures.js";
import { digitsOf } from "../friends/clock-views.js";
import { spacedCode } from "./tickets.js";

/** @import { RoomPlace, RoomReport, RoomSide, RoomState } from "protocol" */
/** @import { App, Dialog, View } from "../../types.js" */
/** @import { Feed } from "./feed.js" */

export const OPINIONS = /** @type {const} */ (["yes", "partly", "no"]);
export const QUESTIONS = /** @type {const} */ (["fun", "clear"]);
const COLOURS = 6;
/** By how many steps there are. A step that more than two share is the last, and takes the room that is left. */
const MOST_ON_A_STEP = [16, 10, 6];

/** @typedef {Pick<RoomSide, "player" | "name" | "is_bot">} Somebody */

/**
 * @param {Somebody} who
 * @param {RoomState} room
 */
export function nameOf({ player, name }, room) {
  if (!player) return t("rooms.computer", { name: t(`rival.${room.level}`) });
  return name ? isolated(name) : t("rooms.somebody");
}

/**
 * @param {Somebody} who
 * @param {RoomState} room
 */
export function face({ player, name }, room) {
  if (!player) return portrait(room.level);
  return h("span.portrait.room-face", {
    "data-initial": initialOf(name) ?? "·",
    "data-colour": player % COLOURS,
    "aria-hidden": true,
  });
}

/**
 * A face and a name, and a mark if it is a bot's.
 * @param {Somebody} who
 * @param {RoomState} room
 */
export function person(who, room) {
  return h(
    "span.room-person",
    {},
    face(who, room),
    h("span.name", {}, nameOf(who, room)),
    who.is_bot && h("span.bot", {}, t("clocks.bot")),
  );
}

/** @param {string} code */
export const roomTitle = (code) => t("rooms.named", { code: spacedCode(code) });

/** A screen reader spells it out. `--ems` is about how wide it is. @param {string} code */
export function bigCode(code) {
  const ems = 0.78 * code.length + 0.3 * (1 + code.replace(/[^MW]/g, "").length);
  return h(
    "p.room-code",
    { style: { "--ems": ems } },
    h(
      "span",
      { role: "img", "aria-label": [...code].join(" "), translate: false },
      spacedCode(code),
    ),
  );
}

/** Where to type the code, as short as it can be said. @param {string} url of the room */
export function doorOf(url) {
  return url.replace(/^https?:\/\//, "").replace(/(\?[^#]*)?#.*/, "room");
}

/** Such as "Quick · 4 matches each · 3:00 on the clock". @param {RoomState} room */
export function termsOf({ preset, format, rounds, minutes, clock }) {
  const terms = [
    preset ? t(`preset.${preset}`) : t("web.option.house_rules"),
    t(`rooms.terms.${format}`, { count: format === "swiss" ? rounds : minutes }),
    clock && t("rooms.terms.clock", { time: digitsOf(clock.initial) }),
  ];
  return terms
    .filter(Boolean)
    .map((term, index, all) => [
      h("span.room-term", {}, term, index < all.length - 1 && " ·"),
      " ",
    ]);
}

/** @param {RoomState} room */
export const headCount = ({ player_count: count }) =>
  t(count ? "rooms.here" : "rooms.nobody_yet", { count });

/** The room's round, or the time that is left. On screen it is a match, which has rounds of its own. @param {Pick<Feed<RoomReport>, "left"> & {report: {room: RoomState}}} feed */
export function progressOf(feed) {
  const { phase, format, round, rounds, seconds_left } = feed.report.room;
  if (phase === "lobby" || phase === "ended") return "";
  if (format !== "continuous") return t("rooms.round_of", { round: Math.max(1, round), rounds });
  if (phase === "finishing") return t("rooms.last_matches");
  return t("rooms.time_left", { time: digitsOf(feed.left(seconds_left)) });
}

/** What the whole room is waiting for. @param {Feed<RoomReport>} feed */
export function waitOf(feed) {
  const { waiting_for, room } = feed.report;
  const wait = waiting_for === "matches" && !room.matches_in_play ? "pairing" : waiting_for;
  const count = wait === "next_round" ? feed.left(room.next_round_in) : room.matches_in_play;
  return t(`rooms.status.${wait === "next_round" && !count ? "pairing" : wait}`, { count });
}

/**
 * @param {RoomPlace[]} lines
 * @param {RoomState} room
 * @param {{you?: number, withTieBreaks?: boolean}} [options]
 */
export function standingsTable(lines, room, { you, withTieBreaks = false } = {}) {
  /** @type {("played" | "rivals_points" | "beaten_points" | "points")[]} */
  const columns = withTieBreaks
    ? ["played", "rivals_points", "beaten_points", "points"]
    : ["points"];
  const heads = ["place", "name", ...columns].map((name) =>
    h("th", { scope: "col", "data-column": name }, t(`rooms.column.${name}`)),
  );
  const rows = lines.map((line) =>
    h(
      "tr",
      { key: line.player, "data-you": line.player === you },
      h(
        "td",
        { "data-column": "place", "data-place": line.points && line.place },
        h("span", {}, lines[0].points ? line.place : "–"),
      ),
      h("th", { scope: "row", "data-column": "name" }, person(line, room)),
      columns.map((name) => h("td", { "data-column": name }, line[name])),
    ),
  );
  return h("table.room-standings", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

/**
 * Those whom no tie-break parts share a step.
 * @param {RoomPlace[]} lines
 * @param {RoomState} room
 * @returns {View}
 */
export function podium(lines, room) {
  const places = [...new Set(lines.map(({ place }) => place))];
  const most = MOST_ON_A_STEP[places.length - 1];
  const steps = places.map((place) => {
    const sharers = lines.filter((line) => line.place === place);
    const count = sharers.length - most;
    return h(
      "li",
      {
        key: place,
        "data-place": place,
        "data-shared": sharers.length > 1,
        "data-crowded": sharers.length > 3,
      },
      h(
        ".room-winners",
        {},
        sharers.slice(0, most).map((line) => person(line, room)),
        count > 0 && h("span", {}, t("rooms.and_more", { count })),
      ),
      h(
        ".room-step",
        {},
        h("b", {}, place),
        h("span", {}, t("rooms.wins", { count: sharers[0].points })),
      ),
    );
  });
  const isTieBroken = new Set(lines.map(({ points }) => points)).size < steps.length;
  return h(
    "div",
    {},
    h("ol.room-podium", { "aria-label": t("rooms.podium") }, steps),
    isTieBroken && h("p.room-tie", {}, t("rooms.podium.tie")),
  );
}

/**
 * Asks before something that is hard to take back.
 * @param {App} app
 * @param {string} name of its messages
 * @param {() => unknown} act
 * @param {View} [more]
 * @returns {Dialog}
 */
export function confirming(app, name, act, more) {
  const buttons = yesOrCancel(app, `rooms.${name}.yes`, act);
  const body = [h("p", {}, t(`rooms.${name}.about`)), more, buttons];
  return { name: `room-${name}`, title: t(`rooms.${name}`), body };
}
