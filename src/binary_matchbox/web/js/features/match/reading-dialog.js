// Asks what a row is worth, and explains a wrong answer on the player's own cards.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { form } from "../../ui/forms.js";
import { rowPicture } from "../../ui/pictures.js";
import { scoreOfRow, sumOf } from "../../ui/rows.js";
import { slipIn } from "./reading.js";

/** @import { Dialog } from "../../types.js" */
/** @import { Question, Reading } from "./reading.js" */

/**
 * @param {Reading} reading
 * @param {Question} question
 * @returns {Dialog}
 */
export function readingDialog(reading, { key, seat, row }) {
  const { players } = reading.match;
  const cards = h("div", players.marks(seat), rowPicture(row));
  const onClose = () => reading.moveOn();
  // Each has a name of its own, so that it opens afresh and takes the focus.
  if (reading.miss?.key !== key) {
    const title = players.say("reading.question", seat);
    return { name: `asks-${key}.reading`, title, body: [cards, answerForm(reading)], onClose };
  }
  const { answer } = reading.miss;
  const slip = slipIn(row, answer);
  const score = scoreOfRow(row);
  const explanation = h(
    ".explanation",
    { id: "explanation" },
    slip && h("p.warning", {}, t(slip.code, slip.params)),
    h("p", {}, t(score ? "reading.how" : "reading.no_ones")),
    h("p.working", {}, sumOf(row)),
  );
  const goOn = button(".button.primary", t("reading.go_on"), onClose, {
    autofocus: true,
    "aria-describedby": "explanation",
  });
  return {
    name: "explains.reading",
    title: t("reading.wrong", { score, answer }),
    body: [cards, explanation, goOn],
    onClose,
  };
}

/** @param {Reading} reading */
function answerForm(reading) {
  const box = h("input", {
    name: "reading",
    inputmode: "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    maxlength: 8,
    required: true,
    autofocus: true,
    value: reading.typed,
    "aria-label": t("reading.answer"),
    onInput: (/** @type {import("../../ui/forms.js").InputEvent} */ { currentTarget }) =>
      reading.type(currentTarget.value),
  });
  const check = h("button.button.primary", {}, t("reading.check"));
  return form(".answer", () => reading.answer(), box, check);
}
