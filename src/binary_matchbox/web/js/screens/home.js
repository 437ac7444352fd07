// The first page: one tap to a match, and the matches that this browser has.

import { switches } from "../chrome.js";
import { fill, h } from "../dom.js";
import { linkTo } from "../links.js";
import { tickets } from "../memory.js";
import { card } from "../pictures.js";
import { table } from "../table.js";
import { language, Players, t } from "../words.js";
import { newMatchForm } from "./new-match.js";

/** @import { Screen, Summary, Ticket } from "../types.js" */

const SHOWN_AT_FIRST = 4;

/** @type {Screen} */
export function home(root, signal) {
  const [unfinished, past] = [h("div"), h("div")];
  const label = h(
    ".label",
    {},
    h(
      ".fan",
      {},
      [..."10110"].map((face, index) => card(face, { "--index": index - 2 })),
    ),
    h("h1", { tabindex: -1 }, "Binary Matchbox"),
    h("p", {}, t("web.tagline")),
  );
  const links = [
    ["#/rules", "web.rules"],
    ["#/example", "web.example"],
    ["#/puzzles", "puzzle.title"],
    ["#/open", "web.open"],
    ["#/score", "scorekeeper.title"],
    ["#/print", "print.title"],
  ].map(([href, code]) => h("a", { href }, t(code)));
  fill(
    root,
    h(
      ".home",
      { "data-returning": tickets().length > 0 },
      h("header", {}, switches(), h(".matchbox", {}, label, h(".striker"))),
      h("main", {}, newMatchForm(signal), unfinished, past),
      h(
        "footer",
        {},
        h("nav", { "aria-label": t("web.more") }, links),
        h("p.aside", {}, t("web.credit")),
      ),
    ),
  );

  // The lists come when they come, so that a new match never waits for them.
  const held = new Map(tickets().map((ticket) => [ticket.id, ticket]));
  table.summaries([...held.values()]).then((summaries) => {
    /** @param {boolean} ended */
    const entries = (ended) =>
      summaries.flatMap((summary) => {
        const ticket = held.get(summary.id);
        return ticket && ended === !!summary.outcome ? [entry(summary, ticket)] : [];
      });
    fill(unfinished, matchList("web.unfinished", entries(false)));
    fill(past, matchList("web.past", entries(true)));
  });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} entries
 */
function matchList(title, entries) {
  const older = entries.slice(SHOWN_AT_FIRST);
  return (
    entries.length > 0 &&
    h(
      "section.matches",
      {},
      h("h2", {}, t(title)),
      h("ul", {}, entries.slice(0, SHOWN_AT_FIRST)),
      older.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, t("web.older", { count: older.length })),
          h("ul", {}, older),
        ),
    )
  );
}

/**
 * @param {Summary} summary
 * @param {Ticket} ticket
 */
function entry({ names, level, totals, outcome, round, date }, ticket) {
  const players = new Players(names, level !== null);
  const day =
    date &&
    new Date(`${date}T12:00`).toLocaleDateString(language(), { day: "numeric", month: "short" });
  const state = outcome ? players.say("saved.won", outcome.winner) : t("web.round", { round });
  return h(
    "li",
    {},
    h(
      "a",
      { href: linkTo(ticket) },
      h("b.name", {}, `${players.names.A} · ${players.names.B}`),
      h(
        "span.totals",
        {},
        h("b", { "data-seat": "A" }, totals.A),
        " – ",
        h("b", { "data-seat": "B" }, totals.B),
      ),
      h("small", {}, [day, level && t(`level.${level}`), state].filter(Boolean).join(" · ")),
    ),
  );
}
