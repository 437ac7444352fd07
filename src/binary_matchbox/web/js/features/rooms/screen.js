// Everything under #/room. With a code it is a player's way in and their lobby, and a further word
// gives the organiser's console, the projector, or the use of a passcode.

import { Refusal, refusalOf } from "../../api/refusal.js";
import { t } from "../../lib/words.js";
import { loadScreen, loadStyle } from "../../routes.js";
import { Entrance } from "./entrance.js";
import { door, joining, usingPasscode } from "./entrance-views.js";
import { Feed, TICK_MS } from "./feed.js";
import { lobby } from "./lobby.js";
import { RoomPlayer } from "./player.js";
import { roomLink, tidyCode } from "./tickets.js";
import { keepAwake } from "./wake-lock.js";

/** @import { OrganiserReport, PlayerReport, RoomReport, RoomState } from "protocol" */
/** @import { Screen } from "../../types.js" */
/** @import { Reader } from "./feed.js" */

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [word, part, passcode], signal }) {
  const { server } = app.transport;
  if (!server) return void app.router.replace("#/");
  const entrance = new Entrance(app, server, signal);
  if (!word) return door(entrance);
  if (word === "new") return (await load(import("./opening.js"))).opening(entrance);
  try {
    return await inRoom(entrance, tidyCode(word), part, passcode);
  } catch (error) {
    if (signal.aborted) return;
    const refusal = refusalOf(error);
    if (refusal.code !== "room.unknown" && refusal.code !== "room.not_yours") throw refusal;
    turnAway(entrance, tidyCode(word), refusal);
  }
}

/**
 * @param {Entrance} entrance
 * @param {string} code
 * @param {string} [part]
 * @param {string} [passcode]
 * @returns {Promise<Screen | undefined>}
 */
async function inRoom(entrance, code, part, passcode) {
  const { app, server, signal, tickets } = entrance;
  const [organiser, ticket] = [tickets.organiserOf(code), tickets.player];

  /**
   * @template {{tag: string, room: RoomState}} Report
   * @param {Reader} reader
   * @param {() => void} [onReport]
   */
  async function follow(reader, onReport) {
    /** @type {Feed<Report>} */
    const feed = new Feed(app, server, reader, signal);
    await feed.open();
    feed.onNews = () =>
      feed.refusal ? turnAway(entrance, code, feed.refusal, true) : onReport?.();
    app.clock.every(TICK_MS, app.changed, signal);
    keepAwake(signal);
    return feed;
  }

  if (part === "projector") {
    const { projector } = await load(import("./projector.js"), "projector");
    /** @type {Feed<RoomReport>} */
    const feed = await follow({ id: (organiser ?? (await entrance.lookUp(code))).id });
    return projector(feed, organiser);
  }
  if (part === "organiser" && organiser) {
    const { organiserConsole } = await load(import("./console.js"), "room-console");
    /** @type {Feed<OrganiserReport>} */
    const feed = await follow(organiser);
    return organiserConsole(feed);
  }
  if (part) return usingPasscode(entrance, await entrance.lookUp(code), passcode);
  if (ticket?.code !== code) return joining(entrance, await entrance.lookUp(code));

  /** @type {Feed<PlayerReport>} */
  const feed = await follow(ticket, () => player.hear());
  /** @type {RoomPlayer} */
  const player = new RoomPlayer(feed, ticket);
  if (!signal.aborted) player.hear();
  // Now, so that a whole class does not fetch the table at once, in its minute for a first move.
  Promise.allSettled([loadScreen(app, "friend"), import("./match.js")]);
  return lobby(player);
}

/**
 * Somebody whose place has gone to another device can still join; otherwise there is no room to be in.
 * @param {Entrance} entrance
 * @param {string} code
 * @param {Refusal} refusal
 * @param {boolean} [wasInside] if so, the code was not mistyped
 */
function turnAway({ app }, code, refusal, wasInside = false) {
  app.router.replace(refusal.code === "room.not_yours" ? roomLink(code) : "#/room");
  app.notices.show(
    wasInside && refusal.code === "room.unknown" ? t("rooms.deleted") : refusal.message,
  );
}

/**
 * Players do not wait for what only the organiser needs.
 * @template T
 * @param {Promise<T>} module
 * @param {string} [style]
 */
const load = (module, style) =>
  Promise.all([module, style && loadStyle(style)]).then(
    ([loaded]) => loaded,
    () => Promise.reject(Refusal.of("web.not_loaded")),
  );
