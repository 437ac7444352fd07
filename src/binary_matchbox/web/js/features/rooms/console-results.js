// What the organiser learns from a room: standings, opinions, how rows were read, and files.

import { Refusal } from "../../api/refusal.js";
import { download } from "../../lib/download.js";
import { button, h } from "../../lib/html.js";
import { language, t } from "../../lib/words.js";
import { section } from "../../ui/chrome.js";
import { OPINIONS, person, QUESTIONS, standingsTable } from "./parts.js";

/** @import { RoomOpinions } from "protocol" */
/** @import { View } from "../../types.js" */
/** @import { Organiser } from "./organiser.js" */

const FILES = ["standings.csv", "matches.csv", "records.zip"];

/** @param {Organiser} organiser */
export function resultsTab(organiser) {
  const { room, standings, opinions } = organiser.report;
  const files = FILES.map((name) =>
    button(".button", t(`rooms.file.${name}`), () => save(organiser, name)),
  );
  return [
    room.asks_opinions &&
      room.phase === "ended" &&
      h(
        ".pair",
        {},
        QUESTIONS.map((name) => answersTo(name, opinions)),
      ),
    section("rooms.files", h(".buttons", {}, files)),
    section(
      "rooms.standings",
      room.hides_rankings && h("p.warning", {}, t("rooms.only_you")),
      standingsTable(standings ?? [], room, { withTieBreaks: true }),
    ),
    h("p.aside", {}, t("rooms.tie_breaks")),
  ];
}

/** @param {Organiser} organiser */
export function readingTab({ readings, report }) {
  const readers = readings?.readers.filter(({ asked }) => asked) ?? [];
  if (!readings || !readers.length) return h("p.room-empty", {}, t("rooms.reading.none"));
  const met = readings.places.filter(({ asked }) => asked);
  const worst = Math.max(...met.map(({ tripped, asked }) => tripped / asked));
  const places = met.map(({ value, tripped, asked }) =>
    h(
      "li",
      { key: value, style: { "--share": worst && tripped / asked / worst } },
      h("b", {}, value),
      h("i"),
      h("small", {}, t("rooms.out_of", { part: tripped, whole: asked })),
    ),
  );
  const slips = readings.slips.map(({ slip, count }) =>
    bar(t(`rooms.slip.${slip}`), count / readings.slips[0].count, count),
  );
  const pupils = readers.map(({ player, name, right, asked, slip }) =>
    bar(
      [
        person({ player, name, is_bot: false }, report.room),
        slip && h("small", {}, t(`rooms.slip.${slip}`)),
      ],
      right / asked,
      t("rooms.out_of", { part: right, whole: asked }),
    ),
  );
  const unasked = readings.readers.filter(({ asked }) => !asked).map(({ name }) => name);
  return [
    h("p.aside", {}, t("rooms.reading.about")),
    section(
      "rooms.reading.places",
      h("ol.room-places", {}, places),
      h("p.aside", {}, t("rooms.reading.places.about")),
    ),
    slips.length > 0 &&
      section("rooms.reading.slips", h("ul.room-bars", { "data-wrong": true }, slips)),
    section("rooms.reading.pupils", h("ul.room-bars", {}, pupils)),
    unasked.length > 0 &&
      h("p.aside", {}, t("rooms.reading.unasked", { names: unasked.join(", ") })),
  ];
}

/**
 * @param {keyof RoomOpinions} question
 * @param {RoomOpinions} opinions
 */
function answersTo(question, opinions) {
  const counts = opinions[question];
  const all = counts.yes + counts.partly + counts.no;
  const bars = OPINIONS.map((opinion) =>
    bar(t(`rooms.opinion.${opinion}`), all && counts[opinion] / all, counts[opinion]),
  );
  return h(
    ".room-card",
    {},
    h("p.room-heading", {}, t(`rooms.question.${question}`)),
    h("ul.room-bars", {}, bars),
  );
}

/** @type {(label: View, share: number, figure: View) => View} */
const bar = (label, share, figure) =>
  h("li", { style: { "--share": share } }, h("span", {}, label), h("i"), h("b", {}, figure));

/**
 * As bytes, since reading it as text would drop the mark by which a spreadsheet knows UTF-8.
 * @param {Organiser} organiser
 * @param {string} name
 */
async function save({ feed }, name) {
  const headers = { Authorization: `Bearer ${feed.token}`, "Accept-Language": language() };
  try {
    const response = await fetch(`api/v1/${feed.path}/${name}`, { headers });
    if (!response.ok) throw new Refusal(await response.json());
    download(await response.blob(), `${feed.report.room.code}-${name}`);
  } catch (error) {
    throw error instanceof Refusal ? error : Refusal.of("web.no_answer");
  }
}
