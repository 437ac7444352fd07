// The fixed phrases that two people can send at a match. Each reads them in their own language.

import { Refusal } from "../../api/refusal.js";
import { t } from "../../lib/words.js";
import { isOn } from "../../ui/settings.js";

/** @import { Said } from "protocol" */
/** @import { Connection } from "../../api/connection.js" */
/** @import { Http } from "../../api/http.js" */
/** @import { App, Seat } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

const SHOWN_MS = 8000;

export class Phrases {
  /** What each seat has just said. @type {Partial<Record<Seat, Said>>} */
  #latest = {};
  #heard;

  /**
   * @param {App} app
   * @param {Http} server
   * @param {Pick<Connection, "id" | "token" | "report" | "onNews">} connection
   * @param {Players} players
   */
  constructor(app, server, connection, players) {
    this.app = app;
    this.server = server;
    this.connection = connection;
    this.players = players;
    this.#heard = this.#sent.at(-1)?.number ?? 0; // a reload repeats nothing
    connection.onNews(() => {
      for (const said of this.#sent) if (said.number > this.#heard) this.#hear(said);
    });
  }

  /** Its words, or "". @param {Seat} seat */
  saidBy(seat) {
    const said = this.#latest[seat];
    return said && !this.#isMuted(seat) ? t(`phrase.${said.phrase}`) : "";
  }

  /** It is tried once, since a late one would be about something else. @param {Said["phrase"]} phrase */
  async send(phrase) {
    const { id, token } = this.connection;
    const path = `api/v1/matches/${id}/phrases`;
    const answer = await this.server.attempt(path, { token, body: { phrase } });
    if (answer instanceof Refusal) this.app.notices.show(answer.message);
    else if (!answer) this.app.notices.show(t("phrase.not_sent"));
  }

  get #sent() {
    return this.connection.report.online?.phrases ?? [];
  }

  /** @param {Seat} seat */
  #isMuted(seat) {
    return seat !== this.players.you && isOn(this.app, "muted");
  }

  /** @param {Said} said */
  async #hear(said) {
    const { app, players } = this;
    const { seat } = said;
    this.#heard = said.number;
    if (this.#isMuted(seat)) return;
    this.#latest[seat] = said;
    app.notices.announce(players.say("phrase.said", seat, { phrase: this.saidBy(seat) }));
    await app.clock.sleep(SHOWN_MS);
    if (this.#latest[seat] === said) delete this.#latest[seat];
    app.changed();
  }
}
