// A player between matches: what they wait for, and being taken to their table.

import { friendLink } from "../../api/links.js";
import { RoomTickets } from "./tickets.js";

/** @import { PlayerReport, PlayerRequest, RoomTicket } from "protocol" */
/** @import { Feed } from "./feed.js" */

export class RoomPlayer {
  /** What is on its way to the room, and is shown meanwhile. @type {PlayerRequest} */
  said = {};

  /**
   * @param {Feed<PlayerReport>} feed
   * @param {RoomTicket} ticket
   */
  constructor(feed, ticket) {
    this.app = feed.app;
    this.feed = feed;
    this.ticket = ticket;
    this.tickets = new RoomTickets(feed.app);
  }

  get report() {
    return this.feed.report;
  }

  /** The room hears of a match's end a moment after its players do. */
  get match() {
    return this.report.tickets.find(({ id }) => !this.app.seats.at(id)?.isOver);
  }

  /** Nobody is taken to a match twice, so that Back still leads out of it. */
  hear() {
    const { match, app } = this;
    this.tickets.rename(this.ticket, this.report.you.name);
    if (!match || app.tab.recall("room-match", "") === match.id) return;
    app.cue("right");
    this.goToMatch();
  }

  goToMatch() {
    const { match, app } = this;
    if (!match) return;
    const seat = match.tokens.A ? "A" : "B";
    const { id, code, player } = this.ticket;
    const purpose = { kind: "room", room: id, code, player };
    app.seats.keep({ roundsRead: 0, ...app.seats.at(match.id), ...match, seat, purpose });
    app.tab.remember("room-match", match.id);
    app.router.go(friendLink(match.id, seat));
  }

  /** @param {PlayerRequest} said */
  async say(said) {
    const pending = { ...this.said, ...said };
    this.said = pending;
    try {
      await this.feed.send("", said);
    } finally {
      if (this.said === pending) this.said = {};
    }
  }

  /** Steps out of the room, and leaves nothing by which the next person could play under this name. */
  async handOver() {
    const { you, room } = this.report;
    if (you.status !== "removed" && room.phase !== "ended") await this.say({ is_away: true });
    this.tickets.forget(this.ticket);
    this.app.seats.forgetRoomSeat(this.ticket.token);
    if (!this.feed.signal.aborted) this.app.router.arrive();
  }
}
