// Keeps the score for two people with real cards: by each round's final rows, or move by move.

import { inFull } from "../board/narration.js";
import { outcomeInWords, resultInWords } from "../board/results.js";
import { race, SEATS, turnTitle } from "../board/stage.js";
import { closeDialog, openDialog, switches, topBar } from "../chrome.js";
import { button, fill, find, h, icon } from "../dom.js";
import { choiceOf } from "../forms.js";
import { recall, remember } from "../memory.js";
import { announce, dismissNotice, forgetAnnouncements, showNotice } from "../notices.js";
import { fanOf } from "../pictures.js";
import { finalRows } from "../scorekeeper/final-rows.js";
import { CopyingBoard, whoLeads } from "../scorekeeper/moves.js";
import { newSheetPage } from "../scorekeeper/new-sheet.js";
import { roundsSoFar } from "../scorekeeper/rounds.js";
import { keepSheet, keptSheet, scoreOf } from "../scorekeeper/sheet.js";
import { Refusal } from "../transport.js";
import { Players, t } from "../words.js";

/** @import { Score } from "protocol" */
/** @import { Sheet } from "../scorekeeper/sheet.js" */
/** @import { BySeat, Screen } from "../types.js" */

/** @type {Screen} */
export async function scorekeeper(root, signal, wish) {
  const begin = async () => {
    history.replaceState(null, "", "#/score");
    await scorekeeper(root, signal);
    find(root, "h1")?.focus();
  };
  addEventListener("unstored", () => showNotice(t("offline.unsaved"), { isLasting: true }), {
    signal,
    once: true,
  });
  const sheet = keptSheet();
  if (!sheet || wish === "new") return fill(root, newSheetPage(begin));
  try {
    fill(root, new ScorekeeperScreen(sheet, await scoreOf(sheet), signal).element);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(root, newSheetPage(begin, error.message));
  }
}

class ScorekeeperScreen {
  #title = h("span");
  #race = h("div");
  #pad = h(".pad");
  #rounds = h(".rounds");
  #undo = button(".quiet", t("scorekeeper.undo"), () => this.#takeBack());
  #way = recall("sheet-way", "rows");
  #isBusy = false;

  /**
   * @param {Sheet} sheet
   * @param {Score} score
   * @param {AbortSignal} signal
   */
  constructor(sheet, score, signal) {
    this.sheet = sheet;
    this.score = score;
    this.players = new Players(score.names, false);
    this.board = new CopyingBoard(this.players, score.frames[0]);
    const ways = ["rows", "moves"].map((way) => [way, t(`scorekeeper.by_${way}`)]);
    this.ways = choiceOf("way", t("scorekeeper.way"), ways, this.#way);
    this.ways.addEventListener("change", ({ target }) => {
      this.#way = /** @type {HTMLInputElement} */ (target).value;
      remember("sheet-way", this.#way);
      this.#draw();
    });
    const menu = button(".round", icon("menu"), () => this.#openMenu(), {
      "aria-label": t("web.menu"),
    });
    const keydown = (/** @type {KeyboardEvent} */ event) =>
      this.#pad.contains(this.board.element) && this.board.pressKey(event);
    this.element = h(
      ".stage.viewer.scorekeeper",
      { keydown },
      topBar(this.#title, [this.#undo, menu]),
      h("main", {}, this.#race, this.ways, this.#pad),
      h(
        "aside.right",
        { "aria-label": t("scorekeeper.rounds") },
        h("h2", {}, t("scorekeeper.rounds")),
        this.#rounds,
      ),
    );
    addEventListener("storage", () => this.#catchUp(), { signal });
    this.#draw();
  }

  /** @param {string} entry */
  #enter = (entry) => this.#change([...this.sheet.entries, entry]);

  /** Final rows that are taken back are laid out again, since mostly one card is to be mended. */
  #takeBack() {
    const [kind, A, B] = this.sheet.entries.at(-1)?.split(" ") ?? [];
    if (kind) this.#change(this.sheet.entries.slice(0, -1), kind === "rows" ? { A, B } : undefined);
  }

  /**
   * @param {string[]} entries
   * @param {BySeat<string>} [rows]
   */
  async #change(entries, rows) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const sheet = { ...this.sheet, entries };
      const score = await scoreOf(sheet);
      if (this.#isCurrent()) {
        dismissNotice();
        keepSheet(sheet, rows);
        this.#adopt(sheet, score);
      }
    } finally {
      this.#isBusy = false;
      await this.#catchUp();
    }
  }

  #isCurrent() {
    return JSON.stringify(keptSheet()) === JSON.stringify(this.sheet);
  }

  /** Takes in what another tab has entered. */
  async #catchUp() {
    const sheet = keptSheet();
    if (sheet && !this.#isCurrent()) this.#adopt(sheet, await scoreOf(sheet));
  }

  /**
   * @param {Sheet} sheet
   * @param {Score} score
   */
  #adopt(sheet, score) {
    const hadFocus = this.#pad.contains(document.activeElement);
    [this.sheet, this.score] = [sheet, score];
    this.players = this.board.players = new Players(score.names, false);
    const frame = score.frames[score.frames.length - 1];
    forgetAnnouncements();
    announce(frame.move && !score.outcome ? inFull(frame, this.players) : this.#news());
    this.#draw();
    if (hadFocus && !this.#pad.contains(document.activeElement)) {
      find(this.#pad, ".hand button, button, a")?.focus({ preventScroll: true });
    }
  }

  /** How the last round ended, and who leads the next. */
  #news() {
    const { score, players } = this;
    const result = score.results.at(-1);
    return [
      result && resultInWords(result, players),
      score.outcome
        ? outcomeInWords(score, players)
        : score.leader && players.say("web.leads", score.leader),
    ].join(" ");
  }

  #draw() {
    const { score, players } = this;
    const isCopying = this.#way === "moves" && !!score.leader && !score.outcome;
    const frame = score.frames[score.frames.length - 1];
    const title = turnTitle(score.round, frame);
    fill(this.#title, score.outcome ? t("scorekeeper.title") : isCopying ? title : title[0]);
    fill(this.#race, race(players, score.totals, score.target));
    fill(this.#rounds, roundsSoFar(score, players));
    this.#undo.ariaDisabled = `${!this.sheet.entries.length}`;
    this.ways.hidden = !!score.outcome;
    if (isCopying) {
      if (!this.#pad.contains(this.board.element)) fill(this.#pad, this.board.element);
      this.board.follow(score, this.#enter);
      if (!frame.move) this.board.setNews(this.#news());
    } else if (score.outcome) {
      fill(this.#pad, ending(outcomeInWords(score, players)));
    } else {
      const entering =
        this.#way === "rows"
          ? finalRows(players, score.ones, this.#enter)
          : whoLeads(players, this.#enter);
      fill(this.#pad, h("p.news", {}, this.#news()), entering);
    }
  }

  #openMenu() {
    const resignations = SEATS.map((seat) =>
      button(".danger.resigning", this.players.say("web.resigns", seat), () => {
        closeDialog();
        this.#enter(`resign ${seat}`);
      }),
    );
    const links = [
      h("a", { href: "#/score/new" }, t("scorekeeper.new")),
      h("a", { href: "#/rules/score" }, t("web.rules")),
    ];
    const menu = h(".menu", {}, links, !this.score.outcome && resignations);
    openDialog(t("web.menu"), menu, switches());
  }
}

/** @param {string} outcome */
function ending(outcome) {
  const again = h("a.button.primary.large", { href: "#/score/new" }, t("scorekeeper.new"));
  return h(".asking", {}, fanOf("11111"), h("p.prompt", {}, outcome), again);
}
