// A match in play, against the computer or between two people who pass one device.
// `online/screen.js` overrides what differs between two devices.

import { advance } from "../board/advance.js";
import { Board } from "../board/board.js";
import { latestNews } from "../board/narration.js";
import { outcomeInWords } from "../board/results.js";
import { moveList, race, turnTitle } from "../board/stage.js";
import { closeDialog, topBar } from "../chrome.js";
import { Counsel } from "../coach/counsel.js";
import { continues } from "../continuity.js";
import { button, fill, h, icon, wait } from "../dom.js";
import { linkTo, playersAt, startRematch, ticketFrom } from "../links.js";
import { keepTicket } from "../memory.js";
import { forgetAnnouncements, showNotice } from "../notices.js";
import { card, helperButton, helperCard } from "../pictures.js";
import { Refusal, transport } from "../transport.js";
import { t } from "../words.js";
import { openEnding, openMenu, openRoundSummary } from "./match-dialogs.js";

/** @import { Frame, Report } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Players } from "../words.js" */
/** @import { OwnTicket, Screen, Seat } from "../types.js" */

const POLL_MS = 2000;
const COVER_GUARD_MS = 850;
const LAST_LOOK_MS = 700; // at the finished rows, before the summary covers them

/** @type {Screen} */
export async function match(root, signal, ...path) {
  const ticket = ticketFrom(path);
  if (ticket.id && !ticket.tokens.A) return location.replace(linkTo(ticket));
  const report = await transport.report(ticket.id, ticket.tokens.A);
  keepTicket(ticket);
  if (signal.aborted) return;
  const screen = new MatchScreen(ticket, report, signal, playersAt(ticket.id, report));
  fill(root, screen.element);
  screen.begin();
}

export class MatchScreen {
  #title = h("span");
  #race = h("div");
  #log = h("div");
  /** A command on its way, or moves being shown. @type {Promise<unknown> | null} */
  #busyWith = null;

  /**
   * @param {OwnTicket} ticket
   * @param {Report} report
   * @param {AbortSignal} signal
   * @param {Players} players
   */
  constructor(ticket, report, signal, players) {
    this.ticket = ticket;
    this.report = report;
    this.signal = signal;
    this.players = players;
    /** The seats that are played from this device. @type {Seat[]} */
    this.seated = players.you ? [players.you] : ["A", "B"];
    this.board = new Board(this.players, report.frames[0]);
    this.board.holder = this.players.you;
    /** There are no hints between people. */
    this.counsel = report.level ? new Counsel(this) : null;
    const menu = button(".round", icon("menu"), () => openMenu(this), {
      "aria-label": t("web.menu"),
    });
    this.element = h(
      ".stage",
      { keydown: this.board.pressKey, "data-title": `${players.names.A} · ${players.names.B}` },
      topBar(this.#title, [this.counsel?.button, helperButton(), menu]),
      h("main", {}, this.#race, this.board.element),
      h(
        "aside.left",
        { "aria-label": t("web.helper") },
        h("h2", {}, t("web.helper")),
        helperCard(),
      ),
      h("aside.right", { "aria-label": t("web.moves") }, h("h2", {}, t("web.moves")), this.#log),
    );
  }

  async begin() {
    // The computer's opening move is played out, as all its others are.
    const { frames, level } = this.report;
    const shown = level && frames.length === 2 ? 1 : frames.length;
    this.#showUpTo(shown);
    await this.#while(() => this.#playOut(shown));
    await this.keepUp();
  }

  async keepUp() {
    while (!this.signal.aborted && !this.report.outcome) {
      await wait(POLL_MS);
      if (document.hidden || this.signal.aborted) continue;
      // A server that refuses for now, as when its database is down, is asked again.
      await this.#catchUp().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        if (error.code === "server.no_seat") this.#goBack("web.vanished");
      });
    }
  }

  /** The seat that a command from this device is for. */
  get seat() {
    return this.players.you ?? this.#frame.to_move ?? "A";
  }

  /**
   * @param {string} command
   * @param {Seat} [seat]
   */
  send(command, seat = this.seat) {
    return this.#while(async () => {
      closeDialog();
      this.board.tell("");
      const next = await this.deliver(command, seat).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        // Stale means that this very move, or one from another tab, is already in.
        if (error.code !== "table.stale") showNotice(error.message);
        return this.fetchReport(seat);
      });
      await this.#adopt(next);
    });
  }

  /**
   * @param {string} command
   * @param {Seat} seat
   */
  deliver(command, seat) {
    return transport.command(this.ticket.id, this.#token(seat), command, this.report.version);
  }

  /** @param {Seat | null} seat */
  fetchReport(seat) {
    return transport.report(this.ticket.id, this.#token(seat ?? "A"));
  }

  /** @param {() => Promise<unknown>} task */
  async whenIdle(task) {
    while (this.#busyWith) await this.#busyWith;
    if (!this.signal.aborted) await task();
  }

  /** Plays out what has happened elsewhere. @param {Report} next */
  takeIn(next) {
    return this.#while(() => this.#adopt(next));
  }

  /** Unlike a move, this may be asked for at any moment, so it waits its turn. @param {Seat} seat */
  async resign(seat) {
    closeDialog();
    await this.whenIdle(async () => {
      const { version, outcome } = this.report;
      if (!outcome) await this.send("resign", seat);
      // It may have crossed with the rival's move.
      if (!this.report.outcome && this.report.version > version) await this.resign(seat);
    });
  }

  /** Draws everything again, as after a setting has changed. */
  refresh() {
    if (!this.#busyWith) this.#settle();
  }

  get #frame() {
    return /** @type {Frame} */ (this.report.frames.at(-1));
  }

  /** @param {Seat} seat */
  #token(seat) {
    return this.ticket.tokens[seat] ?? this.ticket.tokens.A;
  }

  /** Runs one task at a time, and then hands the board back to the player. @param {() => Promise<unknown>} task */
  async #while(task) {
    if (this.#busyWith) return;
    try {
      this.#busyWith = task();
      await this.#busyWith;
    } finally {
      this.#busyWith = null;
      if (!this.signal.aborted) {
        this.#settle();
        if (this.report.outcome || this.#frame.phase === "over") this.openResult();
      }
    }
  }

  /** Takes in what another tab has done. Asking is also how a lost server is noticed. */
  async #catchUp() {
    const next = await this.fetchReport(this.report.seat);
    if (!continues(this.report, next)) return this.whenIdle(() => this.checkAgainstServer());
    if (
      next.version > this.report.version &&
      next.seat === this.report.seat &&
      !this.signal.aborted
    ) {
      if (!this.#busyWith) closeDialog();
      await this.takeIn(next);
    }
  }

  /** News that is older than the page may only have been slow, so the server is asked afresh. */
  async checkAgainstServer() {
    const shown = this.report;
    try {
      if (!continues(shown, await this.fetchReport(shown.seat))) this.#goBack();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "server.no_seat") this.#goBack("web.vanished");
    }
  }

  /** Opens the match again as the server has it, if it does, and says why. */
  #goBack(why = "web.went_back") {
    if (this.signal.aborted) return;
    showNotice(t(why), { isLasting: true });
    dispatchEvent(new Event("hashchange"));
  }

  /** @param {Report} next */
  async #adopt(next) {
    if (!continues(this.report, next)) return this.#goBack();
    const isSameRound = next.round === this.report.round;
    const shown = isSameRound ? this.report.frames.length : 1;
    if (!isSameRound || next.seat !== this.board.holder) this.board.holder = this.players.you;
    this.report = next;
    forgetAnnouncements(); // they name the hand of whoever moved last
    if (!isSameRound) this.#showUpTo(shown);
    await this.#playOut(shown);
  }

  /** @param {number} shown how many frames are on the board already */
  async #playOut(shown) {
    const { frames } = this.report;
    for (let count = shown + 1; count <= frames.length && !this.signal.aborted; count++) {
      const frame = frames[count - 1];
      const mover = frame.move?.seat;
      this.board.show(this.board.frame);
      this.board.tell(
        mover && mover !== this.board.holder ? this.players.say("web.moving", mover) : "",
      );
      await advance(this.board, frame);
      this.#showProgress(frames.slice(0, count));
      if (frame.phase === "over") await wait(LAST_LOOK_MS);
    }
  }

  /** @param {number} count */
  #showUpTo(count) {
    this.board.show(this.report.frames[count - 1]);
    this.#showProgress(this.report.frames.slice(0, count));
    fill(this.#race, race(this.players, this.report.totals, this.report.target));
  }

  /** @param {Frame[]} frames */
  #showProgress(frames) {
    fill(this.#title, turnTitle(this.report.round, frames[frames.length - 1]));
    fill(this.#log, moveList(frames, this.players));
    this.board.setNews(latestNews(frames, this.players));
  }

  #settle() {
    const { board, report, players } = this;
    const { to_move: mover } = this.#frame;
    if (mover !== board.holder || report.outcome) board.holder = players.you;
    this.#showUpTo(report.frames.length);
    if (report.outcome) {
      const result = button(".button.primary", t("web.see_result"), () => this.openResult());
      board.tell(outcomeInWords(report, players), result);
    } else if (!mover) {
      board.tell(t("web.round_over"), this.nextRoundButton());
    } else if (mover === board.holder) {
      board.offer(report.choices, (move) =>
        this.counsel ? this.counsel.vet(move) : this.send(move.notation),
      );
    } else {
      this.waitFor(mover);
    }
  }

  /** Neither hand is on the page until the next player asks for theirs. @param {Seat} seat */
  waitFor(seat) {
    const name = this.players.names[seat];
    const reveal = () =>
      this.#while(async () => {
        this.board.tell("");
        const next = await this.fetchReport(seat);
        if (!continues(this.report, next)) return this.#goBack();
        this.report = next;
        if (this.report.seat === seat) this.board.holder = seat;
      });
    const label = [card("?"), card("?"), h("span", {}, t("web.reveal", { seat: name }))];
    // It appears under the finger that has just moved, so at first it takes no tap.
    const cover = button(".cover", label, () => cover.ariaDisabled || reveal(), {
      "aria-disabled": true,
    });
    setTimeout(() => cover.removeAttribute("aria-disabled"), COVER_GUARD_MS);
    this.board.tell(t("web.hand_over", { seat: name }), cover);
  }

  nextRoundButton() {
    return button(".button.primary", t("web.next_round"), () => this.send("next_round"), {
      autofocus: true,
    });
  }

  rematchButton() {
    const rematch = () => startRematch(this.report);
    return button(".button.primary.wide", t("web.rematch"), rematch, { autofocus: true });
  }

  /** What only this kind of match has in its menu. @returns {Child[]} */
  menuItems() {
    return [];
  }

  openResult() {
    (this.report.outcome ? openEnding : openRoundSummary)(this);
  }
}
