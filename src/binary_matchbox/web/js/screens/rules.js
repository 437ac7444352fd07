// The rules, in pictures that the rule book has worked out.

import { page, signpost } from "../chrome.js";
import { fill, h } from "../dom.js";
import { detourTo, wayBack } from "../links.js";
import { card, restriction, rowPicture, sumOf } from "../pictures.js";
import { transport } from "../transport.js";
import { t } from "../words.js";

/** @import { Extensions, Teaching } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Screen } from "../types.js" */

// The kit shares these sentences, under any rules. This page is about the standard game.
const WINNING = ["help.win", "help.full_row", "help.next_leader"];
const GAME = { turns: 8, last: 7, cards: 16, target: 1000, score: 255 };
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

/** @type {Screen} */
export async function rules(root, _signal, ...cameFrom) {
  const { reading, placing, restriction: barred, specials } = (await transport.teaching()).pictures;
  const back = wayBack(cameFrom);
  fill(
    root,
    page(
      { title: t("web.rules"), back: back.href },
      h("p.lead", {}, t("rules.lead", { length: t("rules.numbers").split(" ")[GAME.turns] })),
      section(
        t("help.read.title"),
        paragraph("rules.read"),
        h(
          "figure.large",
          {},
          rowPicture(reading.row),
          h("figcaption", {}, sumOf(reading.row, reading.score)),
        ),
      ),
      section(
        t("help.place.title"),
        list("ol", `${t("rules.turn")}\n${t("rules.turn.end")}`.split("\n")),
        paragraph("rules.ends"),
        extensions(placing),
      ),
      section(
        t("rules.restriction.title", { count: 1 }),
        h("p", {}, restriction()),
        extensions(barred),
      ),
      section(
        t("help.specials.title"),
        paragraph("rules.specials", { ...GAME, exempt: t("rules.specials.exempt", { count: 1 }) }),
        specials.map(special),
        paragraph("help.burns"),
      ),
      section(
        t("help.win.title"),
        paragraph("help.scoring_both"),
        h("p", {}, WINNING.map((code) => t(code, GAME)).join(" ")),
      ),
      section(t("rules.rulings.title"), paragraph("rules.rulings.lead"), list("ul", rulings())),
      h(
        ".buttons",
        {},
        h("a.button.primary", { href: detourTo("learn", cameFrom) }, t("web.learn")),
        h("a.button", { href: detourTo("example", cameFrom) }, t("web.example")),
        cameFrom.length > 0 && h("a.button.wide", { href: back.href }, back.label),
      ),
      signpost("#/print", "print.invitation"),
      h("p.aside", {}, t("web.credit")),
    ),
  );
}

/** @type {(code: string, params?: Record<string, unknown>) => HTMLElement} */
const paragraph = (code, params) => h("p", {}, t(code, params));

/** @type {(tag: string, lines: string[]) => HTMLElement} */
const list = (tag, lines) =>
  h(
    tag,
    {},
    lines.map((line) => h("li", {}, line)),
  );

function rulings() {
  const names = t("rules.and", { first: t("special.sigma"), second: t("special.omega") });
  return RULINGS.map((name) => t(`rules.ruling.${name}`, { ...GAME, names }));
}

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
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
        t(`web.brief.${move.end}`, move),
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

/** @param {Teaching["pictures"]["specials"][number]} example */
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
        return rowPicture(rows[index], { values: index === 0, marked, seat });
      }),
    );
  const name = move.special ?? "";
  return h(
    "figure.special-example",
    {},
    h(
      "figcaption",
      {},
      card(name),
      h("span", {}, h("b", {}, t(`special.${name}`)), t(`help.${name}`)),
    ),
    h(
      "span.change",
      {},
      both(before),
      h("span", { role: "img", "aria-label": t("rules.becomes") }, "→"),
      both(after),
    ),
  );
}
