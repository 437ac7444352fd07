// A room's say in one of its matches: reading rows, and the way back.

import { refusalOf } from "../../api/refusal.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { rivalOf } from "../../ui/players.js";
import { Feed, TICK_MS } from "./feed.js";
import { roomLink } from "./tickets.js";

/** @import { PlayerReport, RoomTicket } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { Patron } from "../match/purposes.js" */
/** @import { MatchSession } from "../match/session.js" */

/** How long the result is shown, and the least that it is if the next match has begun. */
const RESULT_MS = 10_000;
const GLIMPSE_MS = 2500;

/**
 * @param {MatchSession} match
 * @returns {Promise<Patron>}
 */
export async function attend(match) {
  const { app, report, signal } = match;
  const {
    room: id,
    code,
    player,
  } = /** @type {Record<string, unknown>} */ (app.seats.at(match.ticket.id)?.purpose ?? {});
  const token = report.seat && match.ticket.tokens[report.seat];
  if (!id || !token) {
    // An onlooker may be the organiser, who has come from the console.
    const back = app.router.from?.startsWith("#/room/") ? app.router.from : undefined;
    return { back, ruling: () => rulingOn(match) };
  }
  const ticket = /** @type {RoomTicket} */ ({ id, code, player, token });
  /** @type {Feed<PlayerReport>} */
  const feed = new Feed(app, /** @type {Http} */ (app.transport.server), ticket, signal);
  const seat = new RoomSeat(match, await feed.open(), roomLink(ticket.code));
  return {
    back: seat.lobby,
    onEnd: () => seat.countDown(),
    ruling: () => rulingOn(match, feed.report),
    sequel: () => ({
      isAlone: true,
      actions: [
        button(".button.primary.wide", t("rooms.return"), () => seat.leave(), { autofocus: true }),
        h(
          "p.aside.wide.countdown",
          { role: "timer", style: { "--left": (1000 * seat.secondsLeft) / RESULT_MS } },
          t("rooms.return_in", { count: seat.secondsLeft }),
        ),
      ],
    }),
  };
}

/**
 * The result, where the match's own words would be untrue. It takes whatever the organiser decides
 * for somebody leaving, and does not know that a room gives the win to whoever came.
 * @param {MatchSession} match
 * @param {PlayerReport} [report] which an onlooker lacks
 */
export function rulingOn({ ticket, players, shown: { outcome, online } }, report) {
  if (report?.you.status === "removed") return t("rooms.wait.readmission");
  const ended = report?.history.find(({ match }) => match === ticket.id);
  if (ended && !ended.winner) return undefined;
  if (ended?.decided === "organiser")
    return t(ended.winner === players.you ? "rooms.ruling.won" : "rooms.ruling.lost");
  if (online?.absent) return players.say("result.target", rivalOf(online.absent));
  if (outcome?.reason === "abandonment" && !ended)
    return players.say("result.target", outcome.winner);
  return undefined;
}

class RoomSeat {
  /** Since the result came into sight, or null while the match is in play. @type {number | null} */
  #shownMs = null;
  #hasLeft = false;

  /**
   * @param {MatchSession} match
   * @param {Feed<PlayerReport>} feed
   * @param {string} lobby its address
   */
  constructor(match, feed, lobby) {
    this.match = match;
    this.feed = feed;
    this.lobby = lobby;
    match.reading.isRequired = () => feed.report.room.reads_rows;
    match.reading.onAnswer = ({ round, row }, answer) => {
      if (!feed.report.room.reads_rows) return;
      const body = { match: match.ticket.id, round, row, answer };
      // A refusal, as when the teacher has just stopped asking, is nothing that a pupil can mend.
      feed.server.json(`${feed.path}/readings`, { token: feed.token, body }).catch(refusalOf);
    };
    feed.onNews = () => feed.refusal && this.leave();
  }

  get secondsLeft() {
    return Math.ceil((RESULT_MS - (this.#shownMs ?? 0)) / 1000);
  }

  /** A pupil who is reading their last row is not hurried, unless their next rival is waiting. */
  async countDown() {
    if (this.#shownMs !== null) return;
    const { app, signal, reading, ticket } = this.match;
    const isAwaited = () => this.feed.report.tickets.some(({ id }) => id !== ticket.id);
    this.#shownMs = 0;
    while (!signal.aborted && this.#shownMs < (isAwaited() ? GLIMPSE_MS : RESULT_MS)) {
      await app.clock.sleep(TICK_MS);
      if (!reading.question || isAwaited()) this.#shownMs += TICK_MS;
      app.changed();
    }
    this.leave();
  }

  leave() {
    if (this.#hasLeft || this.match.signal.aborted) return;
    this.#hasLeft = true;
    this.match.app.router.returnTo(this.lobby);
  }
}
