// What a choice asks of the player next, and the buttons that go with it.

import { button, deliberately, h } from "../dom.js";
import { showsSums } from "../memory.js";
import { t } from "../words.js";

/** @import { Board } from "./board.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Seat } from "../types.js" */

/**
 * @param {Board} board
 * @param {Choice} choice
 */
export function promptFor({ frame, players }, choice) {
  const { special, swap, digit } = choice;
  if (swap?.kind === "burn") return t("web.ask.burn", { special });
  if (swap && showsSums()) {
    /** @param {Seat} seat */
    const change = (seat) => `${players.names[seat]} ${frame.scores[seat]} → ${swap.scores[seat]}`;
    return `${change(choice.seat)} · ${change(choice.seat === "A" ? "B" : "A")}`;
  }
  if (swap) return t("web.ask.confirm");
  if (choice.cards.length) return t("web.ask.second_card");
  if (special) return t(`web.ask.${special}`);
  if (choice.pass) return t("web.ask.special");
  if (!digit) return t("web.ask.card");
  return t(frame.rows[choice.seat] ? "web.ask.end" : "web.ask.first", { digit });
}

/**
 * @param {Board} board
 * @param {Choice} choice
 */
export function actionsFor(board, { pass, special, swap }) {
  if (!pass) return [];
  if (!special) {
    return [
      button(
        ".button",
        t("web.pass"),
        deliberately(() => board.play(pass)),
        { "data-key": "pass" },
      ),
    ];
  }
  const confirm = swap
    ? button(".button.primary", t(`web.${swap.kind}`), () => board.play(swap), {
        "data-key": "confirm",
      })
    : h("span.button.placeholder", { "aria-hidden": true }, t("web.swap"));
  return [
    button(".button", t("web.cancel"), () => board.pickSpecial(special), { "data-key": "cancel" }),
    confirm,
  ];
}
