// The table: shows a frame, and lets a player put a move together.

import { button, fill, find, h } from "../dom.js";
import { announce } from "../notices.js";
import { spelt } from "../pictures.js";
import { t } from "../words.js";
import { Choice } from "./choice.js";
import { followDrag } from "./drag.js";
import { actionsFor, promptFor } from "./prompt.js";
import { rows } from "./rows.js";
import { supply } from "./supply.js";

/** @import { Bar, Choices, Frame, Move } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */
/** @import { Prompt } from "./prompt.js" */

export class Board {
  /** Whose hand is held at the bottom. @type {Seat | null} */
  holder = null;
  /** In a replay. Otherwise every hand but the holder's is face down, even if it is known. */
  showsEveryHand = false;
  /** What stands beside a player's name. @type {Partial<Record<Seat, HTMLElement>>} */
  badges = {};
  /** @type {Choice | null} */
  choice = null;
  /** Where the card that is being played was let go. @type {DOMRect | undefined} */
  releasedAt;
  /** For a screen that asks for a move in words of its own. @type {(prompt: Prompt) => Prompt} */
  reword = (prompt) => prompt;

  #rows = h(".rows");
  #supply = h(".supply");
  #news = h("p.news");
  #prompt = h("p.prompt");
  #hand = h(".hand", { role: "group" });
  #actions = h(".actions");
  /** @type {(move: Move) => unknown} */
  #onMove = () => {};

  /**
   * @param {Players} players
   * @param {Frame} frame
   */
  constructor(players, frame) {
    this.players = players;
    this.frame = frame;
    this.#rows.dataset.near = players.farAndNear[1];
    this.element = h(
      ".board",
      { tabindex: -1 },
      this.#supply,
      this.#rows,
      h(".talk", {}, this.#news, this.#prompt),
      h(".dock", {}, this.#hand, this.#actions),
    );
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.choice = null;
    this.#draw();
  }

  /**
   * Lets the holder choose a move.
   * @param {Choices} choices
   * @param {(move: Move) => unknown} onMove
   */
  offer(choices, onMove) {
    const hand = this.frame.hands[choices.moves[0].seat];
    this.choice = new Choice(choices, hand);
    this.#onMove = onMove;
    announce(t("web.your_hand", { cards: spelt(hand) }));
    this.#update();
  }

  /**
   * Says what is going on, with any buttons, while there is no move to choose.
   * @param {string} prompt
   * @param {...HTMLElement} actions
   */
  tell(prompt, ...actions) {
    const hadFocus = this.#hasFocus();
    this.say(prompt);
    fill(this.#actions, actions);
    if (hadFocus) (actions.at(-1) ?? this.element).focus({ preventScroll: true });
  }

  /** @param {Child | Child[]} news */
  setNews(news) {
    fill(this.#news, news);
  }

  // What a tap on each thing does

  /** @param {number} index */
  pickFromHand(index) {
    if (!this.choice || this.choice.pass) return;
    this.choice.picked = index;
    this.#update(".end:not(.barred)");
  }

  /** @param {string} side */
  pickEnd(side) {
    const ends = this.choice?.ends ?? [];
    const end = ends.find(({ end }) => end === side) ?? (ends.length === 1 ? ends[0] : undefined);
    if (end?.move) this.play(end.move);
    else if (end?.barred) this.#refuse(end.barred, side);
  }

  /** @param {string} special */
  pickSpecial(special) {
    const { choice } = this;
    if (!this.frame.specials[special]) {
      this.#refuse({ code: "illegal.special_used", params: { special } }, special);
    } else if (!choice?.pass) {
      this.setNews(`${t(`special.${special}`)}: ${t(`help.${special}`)}`);
      announce(this.#news.textContent ?? "");
    } else if (choice.barred[special]) {
      this.#refuse(choice.barred[special], special);
    } else {
      choice.toggleSpecial(special);
      this.#update(
        choice.special ? `.row[data-seat=${choice.seat}] .lit` : `[data-key=${special}]`,
      );
    }
  }

  /** @param {string} card */
  pickCard(card) {
    this.choice?.toggleCard(card);
    this.#update(this.choice?.swap ? "[data-key=confirm]" : `[data-key=${card}]`);
  }

  /** @param {Move} move */
  play(move) {
    const played = find(document, "[data-ghost]") ?? this.part(`hand${this.choice?.picked}`);
    this.releasedAt = played?.getBoundingClientRect();
    this.show(this.frame);
    this.#onMove(move);
  }

  /** For the screen to listen with, so that it works wherever the focus is on it. @param {KeyboardEvent} event */
  pressKey = (event) => {
    const { choice } = this;
    if (!choice || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    const side = { ArrowLeft: "L", ArrowRight: "R" }[event.key];
    if (choice.hand.includes(event.key)) this.pickFromHand(choice.hand.indexOf(event.key));
    else if (side && choice.digit) this.pickEnd(side);
    else if (event.key === "Escape" && choice.special) this.pickSpecial(choice.special);
    else return;
    event.preventDefault();
  };

  // Drawing

  /** @param {string} [focus] what the keyboard should be on afterward */
  #update(focus = ".hand [aria-pressed=false], .special[data-offered], .end:not(.barred)") {
    const { choice } = this;
    if (!choice) return;
    const hadFocus = this.#hasFocus();
    this.#draw();
    const { code, params } = this.reword(promptFor(this, choice));
    this.say(t(code, params));
    fill(this.#actions, actionsFor(this, choice));
    if (hadFocus) find(this.element, focus)?.focus({ preventScroll: true });
  }

  #draw() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.dataset.seat = this.holder ?? this.frame.to_move ?? "A";
    fill(this.#rows, rows(this));
    fill(this.#supply, supply(this));
    this.#drawHand();
    fill(this.#actions);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** The cards are kept while they stay the same, since one may be under a dragging finger. */
  #drawHand() {
    const cards = this.holder ? this.frame.hands[this.holder] : "";
    if (this.#hand.dataset.cards !== cards) {
      this.#hand.dataset.cards = cards;
      this.#hand.ariaLabel = t("game.hand.you");
      fill(
        this.#hand,
        [...cards].map((digit, index) => this.#handCard(digit, index)),
      );
    }
    const canPlace = !!this.choice && !this.choice.pass;
    for (const [index, card] of [...this.#hand.children].entries()) {
      card.toggleAttribute("disabled", !canPlace);
      card.ariaPressed = canPlace ? `${index === this.choice?.picked}` : null;
    }
  }

  /**
   * @param {string} digit
   * @param {number} index
   */
  #handCard(digit, index) {
    const pick = () => this.pickFromHand(index);
    const targets = () => [...this.#rows.querySelectorAll("button")];
    return button(".card", "", pick, {
      "data-face": digit,
      "data-key": `hand${index}`,
      "aria-label": t("web.card", { digit }),
      pointerdown: (/** @type {PointerEvent} */ press) => {
        if (this.choice && !this.choice.pass && press.button === 0) {
          followDrag(press, { start: pick, targets });
        }
      },
    });
  }

  /** @param {string} text */
  say(text) {
    this.#prompt.removeAttribute("data-refusal");
    if (text && text !== this.#prompt.textContent) announce(text);
    this.#prompt.textContent = text;
  }

  /**
   * @param {Bar} bar
   * @param {string} key of the thing that was tapped
   */
  #refuse({ code, params }, key) {
    this.say(t(code, params));
    this.#prompt.dataset.refusal = key;
  }

  /** A card, special or button, by its key. @param {string} key */
  part(key) {
    return find(this.element, `[data-key="${key}"]`);
  }

  /** Whether moving the focus would take it from nothing else. */
  #hasFocus() {
    const focused = document.activeElement;
    return focused === document.body || this.element.contains(focused);
  }
}
