// A match between two devices, for one of its players or for an onlooker.

import { SEATS } from "../board/stage.js";
import { today } from "../calendar.js";
import { closeDialog, openDialog, setTabAlert } from "../chrome.js";
import { continues } from "../continuity.js";
import { button, fill, find, h } from "../dom.js";
import { api } from "../http.js";
import { announce } from "../notices.js";
import { MatchScreen } from "../screens/match.js";
import { openRoundSummary } from "../screens/match-dialogs.js";
import { transport } from "../transport.js";
import { Players, t } from "../words.js";
import { friendLink, holdSeat, wantedOf } from "./seats.js";
import { sharePanel } from "./share.js";

/** @import { Seat } from "../types.js" */
/** @import { Connection } from "./connection.js" */

export class OnlineScreen extends MatchScreen {
  #rematch = h(".rematch.wide");

  /** @param {Connection} connection */
  constructor(connection) {
    const { id, report, signal } = connection;
    // Its links have no token: the moves and the review need only what anyone may see.
    super({ id, tokens: { A: "" } }, report, signal, new Players(report.names, false, report.seat));
    this.connection = connection;
    this.seated = report.seat ? [report.seat] : [];
    this.known = {
      present: connection.present,
      isCutOff: connection.isCutOff,
      online: report.online,
    };
    for (const seat of SEATS) {
      if (seat !== report.seat) this.board.badges[seat] = h("span.presence");
    }
    this.#showPresence();
    this.#showRematch();
    this.#alertTab();
  }

  async keepUp() {
    this.connection.onNews(() => this.#hear());
    this.#hear();
  }

  /** @param {string} command */
  deliver(command) {
    return this.connection.command(command, this.report.version);
  }

  fetchReport() {
    return transport.report(this.connection.id, this.connection.token);
  }

  /** @param {Seat} seat */
  waitFor(seat) {
    const { present, isCutOff } = this.connection;
    const presence = present.includes(seat) ? "online.thinking" : "online.away";
    const words = this.players.say(isCutOff ? "web.to_move" : presence, seat);
    this.board.tell(words, ...(this.players.you ? [] : [h("p.aside", {}, t("online.watching"))]));
  }

  /** Either player may deal the next round, and the other still reads the last one's result. */
  nextRoundButton() {
    const { you } = this.players;
    const goOn = () =>
      you && this.report.frames.at(-1)?.phase === "over" ? this.send("next_round") : closeDialog();
    const label = t(you ? "web.next_round" : "online.keep_watching");
    return button(".button.primary", label, goOn, { autofocus: true, "data-only-closes": !you });
  }

  rematchButton() {
    return this.#rematch;
  }

  menuItems() {
    const { id, token } = this.connection;
    const { you } = this.players;
    /** @type {(title: string, about: string, route: string) => HTMLElement} */
    const item = (title, about, route) =>
      button("", t(title), async () => {
        const panel = await sharePanel(route);
        if (!this.signal.aborted) openDialog(t(title), h("p", {}, t(about)), panel);
      });
    return [
      you && item("online.carry", "online.carry.about", `${friendLink(id, you)}/${token}`),
      item("online.let_watch", "online.let_watch.about", friendLink(id)),
    ];
  }

  async #hear() {
    const before = this.known;
    const { present, isCutOff, report } = this.connection;
    this.known = { present, isCutOff, online: report.online };
    this.#alertTab();
    if (`${present}` !== `${before.present}` || isCutOff !== before.isCutOff) {
      this.#showPresence(before.present);
      if (this.report.to_move && this.report.to_move !== this.players.you) this.refresh();
    }
    if (JSON.stringify(report.online) !== JSON.stringify(before.online)) {
      this.#showRematch();
      if (report.online?.rematch) this.#goToRematch(report.online.rematch);
      else if (report.online?.rematch_by) this.#noticeRematch(report.online.rematch_by);
    }
    await this.#catchUp();
  }

  async #catchUp() {
    await this.whenIdle(async () => {
      const [shown, next] = [this.report, this.connection.report];
      if (this.connection.refusal || !continues(shown, next)) return this.checkAgainstServer();
      if (next.version === shown.version) return;
      const isReading = this.players.you || next.frames.length === 1;
      if (!isReading && find(document, ".final-row")) closeDialog();
      await this.takeIn(next);
      const missedTheEnd = next.results.length > shown.results.length && next.to_move;
      if (missedTheEnd && this.players.you && !this.signal.aborted) openRoundSummary(this);
    });
  }

  #alertTab() {
    setTabAlert(wantedOf(this.players.you, this.connection.report));
  }

  /** @param {Seat[]} [before] who was there, if a change is to be announced */
  #showPresence(before) {
    for (const seat of SEATS) {
      const [badge, isThere] = [this.board.badges[seat], this.connection.present.includes(seat)];
      if (!badge) continue;
      badge.hidden = this.connection.isCutOff;
      badge.toggleAttribute("data-here", isThere);
      badge.textContent = t(isThere ? "online.badge.here" : "online.badge.away");
      if (before && before.includes(seat) !== isThere) {
        announce(`${this.players.names[seat]}: ${badge.textContent}`);
      }
    }
  }

  #showRematch() {
    const { id, token, report } = this.connection;
    const { rematch, rematch_by: asker } = report.online ?? {};
    const { you } = this.players;
    const hadFocus = this.#rematch.contains(document.activeElement);
    const ask = () =>
      api(`matches/${id}/rematch`, { token, body: { date: today() }, kind: "move" });
    /** @type {(code: string, action: () => unknown) => HTMLElement} */
    const offer = (code, action) => button(".button.primary", t(code), action, { autofocus: true });
    if (rematch) {
      fill(
        this.#rematch,
        offer("online.rematch.go", () => this.#goToRematch(rematch)),
      );
    } else if (you) {
      const news = asker && this.players.say("online.rematch.asked", asker);
      fill(
        this.#rematch,
        news && h("p.awaited", { tabindex: -1 }, news),
        asker !== you && offer(asker ? "online.rematch.accept" : "web.rematch", ask),
      );
    }
    if (hadFocus) find(this.#rematch, ":scope > :last-child")?.focus();
  }

  /** @param {Seat} asker */
  #noticeRematch(asker) {
    announce(this.players.say("online.rematch.asked", asker));
    if (this.players.you && this.report.outcome && !this.#rematch.isConnected) this.openResult();
  }

  /** @param {string} id */
  #goToRematch(id) {
    const { you } = this.players;
    if (you) holdSeat({ id, seat: you, token: this.connection.token });
    location.hash = friendLink(id, you);
  }
}
