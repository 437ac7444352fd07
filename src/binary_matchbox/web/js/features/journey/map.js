// The map: every rival, along a fuse.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { portrait } from "../../ui/pictures.js";
import { linkToRival } from "./links.js";
import { onwardTo, stateOf } from "./parts.js";
import { LADDER, nextRival } from "./record.js";

/** @import { JourneyRecord } from "./record.js" */

/**
 * @param {import("./session.js").JourneySession} journey
 * @returns {import("../../types.js").Screen}
 */
export function mapScreen(journey) {
  const title = () => t("journey.title");
  function view() {
    const { app, record } = journey;
    return page(
      app,
      { title: title() },
      h(
        ".journey",
        {},
        onwardTo(nextRival(record)),
        trail(record),
        h("p.aside", {}, t("journey.about")),
      ),
    );
  }
  return { title, view };
}

/** @param {JourneyRecord} record */
export function trail(record) {
  const stops = LADDER.map((level) => {
    const state = stateOf(record, level);
    return h(
      "li",
      { "data-state": state },
      h(
        "a",
        { href: linkToRival(level), "aria-current": state === "next" ? "step" : null },
        portrait(level),
        h("b", {}, t(`rival.${level}`)),
        record.beaten[level] || record.helped[level]
          ? h("span.medal", { role: "img", "aria-label": t(`journey.${state}`) })
          : null,
      ),
    );
  });
  return h("ol.trail", {}, stops);
}
