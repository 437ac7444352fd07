// A match in play: what the game has said, how much of that is on the table, and what comes next.

import { continues } from "../../api/continuity.js";
import { refusalOf } from "../../api/refusal.js";
import { isOver } from "../../api/single-round.js";
import { Board } from "../../board/board.js";
import { t } from "../../lib/words.js";
import { Players, SEATS } from "../../ui/players.js";
import { cueOfEnding, featOf, noteBest } from "./feats.js";
import { Pace } from "./pace.js";
import { Reading } from "./reading.js";

/** @import { Frame, Move, Report } from "protocol" */
/** @import { Route } from "../../api/outbox.js" */
/** @import { Ticket } from "../../api/seats.js" */
/** @import { App, Seat } from "../../types.js" */

const POLL_MS = 2000;
const COVER_GUARD_MS = 700;

export class MatchSession {
  /** Whether the result of a round, or of the match, is in front of the player. */
  showsResult = false;
  /** The cover appears under the finger that has just moved, so at first it takes no tap. */
  canUncover = false;
  /** A quicker way to have a command answered. @type {(command: string, version: number) => Route | undefined} */
  routeFor = () => undefined;
  /** What becomes of a chosen move. The coach looks at it first. @type {(move: Move) => unknown} */
  onMove = (move) => this.play(move);
  /** Called once the table has shown the end of the match, and perhaps again. */
  onEnd = () => {};
  /** Commands on their way and moves being shown, one at a time. */
  #queue = Promise.resolve();
  #tasks = 0;
  #roundsRead;
  #coverings = 0;

  /**
   * @param {App} app
   * @param {Ticket} ticket with no tokens, for an onlooker
   * @param {Report} report
   * @param {AbortSignal} signal
   */
  constructor(app, ticket, report, signal) {
    this.app = app;
    this.ticket = ticket;
    this.report = report;
    this.signal = signal;
    this.players = Players.at(report, report.online ? report.seat : null);
    this.isSameDevice = !report.online && !report.level;
    /** The seats that are played from this device. @type {Seat[]} */
    this.seated = this.isSameDevice ? SEATS : SEATS.filter((seat) => seat === report.seat);
    /** As the table shows it, which is behind the report while moves are played out. @type {Report} */
    this.shown = report;
    // The computer's opening moves are played out, as all its others are.
    const opening = 1 + (report.played_on?.round === report.round ? report.played_on.move : 0);
    const isUntouched = report.frames.slice(opening).every(({ move }) => move?.seat === "B");
    if (report.level && report.to_move && isUntouched && !report.online)
      this.shown = { ...report, frames: report.frames.slice(0, opening) };
    this.board = new Board(app, this.players, this.#lastShown);
    this.board.holder = this.players.you;
    this.pace = new Pace(app);
    this.#roundsRead = app.seats.at(ticket.id)?.roundsRead ?? report.results.length;
    this.reading = new Reading(this);
  }

  /** The round that has ended on the table, until the player moves on from its result. */
  get freshResult() {
    return this.shown.results.length > this.#roundsRead ? this.shown.results.at(-1) : undefined;
  }

  get isBusy() {
    return this.#tasks > 0;
  }

  /** Whether the game has yet to answer something that was done here. */
  get isSending() {
    return this.app.outbox.has(this.ticket.id, "command");
  }

  /** Whether it was started with warnings, whatever the setting is. */
  get isAlwaysWarned() {
    return !!this.app.seats.at(this.ticket.id)?.purpose?.withWarnings;
  }

  /** What was remarkable about the last round, if anything. */
  get feat() {
    return featOf(this.app, this.ticket.id, this.report, this.players);
  }

  /** @param {boolean} [hadPending] whether the outbox held something for it before it was read */
  begin(hadPending = false) {
    const [action] = this.app.outbox.pending(this.ticket.id);
    const isCurrent = action?.kind === "command" && action.version === this.report.version;
    const move =
      isCurrent && this.report.choices.moves.find(({ notation }) => notation === action.command);
    return this.#run(async () => {
      await this.#playOut();
      if (!action && !hadPending) return;
      if (move && !this.isSameDevice) this.board.preview(move);
      await this.app.outbox.settled(this.ticket.id);
      await this.#adopt(await this.#fetch());
    });
  }

  /** Takes in what another tab has done. Asking is also how a lost server is noticed. */
  poll() {
    const ask = async () => {
      if (isOver(this.report) || this.isBusy) return;
      const { version, seat } = this.report;
      const next = await this.#fetch().catch(refusalOf);
      if (this.report.version !== version || this.report.seat !== seat) return;
      // A server that refuses for now, as when its database is down, is asked again.
      if (!(next instanceof Error)) await this.hear(next);
      else if (next.code === "server.no_seat") this.#reopen("web.vanished");
    };
    this.app.clock.every(POLL_MS, ask, this.signal);
  }

  /** Plays out what has happened elsewhere. @param {Report} next */
  async hear(next) {
    const isKnown = next.version === this.report.version && continues(this.report, next);
    this.players.given = next.names;
    if (!isKnown || next.online?.paused !== this.report.online?.paused)
      await this.#run(() => this.#adopt(next));
  }

  /** @param {Move} move */
  play(move) {
    this.board.preview(move);
    this.pace.mark(this.board.frame);
    return this.send(move.notation, move.seat);
  }

  /**
   * @param {string} command
   * @param {Seat} [seat]
   */
  send(command, seat = this.report.seat ?? "A") {
    const { outbox, notices } = this.app;
    const { id, tokens } = this.ticket;
    const { version } = this.report;
    notices.moveOn();
    // Resigning stands whatever has happened meanwhile, so it waits for its own answer.
    const route = command === "resign" ? undefined : this.routeFor(command, version);
    const answer = outbox
      .send({ kind: "command", id, token: tokens[seat] ?? "", command, version }, route)
      .catch((error) => notices.show(refusalOf(error).message));
    return this.#run(async () => {
      const next = /** @type {Report | undefined} */ (await answer);
      if (next) await this.#adopt(next);
    });
  }

  /** Keeps the board as it is until the task has ended. @template T @param {() => Promise<T>} task */
  async whileWaiting(task) {
    const result = task();
    await this.#run(() => result.catch(() => {}));
    return result;
  }

  closeResult() {
    this.showsResult = false;
    this.#roundsRead = this.report.results.length;
    this.app.seats.note(this.ticket.id, { roundsRead: this.#roundsRead });
    this.app.changed();
  }

  /** The end of the match, once the table has shown it. */
  openResult() {
    this.showsResult ||= isOver(this.shown);
    this.app.changed();
  }

  /** Either player may deal the next round, and the other still reads the last one's result. */
  goOn() {
    this.closeResult();
    if (this.seated.length && !this.report.to_move && !this.isSending)
      return this.send("next_round");
  }

  /** On one device, neither hand is on the page until the next player asks for theirs. */
  uncover() {
    const seat = this.report.to_move;
    if (!seat || !this.canUncover || this.isBusy) return;
    return this.#run(async () => {
      await this.#adopt(await this.#fetch(seat));
      if (this.canUncover) this.board.holder = seat; // unless the page was left meanwhile
    });
  }

  cover() {
    if (!this.isSameDevice) return;
    this.board.holder = null;
    this.canUncover = false;
    this.app.notices.forgetAnnouncements();
    if (!this.isBusy) this.#settle();
  }

  /** News that is older than the page may only have been slow, so the server is asked afresh. */
  async checkAgainstServer() {
    const fresh = await this.#fetch().catch(refusalOf);
    if (fresh instanceof Error) {
      if (fresh.code === "server.no_seat") this.#reopen("web.vanished");
    } else if (!continues(this.report, fresh)) this.#reopen("web.went_back");
  }

  get #lastShown() {
    return /** @type {Frame} */ (this.shown.frames.at(-1));
  }

  #fetch(seat = this.report.seat) {
    return this.app.transport.report(this.ticket.id, (seat && this.ticket.tokens[seat]) ?? "");
  }

  /** Opens the match again as the server has it, if it does, and says why. @param {string} why */
  #reopen(why) {
    if (this.signal.aborted) return;
    this.app.notices.show(t(why), { isLasting: true });
    this.app.seats.note(this.ticket.id, { roundsRead: undefined });
    this.app.router.arrive();
  }

  /** After the last task, the board goes back to the player. @param {() => Promise<unknown>} task */
  async #run(task) {
    this.#tasks++;
    this.board.choice = null;
    this.app.changed();
    const done = this.#queue.then(() => (this.signal.aborted ? undefined : task()));
    this.#queue = done.then(
      () => {},
      () => {},
    );
    try {
      await done;
    } finally {
      if (--this.#tasks === 0 && !this.signal.aborted) this.#settle();
    }
  }

  /** @param {Report} next */
  async #adopt(next) {
    if (!continues(this.report, next)) return this.checkAgainstServer();
    if (next.seat !== this.board.holder) this.board.holder = this.players.you;
    this.report = next;
    if (next.round !== this.shown.round) {
      if (next.clock && next.to_move) this.closeResult();
      this.shown = { ...next, frames: next.frames.slice(0, 1) };
      this.board.holder = this.players.you;
      this.board.show(this.#lastShown);
      this.pace.mark(this.#lastShown);
      this.app.cue("deal");
    }
    await this.#playOut();
  }

  async #playOut() {
    const { frames, level } = this.report;
    while (this.shown.frames.length < frames.length) {
      const frame = frames[this.shown.frames.length];
      const isOnTable = frame.move?.notation === this.board.previewed?.notation;
      if (!isOnTable) await this.pace.beforeMove(level !== null);
      if (this.signal.aborted) return;
      this.shown = { ...this.shown, frames: [...this.shown.frames, frame] };
      this.board.advance(frame);
      if (!isOnTable) this.pace.mark(frame);
      if (frame.phase === "over") await this.pace.beforeResult();
    }
  }

  #settle() {
    const { app, board, report, players } = this;
    const hasJustEnded = isOver(report) && !isOver(this.shown);
    this.shown = report;
    board.show(this.#lastShown);
    if (report.to_move !== board.holder && this.isSameDevice) {
      board.holder = null;
      app.notices.forgetAnnouncements(); // they name the hand of whoever moved last
      this.#guardCover();
    }
    if (report.to_move && report.to_move === board.holder && !report.online?.paused)
      board.offer(report.choices, (move) => this.onMove(move));

    const isUnread = report.results.length > this.#roundsRead;
    if (hasJustEnded || (isUnread && !this.showsResult)) {
      app.seats.note(this.ticket.id, { lastDay: app.clock.today() });
      noteBest(app, this.ticket.id, report, players);
      app.cue(cueOfEnding(report, players, this.feat));
    }
    // An onlooker has nothing to press, and follows the play. Nor does a clock wait for a reader.
    const movesOn = report.clock || (!this.seated.length && report.frames.length > 1);
    if (report.to_move && movesOn) this.closeResult();
    else if (isUnread || !report.to_move) this.showsResult = true;
    if (!isOver(report)) return;
    app.seats.note(this.ticket.id, { isOver: true });
    this.onEnd();
  }

  async #guardCover() {
    const covering = ++this.#coverings;
    this.canUncover = false;
    await this.pace.wait(COVER_GUARD_MS);
    this.canUncover = covering === this.#coverings;
    this.app.changed();
  }
}
