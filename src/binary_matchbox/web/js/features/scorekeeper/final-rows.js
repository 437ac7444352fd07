// Two rows of cards that turn over when tapped: a round is its 1s, and one tap more.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { card } from "../../ui/pictures.js";
import { scoreOfRow, termsOf, withCard } from "../../ui/rows.js";

/** @import { BySeat, Seat } from "../../types.js" */
/** @import { ScoreSession } from "./session.js" */

/**
 * @param {ScoreSession} session
 * @param {BySeat<string>} rows
 * @param {(rows: BySeat<string>) => unknown} setRows
 * @param {{label: string, send: () => unknown, isBusy?: boolean}} sending
 */
export function finalRows(
  { players, score: { ones, geometry } },
  rows,
  setRows,
  { label, send, isBusy },
) {
  /** @param {Seat} seat */
  function rowOfCards(seat) {
    const cards = geometry.places.map((place, index) => {
      const set = (/** @type {string} */ digit) =>
        setRows({ ...rows, [seat]: withCard(rows[seat], index, digit) });
      const isOne = rows[seat][index] === "1";
      return button("", card(rows[seat][index]), () => set(isOne ? "0" : "1"), {
        "aria-label": players.say("web.card_at", seat, { digit: 1, place }),
        "aria-pressed": isOne,
        onKeyDown: (/** @type {KeyboardEvent} */ event) => type(event, set),
      });
    });
    return h(
      ".tap-row",
      { role: "group", "aria-label": players.name(seat), ...players.marks(seat) },
      h(
        ".caption",
        {},
        h("b.name", {}, players.name(seat)),
        h("span.sum", {}, termsOf(rows[seat])),
        h("b.points", {}, scoreOfRow(rows[seat])),
      ),
      h(".cards", {}, cards),
    );
  }

  const lit = (rows.A + rows.B).replaceAll("0", "").length;
  const pips = Array.from({ length: ones }, (_, index) => h("i", { "data-lit": index < lit }));
  const counted = t(`scorekeeper.${lit === 0 ? "tap" : lit > ones ? "too_many" : "counted"}`, {
    lit,
    ones,
  });
  const values = geometry.places.map((place) => h("span", {}, place));
  return h(
    ".rows-to-tap",
    { style: { "--turns": geometry.turns } },
    h(
      ".tap-rows",
      {},
      rowOfCards("B"),
      h(".values", { "aria-hidden": true }, values),
      rowOfCards("A"),
    ),
    h(
      "p.count",
      {},
      h("span.pips", {}, pips),
      h("span", { role: "status", "data-wrong": lit > ones }, counted),
    ),
    h(
      `button.button.large${lit === ones ? ".primary" : ""}`,
      {
        onClick(/** @type {MouseEvent} */ { detail, target }) {
          // Someone who is typing goes straight on to the next round.
          if (!detail) controlsAround(target)[0].focus();
          send();
        },
        "data-once": true,
        "data-busy": !!isBusy,
      },
      label,
    ),
  );
}

/**
 * Typing a digit sets a card and moves on, so that both rows can be typed straight through.
 * @param {KeyboardEvent} event
 * @param {(digit: string) => unknown} set
 */
function type(event, set) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { 0: 1, 1: 1, ArrowRight: 1, ArrowLeft: -1, Backspace: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  if (/^[01]$/.test(event.key)) set(event.key);
  const order = controlsAround(event.target);
  order[order.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}

/** The cards, and then the button. @param {EventTarget | null} control */
function controlsAround(control) {
  const group = /** @type {Element} */ (control).closest(".rows-to-tap");
  return [...(group?.querySelectorAll("button") ?? [])];
}
