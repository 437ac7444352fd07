// Asking for a rematch between two devices, at the table or from the review.

import { friendLink } from "../../api/links.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Players } from "../../ui/players.js";
import { wantedOf } from "../home/session.js";

/** @import { Connection } from "../../api/connection.js" */
/** @import { App } from "../../types.js" */

export class Rematch {
  /**
   * @param {App} app
   * @param {Connection} connection
   */
  constructor(app, connection) {
    this.app = app;
    this.connection = connection;
    this.players = Players.at(connection.report, connection.report.seat);
  }

  /** The new match, once both have asked. */
  get id() {
    return this.connection.report.online?.rematch ?? null;
  }

  /** A request that is still on its way counts as made. */
  get asker() {
    const { id, report } = this.connection;
    return this.app.outbox.has(id, "rematch") ? report.seat : (report.online?.rematch_by ?? null);
  }

  /** For the browser's tab. */
  get alert() {
    const wanted = wantedOf(this.players.you, this.connection.report);
    return wanted && t(wanted);
  }

  async ask() {
    const { id, token, signal } = this.connection;
    const answer = await this.app.outbox.send({ kind: "rematch", id, token });
    const started = /** @type {import("protocol").Report} */ (answer).online?.rematch;
    if (started && !signal.aborted) this.go(started);
  }

  /** @param {string} id */
  go(id) {
    this.app.seats.carry(this.connection.id, id);
    this.app.router.go(friendLink(id, this.players.you));
  }

  /** What there is to say, and the button that goes with it. */
  view() {
    const { id, asker, players } = this;
    /** @type {(code: string, action: () => unknown) => import("../../types.js").View} */
    const offer = (code, action) => button(".button.primary", t(code), action, { autofocus: true });
    const news = id
      ? t("online.rematch.started")
      : asker && players.say("online.rematch.asked", asker);
    const mayAsk = players.you && asker !== players.you;
    return [
      h("span.awaited", { role: "status" }, news),
      id
        ? offer("online.rematch.go", () => this.go(id))
        : mayAsk && offer(asker ? "online.rematch.accept" : "web.rematch", () => this.ask()),
    ];
  }
}
