// The two rows, the place values between them, and the line above and below that names each.

import { button, h } from "../dom.js";
import { showsSums } from "../memory.js";
import { card, PLACES, placesOf, spelt, sumOf } from "../pictures.js";
import { t } from "../words.js";
import { rowInWords } from "./narration.js";

/** @import { Board } from "./board.js" */
/** @import { End } from "./choice.js" */
/** @import { Seat } from "../types.js" */

const GUTTER = PLACES.length + 1; // the column to the right of the 1s

/** @param {Board} board */
export function rows(board) {
  const [far, near] = board.players.farAndNear;
  return [
    seatLine(board, far),
    row(board, far),
    placeValues(board),
    row(board, near),
    seatLine(board, near),
  ];
}

/**
 * @param {Board} board
 * @param {Seat} seat
 */
function seatLine({ frame, players, holder, showsEveryHand, badges }, seat) {
  const hand = showsEveryHand ? frame.hands[seat] : "?".repeat(frame.hands[seat].length);
  const sum = sumOf(frame.rows[seat], frame.scores[seat]);
  const label = hand.includes("?") ? t("web.hidden_cards", { count: hand.length }) : spelt(hand);
  return h(
    ".seat-line",
    { "data-seat": seat, "data-moving": frame.to_move === seat },
    h("b.name", {}, players.names[seat]),
    badges[seat],
    frame.leader === seat && frame.to_move && h("span.leads", {}, t("web.leader")),
    seat !== holder &&
      hand &&
      h(
        "span.small-hand",
        { role: "img", "aria-label": label, "data-hand": seat },
        [...hand].map((face) => card(face)),
      ),
    showsSums() && sum.includes("+") && h("span.sum", {}, sum),
  );
}

/** @param {Board} board */
function placeValues({ frame }) {
  const cells = PLACES.map((place) => {
    const counts = (/** @type {Seat} */ seat) =>
      frame.rows[seat][placesOf(frame.rows[seat]).indexOf(place)] === "1";
    return h("span", { "data-a": counts("A"), "data-b": counts("B") }, place);
  });
  return h(".place-values", { "aria-hidden": true }, cells);
}

/**
 * @param {Board} board
 * @param {Seat} seat
 */
function row(board, seat) {
  const { frame, choice, players } = board;
  const digits = frame.rows[seat];
  const ends = choice?.seat === seat ? choice.ends : [];
  const [left, right] = ["L", "R"].map((side) =>
    ends.filter(({ end }) => end === side).map((end) => target(board, digits, end)),
  );
  const score = showsSums() && digits && !ends.length;
  return h(
    ".row",
    { role: "group", "aria-label": rowInWords(frame, seat, players), "data-seat": seat },
    PLACES.map((_, index) => h("span.slot", { "--column": index + 1 })),
    left,
    placesOf(digits).map((place, index) => rowCard(board, seat, place, digits[index])),
    right,
    score && h("span.score", { "--column": GUTTER, "aria-hidden": true }, frame.scores[seat]),
  );
}

/**
 * @param {Board} board
 * @param {Seat} seat
 * @param {number} place
 * @param {string} digit
 */
function rowCard(board, seat, place, digit) {
  const { choice, frame, players } = board;
  const key = `${seat}${place}`;
  const attributes = {
    "--column": PLACES.indexOf(place) + 1,
    "data-face": digit,
    "data-key": key,
    "aria-label": players.say("web.card_at", seat, { digit, place }),
  };
  if (choice?.litCards.includes(key)) {
    const isPicked = (choice.swap ?? choice).cards.includes(key);
    return button(".card.lit", "", () => board.pickCard(key), {
      ...attributes,
      "aria-pressed": isPicked,
    });
  }
  const isNews = !choice?.special && frame.move?.cards.includes(key);
  return card(digit, {
    ...attributes,
    role: "img",
    "data-marked": isNews,
    "data-dim": !!choice?.special,
  });
}

/**
 * An end of the row, with the score that it would give.
 * @param {Board} board
 * @param {string} digits
 * @param {End} end
 */
function target(board, digits, { end, move, barred }) {
  const column = end === "R" && digits ? GUTTER : PLACES.length - digits.length;
  const score = move && showsSums() ? move.scores[move.seat] : "";
  const side = t(`web.end.${digits ? end : "first"}`);
  const label = barred ? t("web.end.barred", { side }) : score === "" ? side : `${side}: ${score}`;
  return button(
    barred ? ".end.barred" : ".end",
    !barred && (score === "" ? "+" : score),
    () => board.pickEnd(end),
    { "--column": column, "data-key": end, "aria-label": label },
  );
}
