// An invitation that nobody has taken yet, for its host or for a guest.

import { friendLink } from "../../api/links.js";
import { refusalOf } from "../../api/refusal.js";
import { t } from "../../lib/words.js";

/** @import { Connection } from "../../api/connection.js" */
/** @import { App } from "../../types.js" */

export class Invitation {
  #isLeaving = false;

  /**
   * @param {App} app
   * @param {Pick<Connection, "id" | "token" | "report" | "refusal" | "signal" | "onNews">} connection
   */
  constructor(app, connection) {
    this.app = app;
    this.connection = connection;
    connection.onNews(() => {
      if (!connection.report.online?.waiting || connection.refusal) this.#leave();
    });
  }

  /** Whether joining or withdrawing is on its way. */
  get isBusy() {
    return this.app.outbox.has(this.connection.id);
  }

  /** Only this takes the seat, so a chat's preview of the link takes nothing. @param {string} name */
  async join(name) {
    if (this.isBusy) return;
    const refusal = await this.app.outbox
      .send({ kind: "join", id: this.connection.id, name })
      .catch(refusalOf);
    if (refusal instanceof Error && this.connection.report.online?.waiting) {
      this.app.notices.show(refusal.message);
    } else await this.#leave();
  }

  async withdraw() {
    if (this.isBusy) return;
    const { id, token } = this.connection;
    await this.app.outbox.send({ kind: "withdraw", id, token });
    await this.#leave();
  }

  /** To the table, or wherever the invitation has gone. */
  async #leave() {
    const { outbox, seats, notices, router } = this.app;
    const { id, signal } = this.connection;
    await outbox.settled(id); // the news can be quicker than the answer
    if (this.#isLeaving || signal.aborted) return;
    this.#isLeaving = true;
    const { report, refusal } = this.connection;
    if (seats.at(id)?.isWithdrawn) return router.replace("#/");
    const seat = report.seat ?? seats.at(id)?.seat;
    if (!seat && !refusal) notices.show(t("invitation.taken"), { isLasting: true });
    if (seat && !refusal) this.app.cue("right");
    router.replace(friendLink(id, seat));
  }
}
