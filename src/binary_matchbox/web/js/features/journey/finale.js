// The end of the journey, after Sol.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { matchbox } from "../../ui/pictures.js";
import { MAP } from "./links.js";
import { trail } from "./map.js";
import { onwardTo } from "./parts.js";
import { LADDER, nextRival } from "./record.js";

/**
 * @param {import("./session.js").JourneySession} journey
 * @returns {import("../../types.js").Screen}
 */
export function finaleScreen(journey) {
  const title = () => t("journey.end.title");
  function view() {
    const { app, record } = journey;
    const count = LADDER.filter((level) => !record.beaten[level]).length;
    const skipped = nextRival(record);
    const body = h(
      ".journey.finale",
      {},
      matchbox("11111", h("h2", {}, t("journey.end.cheer")), h("p", {}, t("journey.end.text"))),
      h("p.lead", {}, count ? t("journey.end.left", { count }) : t("journey.end.all")),
      skipped && onwardTo(skipped),
      h(
        ".buttons",
        {},
        h("a.button", { href: "#/new" }, t("web.new_match")),
        h("a.button", { href: app.transport.friendLink ?? "#/new/two" }, t("journey.end.friend")),
      ),
      trail(record),
    );
    return page(app, { title: title(), back: MAP }, body);
  }
  return { title, view };
}
