// Before somebody is in a room: its code, their nickname, or a passcode.

import { button, h } from "../../lib/html.js";
import { isolated, t, timeInWords } from "../../lib/words.js";
import { icon, page, section } from "../../ui/chrome.js";
import { field, form, nameField, submitButton } from "../../ui/forms.js";
import { matchbox } from "../../ui/pictures.js";
import { roomTitle, termsOf } from "./parts.js";
import { roomLink, spacedCode, tidyCode } from "./tickets.js";

/** @import { RoomState } from "protocol" */
/** @import { Screen, View } from "../../types.js" */
/** @import { Entrance } from "./entrance.js" */
/** @import { Kept } from "./tickets.js" */

/** A player is offered their room again for this long. Its code finds their ticket after that. */
const OFFERED_MS = 12 * 3_600_000;
const CODE_FIELD = {
  class: "room-code-field",
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
  enterkeyhint: "go",
};

/**
 * @param {Entrance} entrance
 * @returns {Screen}
 */
export function door(entrance) {
  const { app, tickets } = entrance;
  const isOffered = (/** @type {Kept} */ { player, since }) =>
    !player || app.clock.now() - since < OFFERED_MS;
  return screenOf(entrance, "#/", () => {
    const known = tickets
      .all()
      .filter(isOffered)
      .sort((a, b) => b.since - a.since);
    const code = entrance.typed("code");
    return [
      matchbox("10110", h("h2", {}, t("rooms.door")), h("p", {}, t("rooms.door.about"))),
      form(
        ".room-form",
        () => entrance.find(code),
        field(t("rooms.code"), { ...CODE_FIELD, name: "code", value: code }, (text) =>
          entrance.type("code", text),
        ),
        problemOf(entrance),
        submitButton(t("rooms.join"), entrance.isBusy),
      ),
      h(
        "a.button.room-way",
        { href: roomLink("new") },
        icon("people"),
        twoLines(t("rooms.open"), t("rooms.open.about")),
      ),
      known.length > 0 &&
        section(
          "rooms.yours",
          known.map((ticket) => wayBack(entrance, ticket)),
        ),
    ];
  });
}

/**
 * @param {Entrance} entrance
 * @param {RoomState} room
 * @returns {Screen}
 */
export function joining(entrance, room) {
  const { tickets } = entrance;
  const isShut = room.phase === "ended" || room.phase === "finishing";
  return screenOf(entrance, "#/room", () => {
    const [players, organiser] = [tickets.playersOf(room.code), tickets.organiserOf(room.code)];
    const name = entrance.typed("nickname");
    const label = t(players.length ? "rooms.nickname.other" : "rooms.nickname");
    return [
      poster(room),
      players.map((ticket) => wayBack(entrance, ticket)),
      isShut
        ? h("p.warning", {}, t("room.ended"))
        : form(
            ".room-form",
            () => entrance.join(room.id, name),
            nameField(label, "nickname", name, (text) => entrance.type("nickname", text)),
            problemOf(entrance),
            submitButton(t("rooms.join"), entrance.isBusy),
            h("p.aside", {}, t("rooms.nickname.about")),
          ),
      h("a.signpost", { href: roomLink(room.code, "enter") }, t("rooms.passcode.have")),
      organiser && wayBack(entrance, organiser),
    ];
  });
}

/**
 * Only the button uses the passcode up, so a preview of its link takes nothing.
 * @param {Entrance} entrance
 * @param {RoomState} room
 * @param {string} [linked] the passcode in the address
 * @returns {Screen}
 */
export function usingPasscode(entrance, room, linked) {
  if (linked) entrance.type("passcode", spacedCode(tidyCode(linked)));
  return screenOf(entrance, roomLink(room.code), () => {
    const value = entrance.typed("passcode");
    const attributes = { ...CODE_FIELD, name: "passcode", value, required: true, maxlength: 20 };
    return [
      poster(room),
      form(
        ".room-form",
        () => entrance.enter(room.id, value),
        field(t("rooms.passcode"), attributes, (text) => entrance.type("passcode", text)),
        problemOf(entrance),
        submitButton(t("rooms.passcode.use"), entrance.isBusy),
        h("p.aside", {}, t("rooms.passcode.about")),
      ),
    ];
  });
}

/** @param {Entrance} entrance */
export const problemOf = ({ problem }) => h("p.problem", { role: "alert" }, problem);

/** @param {RoomState} room */
function poster(room) {
  return matchbox("10110", h("h2", {}, roomTitle(room.code)), h("p", {}, termsOf(room)));
}

/**
 * @param {Entrance} entrance
 * @param {Kept} ticket
 */
function wayBack(entrance, ticket) {
  const { player, name, code, since } = ticket;
  const title = player
    ? name
      ? t("rooms.go_on_as", { name: isolated(name) })
      : t("rooms.return")
    : t("rooms.go_on_organising");
  const when = timeInWords(since, { weekday: "long", hour: "numeric", minute: "2-digit" });
  const label = [twoLines(title, `${roomTitle(code)} · ${when}`), icon("next")];
  return button(".button.room-way", label, () => entrance.goOnAs(ticket), { key: ticket.token });
}

/** @type {(title: string, about: string) => View} */
const twoLines = (title, about) => h("span", {}, title, h("small", {}, about));

/**
 * @param {Entrance} entrance
 * @param {string} back
 * @param {() => View} content
 * @returns {Screen}
 */
function screenOf({ app }, back, content) {
  const title = () => t("rooms.title");
  return {
    title,
    view: () => page(app, { title: title(), back }, h(".column", {}, content())),
  };
}
