// What lies between the players: the specials and the deck.

import { button, h } from "../dom.js";
import { card } from "../pictures.js";
import { t } from "../words.js";

/** @import { Board } from "./board.js" */

/** @param {Board} board */
export function supply(board) {
  const { frame, choice } = board;
  const specials = Object.entries(frame.specials).map(([special, isLeft]) => {
    const name = t(`special.${special}`);
    const isOffered = !!choice?.pass && isLeft && !choice.barred[special];
    return button(
      ".special",
      [card(special), h("small", {}, name)],
      () => board.pickSpecial(special),
      {
        "data-key": special,
        "data-used": !isLeft,
        "data-offered": isOffered,
        "aria-label": isLeft ? null : t("web.special_used", { special }),
        "aria-pressed": isOffered ? choice?.special === special : null,
      },
    );
  });
  const deck = h(
    ".deck",
    { "data-empty": !frame.deck },
    card("?", { "data-key": "deck" }),
    h("small", {}, t("web.deck", { cards: frame.deck })),
  );
  return [...specials, deck];
}
