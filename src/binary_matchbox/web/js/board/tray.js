// The tray: two rows over their place values, and a plate for each player.

import { button, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { count } from "../ui/count.js";
import { card, faceOf } from "../ui/pictures.js";
import { placesOf, spelt, termsOf } from "../ui/rows.js";
import { doubles } from "./board.js";
import { rowInWords } from "./narration.js";

/** @import { Seat, View } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { End } from "./choice.js" */

const FEWEST_COLUMNS = 3;

/**
 * Cards are sized for the columns that this turn needs. Empty places beyond them may be cut off.
 * @param {Board} board
 * @param {(seat: Seat) => View} [badge]
 * @param {(seat: Seat) => View} [timer]
 */
export function tray(board, badge, timer) {
  const { frame, players } = board;
  // The right end of a row lies in a gutter, which is of no use where nobody places a card.
  const hasGutter = !board.showsEveryHand && frame.phase !== "over";
  const style = {
    "--columns": Math.max(frame.turn, FEWEST_COLUMNS),
    "--turns": frame.turns,
    "--gutter": Number(hasGutter),
  };
  const { far, near } = players;
  const rows = h(".rows", {}, row(board, far), placeValues(board, hasGutter), row(board, near));
  return h(
    ".tray",
    { style, "data-over": frame.phase === "over" },
    plate(board, far, badge?.(far), timer?.(far)),
    h(".felt", {}, h("div", {}, rows)),
    plate(board, near, badge?.(near), timer?.(near)),
  );
}

/**
 * @param {Board} board
 * @param {Seat} seat
 * @param {View} badge
 * @param {View} timer
 */
function plate(board, seat, badge, timer) {
  const { frame, players, holder, showsEveryHand } = board;
  const showsScore = board.showsScoreOf(seat);
  const hand = showsEveryHand ? frame.hands[seat] : "?".repeat(frame.hands[seat].length);
  const label = hand.includes("?") ? t("web.hidden_cards", { count: hand.length }) : spelt(hand);
  const isDoubled = frame.move?.seat === seat && doubles(frame.move);
  return h(
    ".plate",
    { ...players.marks(seat), "data-moving": frame.to_move === seat },
    faceOf(players, seat),
    h(
      ".who",
      {},
      h("div", {}, h("b.name", {}, players.name(seat)), badge),
      h(
        "div",
        {},
        frame.leader === seat && frame.phase === "place" && h("span.leads", {}, t("web.leader")),
        showsScore && h("span.sum", {}, termsOf(frame.rows[seat])),
      ),
    ),
    seat !== holder &&
      hand &&
      h(
        "span.small-hand",
        { role: "img", "aria-label": label, "data-hand": seat },
        [...hand].map((face) => card(face)),
      ),
    timer,
    showsScore &&
      h(
        "span.points",
        { "aria-hidden": true },
        h("b.score", {}, count(frame.scores[seat], { delay: 200 })),
        isDoubled &&
          h("i.burst", { key: frame.rows[seat] }, frame.move?.digit === "1" ? "×2 +1" : "×2"),
      ),
  );
}

/**
 * @param {Board} board
 * @param {boolean} hasGutter
 */
function placeValues({ frame, players }, hasGutter) {
  const cells = placesOf(frame.turns).map((place) => {
    const counts = (/** @type {Seat} */ seat) => (frame.scores[seat] & place) > 0;
    return h("span", { "data-near": counts(players.near), "data-far": counts(players.far) }, place);
  });
  return h(".place-values", { "aria-hidden": true }, cells, hasGutter && h("i", {}, "×2"));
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
  const label = rowInWords(frame, seat, players, board.showsScoreOf(seat));
  return h(
    ".row",
    { role: "group", "aria-label": label, ...players.marks(seat) },
    h(
      ".slots",
      {},
      placesOf(frame.turns).map(() => h("span")),
    ),
    left,
    placesOf(digits.length).map((place, index) => rowCard(board, seat, place, digits[index])),
    right,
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
    key,
    style: { "--column": Math.log2(place) },
    "data-face": digit,
    "data-key": key,
    "aria-label": players.say("web.card_at", seat, { digit, place }),
  };
  if (choice?.litCards.includes(key)) {
    const isPicked = (choice.swap ?? choice).cards.includes(key);
    return button(".card.lit", null, () => board.pickCard(key), {
      ...attributes,
      "aria-pressed": isPicked,
    });
  }
  return card(digit, {
    ...attributes,
    role: "img",
    "data-marked": !choice?.special && !!frame.move?.cards.includes(key),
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
  const score = move && board.showsSums ? move.scores[move.seat] : "";
  const side = t(`web.end.${digits ? end : "first"}`);
  const label = barred ? t("web.end.barred", { side }) : score === "" ? side : `${side}: ${score}`;
  const face = barred ? "×" : score === "" ? "+" : score;
  return button(barred ? ".end.barred" : ".end", face, () => board.pickEnd(end), {
    key: end,
    style: { "--column": end === "R" && digits ? -1 : digits.length },
    "data-key": end,
    "data-scores": score !== "",
    "aria-label": label,
  });
}
