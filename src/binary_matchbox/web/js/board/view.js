// Draws a board: the specials and the deck, the tray with its rows, what is said, and the hand.

import { button, createElement, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { card } from "../ui/pictures.js";
import { followDrag } from "./drag.js";
import { Motion } from "./motion.js";
import { actionsFor, nextControl, promptFor } from "./prompt.js";
import { tray } from "./tray.js";

/** @import { Special } from "protocol" */
/** @import { Seat, View } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Prompt } from "./prompt.js" */

/**
 * @typedef {object} Surroundings
 * @property {View} [news] what has just happened
 * @property {string} [prompt] said while there is no move to choose
 * @property {View} [actions] the buttons that go with that
 * @property {(prompt: Prompt) => Prompt} [reword] for a screen that asks for moves in its own words
 * @property {(seat: Seat) => View} [badge] what stands beside a player's name
 * @property {(seat: Seat) => View} [timer] and beside their score
 */

/**
 * @param {Board} board
 * @param {Surroundings} surroundings
 */
export function boardView(board, surroundings) {
  const { news, prompt, actions, reword = (same) => same, badge, timer } = surroundings;
  const { choice, remark, frame, players, arrival } = board;
  const said = remark ?? (choice && reword(promptFor(board, choice)));
  const element = h(
    ".board",
    { tabindex: -1, ...players.marks(board.holder ?? frame.to_move ?? players.near) },
    supply(board),
    tray(board, badge, timer),
    h(
      ".talk",
      {},
      h("p.news", {}, news),
      h(
        "p.prompt",
        { role: "status", "data-refusal": !!remark?.isRefusal },
        said ? t(said.code, said.params) : prompt,
      ),
    ),
    h(".dock", {}, hand(board), h(".actions", {}, choice ? actionsFor(board, choice) : actions)),
  );
  const next = choice ? nextControl(choice) : actions ? ".actions > :last-child" : "";
  return createElement(Motion, { frame, arrival, next }, element);
}

/** @param {Board} board */
function supply(board) {
  const { frame, choice } = board;
  const specials = /** @type {[Special, boolean][]} */ (Object.entries(frame.specials));
  const buttons = specials.map(([special, isLeft]) => {
    const isOffered = !!choice?.pass && isLeft && !choice.barred[special];
    const label = [
      card(special),
      h("b", {}, t(`web.verb.${special}`)),
      h("small", {}, t(`special.${special}`)),
      !isLeft && h("span.unseen", {}, t("web.special_used")),
    ];
    return button(".special", label, () => board.pickSpecial(special), {
      "data-key": special,
      "data-used": !isLeft,
      "data-offered": isOffered,
      "aria-pressed": isOffered ? choice?.special === special : null,
    });
  });
  const deck = h(
    ".deck",
    { "data-empty": !frame.deck },
    card("?", { "data-key": "deck" }),
    h("b", {}, t("web.deck")),
    h("small", {}, t("web.cards_left", { count: frame.deck })),
  );
  return h(".supply", {}, buttons, deck);
}

/** @param {Board} board */
function hand(board) {
  const { holder, frame, choice } = board;
  const canPlace = !!choice && !choice.pass;
  const cards = [...(holder ? frame.hands[holder] : "")].map((digit, index) => {
    const pick = () => board.pickFromHand(index);
    const targets = () => [...document.querySelectorAll("button.end")];
    return button(".card", null, pick, {
      disabled: !canPlace,
      "data-face": digit,
      "aria-label": t("web.card", { digit }),
      "aria-pressed": canPlace ? index === choice.picked : null,
      onPointerDown: (/** @type {PointerEvent} */ press) => {
        if (canPlace && press.button === 0) followDrag(press, { start: pick, targets });
      },
    });
  });
  return h(".hand", { role: "group", "aria-label": t("web.hand"), "data-hand": holder }, cards);
}
