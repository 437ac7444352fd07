// What a player hears first: how well they played, their best move, and one thing to learn.

import { whatHappened } from "../../board/narration.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { diagram } from "./line.js";
import { markedMove } from "./marked.js";
import { reasonInWords } from "./wording.js";

/** @import { Seat } from "../../types.js" */
/** @import { Reviewed } from "./reviewed.js" */

/** @param {Reviewed} game */
export function opening(game) {
  return [accuracies(game), bestMove(game), takeaway(game)];
}

/** Where neither player is "you", both figures show, and choose whose review it is. @param {Reviewed} game */
function accuracies(game) {
  const { players } = game;
  const live = { "aria-live": "polite" };
  if (players.you) return h(".accuracies", live, h(".accuracy", {}, accuracy(game, players.you)));
  const choices = [players.near, players.far].map((seat) =>
    button(".accuracy", accuracy(game, seat), () => game.turnTo(seat), {
      ...players.marks(seat),
      "aria-pressed": seat === game.seat,
    }),
  );
  return h(".accuracies", live, choices);
}

/**
 * @param {Reviewed} game
 * @param {Seat} seat
 */
function accuracy({ players, performances }, seat) {
  const { accuracy, rating } = performances[seat];
  const dial = h(
    "span.dial",
    { style: { "--done": `${accuracy}%` } },
    h("b", {}, accuracy),
    " ",
    h("small", {}, t("review.out_of")),
  );
  return [
    h("span.whose", {}, players.say("review.accuracy", seat)),
    rating ? [dial, h("span.rating", {}, t(`rating.${rating}`))] : t("review.no_accuracy"),
  ];
}

/** @param {Reviewed} game */
function bestMove(game) {
  const { players, seat } = game;
  const heading = h("h2", {}, players.say("review.best_move", seat));
  const id = game.performances[seat].best_move;
  const found = id && game.find(id);
  if (!found?.move.praise)
    return h("section.best-move", {}, heading, h("p", {}, t("review.no_best_move")));
  const { round, index, move } = found;
  const { is_tempting, others, reason } = found.move.praise;
  const frame = game.frames(round)[index + 1];
  const praise = t(is_tempting ? "review.praise.tempting" : "review.praise.rare", {
    count: others,
  });
  return h(
    "section.best-move",
    {},
    heading,
    h(
      "article.praised",
      players.marks(seat),
      h(
        "h3",
        {},
        h("span.mark", { "aria-hidden": true }, "!"),
        t("web.moment", { round: round.number, turn: move.turn }),
      ),
      diagram(frame, players),
      h("p", {}, whatHappened(frame, players), " ", reasonInWords(reason, seat, players)),
      h("p.praise", {}, praise),
    ),
  );
}

/** @param {Reviewed} game */
function takeaway(game) {
  const { takeaway, rating, mistakes } = game.performances[game.seat];
  const heading = h("h2", {}, t("review.takeaway"));
  if (!takeaway)
    return rating && h("section.takeaway", {}, heading, h("p", {}, t("review.no_takeaway")));
  const { idea } = takeaway;
  const times = t("review.takeaway.times", { count: takeaway.mistakes.length });
  const example = game.find(takeaway.mistakes[0]);
  const isCostliest = example.move === game.find(mistakes[0]).move;
  return h(
    "section.takeaway",
    {},
    heading,
    h("h3.idea", {}, t(`idea.${idea}`)),
    h("p", {}, t(`idea.${idea}.advice`), " ", times),
    markedMove(game, example, isCostliest ? game.players.say("review.costliest", game.seat) : ""),
  );
}
