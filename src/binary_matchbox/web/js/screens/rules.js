// The rules, in pictures that the rule book has worked out.

import { page, signpost } from "../chrome.js";
import { fill, h } from "../dom.js";
import { detourTo, wayBack } from "../links.js";
import { card, rowPicture, sumOf } from "../pictures.js";
import { transport } from "../transport.js";
import { t } from "../words.js";

/** @import { Extensions, Teaching } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Screen } from "../types.js" */

/** @type {Screen} */
export async function rules(root, _signal, ...cameFrom) {
  const { reading, placing, restriction, specials } = (await transport.teaching()).pictures;
  const back = wayBack(cameFrom);
  fill(
    root,
    page(
      { title: t("web.rules"), back: back.href },
      h("p.lead", {}, t("rules.lead")),
      section(
        "help.read.title",
        paragraph("rules.read"),
        h(
          "figure.large",
          {},
          rowPicture(reading.row),
          h("figcaption", {}, sumOf(reading.row, reading.score)),
        ),
      ),
      section(
        "help.place.title",
        list("ol", "rules.turn"),
        paragraph("rules.ends"),
        extensions(placing),
      ),
      section(
        "rules.restriction.title",
        paragraph("web.helper.restriction"),
        extensions(restriction),
      ),
      section(
        "help.specials.title",
        paragraph("rules.specials"),
        specials.map(special),
        paragraph("help.burns"),
      ),
      section(
        "help.win.title",
        paragraph("help.scoring_both"),
        paragraph("help.win", { target: 1000, score: 255 }),
      ),
      section("rules.rulings.title", paragraph("rules.rulings.lead"), list("ul", "rules.rulings")),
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

/** @type {(tag: string, code: string) => HTMLElement} */
const list = (tag, code) =>
  h(
    tag,
    {},
    t(code)
      .split("\n")
      .map((line) => h("li", {}, line)),
  );

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
const section = (title, ...children) => h("section", {}, h("h2", {}, t(title)), ...children);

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
