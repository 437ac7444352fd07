// Two rows of cards that turn over when tapped: a round is its eight 1s, and one tap more.

import { SEATS } from "../board/stage.js";
import { button, deliberately, h } from "../dom.js";
import { card, PLACES, scoreOfRow, sumOf } from "../pictures.js";
import { t } from "../words.js";
import { keepRows, keptRows } from "./sheet.js";

/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */

/**
 * @param {Players} players
 * @param {number} ones how many 1s the game has
 * @param {(entry: string) => unknown} enter
 */
export function finalRows(players, ones, enter) {
  const rows = { ...keptRows() };
  const [a, b] = SEATS.map(rowOfCards);
  const pips = Array.from({ length: ones }, () => h("i"));
  const count = h("span", { role: "status" });
  const add = button(
    ".button.large",
    t("scorekeeper.add"),
    deliberately(() => enter(`rows ${rows.A} ${rows.B}`)),
  );

  /** @param {Seat} seat */
  function rowOfCards(seat) {
    const [score, sum] = [h("b.points"), h("span.sum")];
    const faces = PLACES.map(() => card("0"));
    const cards = PLACES.map((place, index) =>
      button("", faces[index], () => turn(seat, index, rows[seat][index] === "1" ? "0" : "1"), {
        "aria-label": players.say("web.card_at", seat, { digit: 1, place }),
        keydown: (/** @type {KeyboardEvent} */ event) => type(seat, index, event),
      }),
    );
    const element = h(
      ".tap-row",
      { role: "group", "aria-label": players.names[seat], "data-seat": seat },
      h(".caption", {}, h("b.name", {}, players.names[seat]), sum, score),
      h(".cards", {}, cards),
    );
    function draw() {
      for (const [index, digit] of [...rows[seat]].entries()) {
        faces[index].dataset.face = digit;
        cards[index].ariaPressed = `${digit === "1"}`;
      }
      const total = scoreOfRow(rows[seat]);
      score.textContent = `${total}`;
      sum.textContent = sumOf(rows[seat], total).replace(/\d+$/, "");
    }
    return { element, cards, draw };
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   * @param {string} digit
   */
  function turn(seat, index, digit) {
    rows[seat] = [...rows[seat]].with(index, digit).join("");
    keepRows(rows);
    draw();
  }

  /**
   * Typing a digit sets a card and moves on, so that both rows can be typed straight through.
   * @param {Seat} seat
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  function type(seat, index, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { 0: 1, 1: 1, ArrowRight: 1, ArrowLeft: -1, Backspace: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (/^[01]$/.test(event.key)) turn(seat, index, event.key);
    const order = [...b.cards, ...a.cards, add];
    order[order.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  }

  function draw() {
    a.draw();
    b.draw();
    const lit = (rows.A + rows.B).replaceAll("0", "").length;
    for (const [index, pip] of pips.entries()) pip.toggleAttribute("data-lit", index < lit);
    const code = lit === 0 ? "tap" : lit > ones ? "too_many" : "counted";
    count.textContent = t(`scorekeeper.${code}`, { lit, ones });
    count.className = lit > ones ? "problem" : "";
    add.classList.toggle("primary", lit === ones);
  }

  draw();
  const values = PLACES.map((place) => h("span", {}, place));
  return h(
    ".final-rows",
    {},
    h(".tap-rows", {}, b.element, h(".values", { "aria-hidden": true }, values), a.element),
    h("p.count", {}, h("span.pips", {}, pips), count),
    add,
  );
}
