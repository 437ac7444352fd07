// The organiser's list of players, and what can be done about each.

import { button, h } from "../../lib/html.js";
import { isolated, t } from "../../lib/words.js";
import { closing } from "../../ui/asking.js";
import { field, form, nameField } from "../../ui/forms.js";
import { Share } from "../friends/share.js";
import { bigCode, nameOf, person } from "./parts.js";
import { roomLink } from "./tickets.js";

/** @import { PlayerChange, RoomPlayer } from "protocol" */
/** @import { View } from "../../types.js" */
/** @import { Organiser } from "./organiser.js" */

/** With more players than this, a list can be searched. */
const SHORT_LIST = 30;

/** @param {Organiser} organiser */
export function playersTab(organiser) {
  const { players, room } = organiser.report;
  const lines = players
    .filter(({ name }) => organiser.isSought(name))
    .map((player) => {
      const tag =
        player.status === "away" || player.status === "removed"
          ? player.status
          : !player.has_device && "cards";
      const label = [
        person(player, room),
        tag && h("span.room-tag", { "data-tag": tag }, t(`rooms.tag.${tag}`)),
      ];
      return h(
        "li",
        { key: player.player },
        button(".room-line", label, () => openPlayer(organiser, player)),
      );
    });
  const adding = form(
    ".room-inline",
    () => organiser.addPlayer(),
    nameField(t("rooms.add"), "new-player", organiser.newName, (name) => {
      organiser.newName = name;
    }),
    h("button.button", {}, t("rooms.add.submit")),
  );
  return [
    searchField(organiser),
    players.length
      ? [h("ul.room-list.room-players", {}, lines), h("p.aside", {}, t("rooms.players.about"))]
      : h("p.room-empty", {}, t("rooms.players.none")),
    (room.phase === "lobby" || room.phase === "playing") && h("div", { key: "adding" }, adding),
  ];
}

/** @param {Organiser} organiser */
export function searchField(organiser) {
  const attributes = {
    type: "search",
    name: "search",
    value: organiser.search,
    autocomplete: "off",
  };
  return (
    organiser.report.players.length > SHORT_LIST &&
    field(t("rooms.search"), attributes, (text) => {
      organiser.search = text;
      organiser.app.changed();
    })
  );
}

/**
 * @param {Organiser} organiser
 * @param {RoomPlayer} chosen
 */
function openPlayer(organiser, chosen) {
  const { app } = organiser;
  let { name } = chosen;
  /** @type {(code: string, change: PlayerChange, classes?: string) => View} */
  const item = (code, change, classes = "") =>
    button(
      classes,
      t(code),
      closing(app, () => organiser.changePlayer(chosen.player, change)),
      { key: code },
    );
  // The dialog stays until the name is taken, so that one which is refused can be altered.
  const rename = () =>
    organiser.changePlayer(chosen.player, { name }).then(() => app.setDialog(null));

  app.setDialog(() => {
    const { players, room } = organiser.report;
    const player = players.find((one) => one.player === chosen.player) ?? chosen;
    const { status } = player;
    const renaming = form(
      ".room-inline",
      rename,
      nameField(t("rooms.column.name"), "name", name, (text) => {
        name = text;
      }),
      h("button.button", {}, t("rooms.rename")),
    );
    const items = h(
      ".menu-items",
      {},
      button("", t(player.has_device ? "rooms.readmit" : "rooms.give_device"), () =>
        offerPasscode(organiser, player),
      ),
      status === "away" && item("rooms.mark_back", { is_away: false }),
      status === "removed"
        ? item("rooms.restore", { is_removed: false, is_away: false })
        : [
            status !== "away" && item("rooms.mark_away", { is_away: true }),
            item("rooms.remove", { is_removed: true }, ".danger"),
          ],
    );
    const warning = status === "playing" && h("p.aside", {}, t("rooms.removing_loses"));
    return { name: "room-player", title: nameOf(player, room), body: [renaming, items, warning] };
  });
}

/**
 * @param {Organiser} organiser
 * @param {RoomPlayer | null} player null for the organiser's own other device
 */
export async function offerPasscode(organiser, player) {
  const { app, feed } = organiser;
  const { passcode, seconds_left, isSpent } = await organiser.passcodeFor(player?.player ?? null);
  const share = await Share.open(
    app,
    feed.server,
    roomLink(feed.report.room.code, "enter", passcode),
  );
  if (feed.signal.aborted) return;
  const dialog = () => ({
    name: "room-passcode",
    title: player ? t("rooms.passcode.for", { name: isolated(player.name) }) : t("rooms.move"),
    body: [
      !player && h("p.warning", {}, t("rooms.move.secret")),
      h("p", {}, t("rooms.passcode.how", { count: Math.ceil(seconds_left / 60) })),
      bigCode(passcode),
      share.view(),
    ],
  });
  app.setDialog(() => (isSpent() ? null : dialog()));
}
