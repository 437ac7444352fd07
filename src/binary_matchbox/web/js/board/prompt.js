// What a choice asks of the player next, and the buttons that go with it.

import { button, deliberately, h } from "../dom.js";
import { showsSums } from "../memory.js";
import { t } from "../words.js";

/** @import { Board } from "./board.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Seat } from "../types.js" */

/** @typedef {{code: string, params?: Record<string, unknown>}} Prompt */

/**
 * @param {Board} board
 * @param {Choice} choice
 * @returns {Prompt}
 */
export function promptFor({ frame, players }, choice) {
  const { special, swap, digit } = choice;
  if (swap?.kind === "burn") return { code: "web.ask.burn", params: { special } };
  if (swap && showsSums()) {
    /** @param {Seat} seat */
    const change = (seat) => `${players.names[seat]} ${frame.scores[seat]} → ${swap.scores[seat]}`;
    const params = { mine: change(choice.seat), theirs: change(choice.seat === "A" ? "B" : "A") };
    return { code: "web.ask.change", params };
  }
  if (swap) return { code: "web.ask.confirm" };
  if (choice.cards.length) return { code: "web.ask.second_card" };
  if (special) return { code: `web.ask.${special}`, params: { special } };
  if (choice.pass) return { code: "web.ask.special" };
  if (!digit) return { code: "web.ask.card" };
  return { code: frame.rows[choice.seat] ? "web.ask.end" : "web.ask.first", params: { digit } };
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
