// Keeps the score for two people with real cards: by each round's final rows, or move by move.

import { refusalOf } from "../../api/refusal.js";
import { clearRows, draftRows, keptSheet, layOutRows, rowsIn, scoreOf } from "../../api/sheet.js";
import { Board } from "../../board/board.js";
import { inFull, outcomeInWords, resultInWords } from "../../board/narration.js";
import { Players } from "../../ui/players.js";

/** @import { Result, Score } from "protocol" */
/** @import { Sheet, SheetChange } from "../../api/sheet.js" */
/** @import { App, BySeat } from "../../types.js" */

export class ScoreSession {
  /** A finished round that is being mended. @type {{round: number, rows: BySeat<string>} | null} */
  correction = null;

  /**
   * @param {App} app
   * @param {Sheet} sheet
   * @param {Score} score
   * @param {AbortSignal} signal
   */
  constructor(app, sheet, score, signal) {
    this.app = app;
    this.sheet = sheet;
    this.score = score;
    this.board = new Board(app, new Players(score.names), score.frames[0]);
    this.#layOut();
    app.storage.addEventListener("elsewhere", () => this.#catchUp(), { signal });
    app.outbox.settled("sheet").then(() => this.#catchUp());
  }

  get players() {
    return this.board.players;
  }

  /** @returns {"rows" | "moves"} */
  get way() {
    return this.app.storage.recall("sheet-way", "rows");
  }

  set way(way) {
    this.app.storage.remember("sheet-way", way);
    this.app.changed();
  }

  /** The final rows that are being tapped in. @returns {BySeat<string>} */
  get rows() {
    const blank = "0".repeat(this.score.geometry.turns);
    const rows = draftRows(this.app);
    return rows?.A.length === blank.length ? rows : { A: blank, B: blank };
  }

  /** @param {BySeat<string>} rows */
  setRows(rows) {
    this.app.storage.remember("sheet-rows", rows);
    this.app.changed();
  }

  /** How many changes have yet to be answered. */
  get waiting() {
    return this.app.outbox.pending("sheet").length;
  }

  /** How the last round ended, and who goes first in the next. */
  get news() {
    const { score, players } = this;
    const result = score.results.at(-1);
    const next = score.outcome
      ? outcomeInWords(score, players)
      : score.leader && players.say("web.goes_first", score.leader);
    return [result && resultInWords(result, players), next].filter(Boolean).join(" ");
  }

  /** The rows are cleared at once, for the next round, and come back if they are refused. */
  async addRound() {
    const { rows } = this;
    if (!/1/.test(rows.A + rows.B)) return;
    clearRows(this.app);
    await this.enter(`rows ${rows.A} ${rows.B}`);
  }

  /** @param {string} entry */
  enter(entry) {
    return this.#change({ change: "enter", entry });
  }

  /** Final rows that are taken back are laid out again, since mostly one card is to be mended. */
  async undo() {
    if (!this.sheet.entries.length && !this.waiting) return;
    this.#clearUndoneRows();
    const rows = (await this.#change({ change: "undo" })) && rowsIn(this.sheet.undone?.[0]);
    if (rows) layOutRows(this.app, rows);
    this.app.changed();
  }

  async redo() {
    if (!this.sheet.undone?.length) return;
    this.#clearUndoneRows();
    await this.#change({ change: "redo" });
  }

  /** Unless the player has begun to mend them. */
  #clearUndoneRows() {
    const { A, B } = this.rows;
    if (this.sheet.undone?.[0] === `rows ${A} ${B}`) clearRows(this.app);
  }

  /** @param {Pick<Result, "number" | "rows"> | null} result or null, to leave it as it was */
  correct(result) {
    this.correction = result && { round: result.number, rows: result.rows };
    this.app.changed();
  }

  async saveCorrection() {
    if (!this.correction) return;
    const { round, rows } = this.correction;
    if (await this.enter(`correct ${round} ${rows.A} ${rows.B}`)) this.correct(null);
  }

  /** Says whether it was accepted. @param {Pick<SheetChange, "change" | "entry">} change */
  async #change(change) {
    const { outbox, notices } = this.app;
    notices.moveOn();
    const answer = await outbox
      .send({ kind: "score", id: "sheet", sheet: this.sheet.key, ...change })
      .catch(refusalOf);
    if (answer instanceof Error) notices.show(answer.message);
    const { sheet, score } = /** @type {{sheet?: Sheet, score?: Score}} */ (answer ?? {});
    if (sheet && score) this.#adopt(sheet, score);
    else this.#layOut();
    return !(answer instanceof Error);
  }

  /** Takes in what another tab has entered, or the page before a reload. */
  async #catchUp() {
    const sheet = keptSheet(this.app);
    const isNew = () => JSON.stringify(keptSheet(this.app)) !== JSON.stringify(this.sheet);
    if (sheet && isNew()) {
      const score = await scoreOf(this.app, sheet);
      if (isNew()) this.#adopt(sheet, score);
    }
    if (!this.board.choice && !this.waiting) this.#layOut();
    this.app.changed();
  }

  /**
   * @param {Sheet} sheet
   * @param {Score} score
   */
  #adopt(sheet, score) {
    [this.sheet, this.score] = [sheet, score];
    const wasPreviewed = this.board.previewed;
    this.board.players = new Players(score.names);
    this.#layOut();
    const { frame } = this.board;
    if (!frame.move || score.outcome) this.app.notices.announce(this.news);
    else if (!wasPreviewed) this.app.notices.announce(inFull(frame, this.players, true));
  }

  #layOut() {
    const { board, score } = this;
    board.show(score.frames[score.frames.length - 1]);
    board.holder = board.frame.to_move;
    if (!score.leader || score.outcome || this.waiting) return;
    board.offer(score.choices, (move) => {
      board.preview(move);
      return this.enter(move.notation);
    });
  }
}
