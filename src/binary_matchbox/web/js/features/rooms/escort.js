// Takes a room's player to their next match from whatever other screen they have gone to.

import { refusalOf } from "../../api/refusal.js";
import { Feed } from "./feed.js";
import { RoomPlayer } from "./player.js";
import { RoomTickets } from "./tickets.js";

/** @import { PlayerReport, RoomTicket } from "protocol" */

/** One feed serves for all those screens, since a poll holds its connection. @type {AbortController | null} */
let following = null;

/** To be called whenever a screen opens. @param {import("../../types.js").App} app */
export async function escort(app) {
  const { router, seats, transport } = app;
  const { name, path } = router.route;
  // A room's own screens and tables follow it themselves.
  const isInRoom = name === "room" && path.length > 0;
  const isAtTable = name === "friend" && seats.at(path[0])?.purpose?.kind === "room";
  const ticket = new RoomTickets(app).player;
  if (!ticket || !transport.server || isInRoom || isAtTable) {
    following?.abort();
    following = null;
  } else if (!following) {
    following = new AbortController();
    await follow(new Feed(app, transport.server, ticket, following.signal), ticket, following);
  }
}

/**
 * @param {Feed<PlayerReport>} feed
 * @param {RoomTicket} ticket
 * @param {AbortController} running
 */
async function follow(feed, ticket, running) {
  const player = new RoomPlayer(feed, ticket);
  feed.onNews = () => {
    if (feed.refusal || feed.report.room.phase === "ended") running.abort();
    else player.hear();
  };
  await feed.open().catch(refusalOf);
}
