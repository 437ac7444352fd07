// The board of a match, for copying down each move from a real table.

import { Board } from "../board/board.js";
import { latestNews } from "../board/narration.js";
import { SEATS } from "../board/stage.js";
import { button, deliberately, h } from "../dom.js";
import { t } from "../words.js";

/** @import { Players } from "../words.js" */
/** @import { Score } from "./sheet.js" */

/** It speaks to an onlooker. Its "hand" is one of each card that could have been played. */
export class CopyingBoard extends Board {
  /** @param {string} text */
  say(text) {
    const { choice, frame, players } = this;
    const { special, digit } = choice ?? {};
    /** @type {Record<string, string>} */
    const instead = {
      [t("web.ask.card")]: "which_card",
      [t("web.ask.end", { digit })]: "which_end",
      [t("web.ask.first", { digit })]: "first_card",
      [t("web.ask.special")]: "which_special",
      ...(special && { [t(`web.ask.${special}`)]: "which_cards" }),
    };
    const code = frame.to_move && instead[text];
    const seat = frame.to_move && players.names[frame.to_move];
    super.say(code ? t(`scorekeeper.${code}`, { seat, digit, special }) : text);
  }

  /**
   * @param {Score} score
   * @param {(entry: string) => unknown} enter
   */
  follow({ frames, choices }, enter) {
    const frame = frames[frames.length - 1];
    this.holder = frame.to_move;
    this.show(frame);
    this.setNews(latestNews(frames, this.players));
    this.offer(choices, (move) => enter(move.notation));
  }
}

/**
 * @param {Players} players
 * @param {(entry: string) => unknown} enter
 */
export function whoLeads(players, enter) {
  const buttons = SEATS.map((seat) =>
    button(
      ".button.large",
      h("span.name", {}, players.names[seat]),
      deliberately(() => enter(`leads ${seat}`)),
      { "data-seat": seat },
    ),
  );
  return h(".asking", {}, h("p.prompt", {}, t("scorekeeper.who_leads")), h(".pair", {}, buttons));
}
