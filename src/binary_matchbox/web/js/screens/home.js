// The first page: one tap to a match, and the matches that this browser has.

import { switches } from "../chrome.js";
import { fill, h } from "../dom.js";
import { linkTo, playersAt } from "../links.js";
import { recall, tickets } from "../memory.js";
import { carrySeats, friendLink, heldSeats, wantedOf } from "../online/seats.js";
import { fanOf } from "../pictures.js";
import { transport } from "../transport.js";
import { language, t } from "../words.js";
import { newMatchForm } from "./new-match.js";

/** @import { Summary } from "protocol" */
/** @import { Screen } from "../types.js" */

const SHOWN_AT_FIRST = 4;
const MOST_FRIENDS = 250; // so that the list has room for other matches too

/** @type {Screen} */
export function home(root, signal) {
  const [unfinished, past] = [h("div"), h("div")];
  const isReturning = tickets().length + heldSeats().length > 0;
  const isNewcomer = !isReturning && !recall("lessons", []).length;
  const label = h(
    ".label",
    {},
    fanOf("10110"),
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
      { "data-returning": isReturning },
      h("header", {}, switches(), h(".matchbox", {}, label, h(".striker"))),
      h("main", {}, newMatchForm(signal, isNewcomer), unfinished, past),
      h(
        "footer",
        {},
        h("nav", { "aria-label": t("web.more") }, links),
        h("p.aside", {}, t("web.credit")),
      ),
    ),
  );

  // The lists come when they come, so that a new match never waits for them.
  const seats = heldSeats().map(({ id, token }) => ({ id, tokens: { A: token } }));
  transport.summaries([...seats.slice(0, MOST_FRIENDS), ...tickets()]).then((summaries) => {
    // A rematch may have begun while this player was away.
    for (const { id, online } of summaries.toReversed()) {
      if (online?.rematch) carrySeats(id, online.rematch);
    }
    const links = new Map([
      ...tickets().map((ticket) => /** @type {const} */ ([ticket.id, linkTo(ticket)])),
      ...heldSeats()
        .toReversed()
        .map(({ id, seat }) => /** @type {const} */ ([id, friendLink(id, seat)])),
    ]);
    /** @param {boolean} ended */
    const entries = (ended) =>
      summaries.flatMap((summary) => {
        const href = links.get(summary.id);
        return href && ended === !!summary.outcome ? [entry(summary, href)] : [];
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
 * @param {Summary & {id: string}} summary
 * @param {string} href
 */
function entry(summary, href) {
  const { level, totals, outcome, round, date, online } = summary;
  const players = playersAt(summary.id, summary);
  const wanted = online && wantedOf(players.you, summary);
  const rival = online?.waiting ? "…" : players.names.B;
  const day =
    date &&
    new Date(`${date}T12:00`).toLocaleDateString(language(), { day: "numeric", month: "short" });
  const progress = online?.waiting ? t("online.invited") : t("web.round", { round });
  const state = outcome ? players.say("saved.won", outcome.winner) : progress;
  return h(
    "li",
    {},
    h(
      "a",
      { href, "data-near": players.you },
      h("b.name", {}, `${players.names.A} · ${rival}`),
      h(
        "span.totals",
        {},
        h("b", { "data-seat": "A" }, totals.A),
        " – ",
        h("b", { "data-seat": "B" }, totals.B),
      ),
      h(
        "small",
        {},
        [day, level && t(`level.${level}`), state].filter(Boolean).join(" · "),
        wanted && h("mark", {}, wanted),
      ),
    ),
  );
}
