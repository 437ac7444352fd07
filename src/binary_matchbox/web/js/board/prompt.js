// What a choice asks of the player next, and the buttons that go with it.

import { button, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { rivalOf } from "../ui/players.js";

/** @import { Board } from "./board.js" */
/** @import { Choice } from "./choice.js" */

/** @typedef {{code: string, params?: Record<string, unknown>}} Prompt */

/**
 * @param {Board} board
 * @param {Choice} choice
 * @returns {Prompt}
 */
export function promptFor({ frame, showsSums }, choice) {
  const { special, swap, digit, seat } = choice;
  if (swap?.kind === "burn") return { code: "web.ask.burn", params: { special } };
  if (swap && showsSums) {
    const params = { own: swap.scores[seat], other: swap.scores[rivalOf(seat)] };
    return { code: "web.ask.change", params };
  }
  if (swap) return { code: "web.ask.confirm" };
  if (choice.cards.length) return { code: "web.ask.second_card" };
  if (special) return { code: `web.ask.${special}` };
  if (choice.pass) return { code: "web.ask.special" };
  if (!digit) return { code: "web.ask.card" };
  const isLast = frame.rows[seat].length === frame.turns - 1;
  const code = isLast ? "web.ask.last" : frame.rows[seat] ? "web.ask.end" : "web.ask.first";
  return { code, params: { digit } };
}

/**
 * @param {Board} board
 * @param {Choice} choice
 */
export function actionsFor(board, { pass, special, swap }) {
  /** @type {(key: string, classes: string, code: string, act: () => unknown) => import("../types.js").View} */
  const action = (key, classes, code, act) =>
    button(classes, t(code), act, { key, "data-key": key });
  if (!pass) return [];
  if (!special) return [action("pass", ".button", "web.pass", () => board.play(pass))];
  return [
    action("cancel", ".button", "web.cancel", () => board.pickSpecial(special)),
    swap
      ? action("confirm", ".button.primary", `web.${swap.kind}`, () => board.play(swap))
      : h("span.button.placeholder", { "aria-hidden": true }, t("web.swap")),
  ];
}

/** What the keyboard should be on for this step of a choice, as a selector. @param {Choice} choice */
export function nextControl({ seat, pass, special, swap, cards, digit }) {
  if (swap) return "[data-key=confirm]";
  if (cards.length) return ".lit[aria-pressed=false]";
  if (special) return `.row[data-seat=${seat}] .lit`;
  if (pass) return ".special[data-offered]";
  return digit ? ".end:not(.barred)" : ".hand button";
}
