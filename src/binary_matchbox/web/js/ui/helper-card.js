// The helper card: a row to try, and the rules of the match in hand.

import { button, h } from "../lib/html.js";
import { t } from "../lib/words.js";
import { iconButton } from "./chrome.js";
import { card } from "./pictures.js";
import { placesOf, sumOf, withCard } from "./rows.js";
import { burnsIn, nameAndVerb, nameOfRules, restrictionsIn, winningIn } from "./rules-in-words.js";

/** @import { RuleBook } from "protocol" */
/** @import { App } from "../types.js" */

/**
 * @param {App} app
 * @param {string} rules
 */
export function helperButton(app, rules) {
  return iconButton("help", t("web.helper"), () => openHelper(app, rules), {
    "data-key": "helper",
  });
}

/**
 * @param {App} app
 * @param {string} rules
 */
export async function openHelper(app, rules) {
  const book = await app.transport.rules(rules);
  let row = "10110001".slice(0, book.geometry.turns);
  const turnOver = (/** @type {number} */ index) => {
    row = withCard(row, index, row[index] === "1" ? "0" : "1");
    app.changed();
  };
  app.setDialog(() => ({
    name: "helper",
    title: t("web.helper"),
    body: [h("p", {}, t("web.helper.read")), rowToTry(row, turnOver), rulesOn(book)],
  }));
}

/**
 * @param {string} row
 * @param {(index: number) => void} turnOver
 */
function rowToTry(row, turnOver) {
  const cards = placesOf(row.length).map((place, index) =>
    button("", [card(row[index]), h("small", {}, place)], () => turnOver(index), {
      "aria-pressed": row[index] === "1",
    }),
  );
  return h("div", {}, h(".row-picture", {}, cards), h("output", {}, sumOf(row)));
}

/** @param {RuleBook} book */
function rulesOn(book) {
  const specials = book.sets.specials.value.map((special) => h("li", {}, specialInWords(special)));
  return [
    h("h3", {}, nameOfRules(book)),
    h("p", {}, t("web.rules.cards", book.geometry), ". ", restrictionsIn(book).join(" ")),
    specials.length > 0 && [
      h("p", {}, t("web.helper.specials")),
      h("ul.specials", {}, specials),
      h("p", {}, burnsIn(book)),
    ],
    h("p", {}, winningIn(book).join(" ")),
  ];
}

/** @param {string} special */
export function specialInWords(special) {
  const name = h("b", {}, nameAndVerb(special));
  return [card(special), h("span", {}, name, " ", t(`help.${special}`))];
}
