// The board of a match, for copying down each move from a real table.

import { Board } from "../board/board.js";
import { latestNews } from "../board/narration.js";
import { SEATS } from "../board/stage.js";
import { button, deliberately, h } from "../dom.js";
import { SPECIALS } from "../pictures.js";
import { t } from "../words.js";

/** @import { Score } from "protocol" */
/** @import { Players } from "../words.js" */

/** @type {Record<string, string>} */
const TO_AN_ONLOOKER = {
  "web.ask.card": "scorekeeper.which_card",
  "web.ask.end": "scorekeeper.which_end",
  "web.ask.first": "scorekeeper.first_card",
  "web.ask.special": "scorekeeper.which_special",
  ...Object.fromEntries(SPECIALS.map((name) => [`web.ask.${name}`, "scorekeeper.which_cards"])),
};

/** It speaks to an onlooker. Its "hand" is one of each card that could have been played. */
export class CopyingBoard extends Board {
  /** @type {Board["reword"]} */
  reword = ({ code, params }) => ({
    code: TO_AN_ONLOOKER[code] ?? code,
    params: { ...params, seat: this.holder && this.players.names[this.holder] },
  });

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
