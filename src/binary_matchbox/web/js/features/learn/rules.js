// The rules of the standard game or of one match, in pictures that the rule book has worked out.

import { detourTo } from "../../api/links.js";
import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page, returning, signpost } from "../../ui/chrome.js";
import { specialInWords } from "../../ui/helper-card.js";
import { rowPicture } from "../../ui/pictures.js";
import { sumOf } from "../../ui/rows.js";
import {
  burnsIn,
  nameOfRules,
  restrictionsIn,
  rulesInBrief,
  winningIn,
} from "../../ui/rules-in-words.js";
import { wayBack } from "./detour.js";

/** @import { Extensions, Pictures, RuleBook, SwapPicture } from "protocol" */
/** @import { Opener, View } from "../../types.js" */

const RULINGS = [
  "first_lead",
  "both_bank",
  "carry_over",
  "tied_round",
  "target",
  "equal_totals",
  "burn",
  "two_cards",
  "skipped",
  "sides",
];

/** @type {Opener} */
export async function open(app, { path: cameFrom, query }) {
  const rules = query.get("rules") ?? "";
  const [book, { pictures }] = await Promise.all([
    app.transport.rules(rules),
    app.transport.teaching(rules),
  ]);
  const title = () => (book.rules ? nameOfRules(book) : t("web.rules"));

  function view() {
    const back = wayBack(cameFrom);
    return page(
      app,
      { title: title(), back: back.href },
      h(
        "p.lead",
        {},
        t("rules.lead", { length: t("rules.numbers").split(" ")[book.geometry.turns] }),
      ),
      book.rules && rulesInBrief(book),
      sections(book, pictures),
      !book.rules && rulings(book),
      h(
        ".buttons",
        {},
        h("a.button.primary", { href: detourTo("learn", cameFrom) }, t("web.learn")),
        h("a.button", { href: detourTo("example", cameFrom) }, t("web.example")),
        cameFrom.length > 0 && h("a.button.wide", returning(app, back.href), back.label),
      ),
      signpost("#/print", "print.invitation"),
      h("p.aside", {}, t("web.credit")),
    );
  }
  return { title, view };
}

/**
 * @param {RuleBook} book
 * @param {Pictures} pictures
 */
function sections(book, { reading, placing, restriction, specials }) {
  const { geometry } = book;
  const [bans, count] = [book.restrictions.length, specials.length];
  const exempt = bans ? t("rules.specials.exempt", { count: bans }) : "";
  const steps = [
    t("web.rules.turn"),
    count && t("web.rules.turn.special"),
    t("web.rules.turn.lead"),
  ];
  return [
    section(
      t("help.read.title"),
      h("p", {}, t("rules.read")),
      h("figure.large", {}, rowPicture(reading.row), h("figcaption", {}, sumOf(reading.row))),
    ),
    section(
      t("help.place.title"),
      list("ol", steps.filter(Boolean).join("\n").split("\n")),
      h("p", {}, t("web.rules.ends", geometry)),
      extensions(placing),
      !bans && h("p", {}, restrictionsIn(book)),
    ),
    bans > 0 &&
      section(
        t("rules.restriction.title", { count: bans }),
        h("p", {}, restrictionsIn(book).join(" ")),
        extensions(restriction),
      ),
    count > 0 &&
      section(
        t("help.specials.title"),
        h("p", {}, t("rules.specials", { count, last: geometry.turns - 1, exempt })),
        specials.map(special),
        h("p", {}, burnsIn(book)),
      ),
    section(t("help.win.title"), h("p", {}, [...winningIn(book), t("help.next_leader")].join(" "))),
  ];
}

/** They are about the standard game. @param {RuleBook} book */
function rulings({ geometry: { turns, full_row } }) {
  const names = t("rules.and", { first: t("special.sigma"), second: t("special.omega") });
  const params = { turns, names, cards: 2 * turns, score: full_row };
  const lines = RULINGS.map((name) => t(`rules.ruling.${name}`, params));
  return section(t("rules.rulings.title"), h("p", {}, t("rules.rulings.lead")), list("ul", lines));
}

/** @type {(tag: string, lines: string[]) => View} */
const list = (tag, lines) => h(tag, {}, ...lines.map((line) => h("li", {}, line)));

/** @type {(title: string, ...children: View[]) => View} */
const section = (title, ...children) => h("section", {}, h("h2", {}, title), ...children);

/** @param {Extensions} example */
function extensions({ row, score, moves }) {
  const figures = moves.map((move) =>
    h(
      "figure",
      { "data-barred": !move.allowed },
      rowPicture(move.row, { marked: [move.end === "L" ? 2 ** row.length : 1] }),
      h(
        "figcaption",
        {},
        t(`web.move.${move.end}`, move),
        h("b", {}, move.allowed ? move.score : t("rules.not_allowed")),
      ),
    ),
  );
  const start = h(
    "figure.start",
    {},
    rowPicture(row),
    h("figcaption", {}, t("rules.from"), h("b", {}, score)),
  );
  return h(".figures", {}, start, figures);
}

/** @param {SwapPicture} example */
function special({ move, before, after }) {
  /** @param {string[]} rows the rival's, and then yours */
  const both = (rows) =>
    h(
      "span.both-rows",
      {},
      ["B", "A"].map((seat, index) => {
        const marked = move.cards
          .filter((key) => key[0] === seat)
          .map((key) => Number(key.slice(1)));
        return h(
          "span",
          { "data-side": index ? "near" : "far" },
          rowPicture(rows[index], { values: !index, marked }),
        );
      }),
    );
  const arrow = h("span", { role: "img", "aria-label": t("rules.becomes") }, "→");
  return h(
    "figure.special-example",
    {},
    h("figcaption", {}, specialInWords(move.special ?? "")),
    h("span.change", {}, both(before), arrow, both(after)),
  );
}
