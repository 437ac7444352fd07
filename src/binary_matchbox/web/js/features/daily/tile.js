// The daily deal on Home. It needs no request, so it is drawn with the page.

import { h } from "../../lib/html.js";
import { capitalised, t } from "../../lib/words.js";
import { icon } from "../../ui/chrome.js";
import { attemptsIn, firstOpenDay, streak } from "./record.js";
import { standingOf } from "./words.js";

/** @param {import("../../types.js").App} app */
export function dailyTile(app) {
  const date = firstOpenDay(app);
  const attempt = attemptsIn(app.storage)[date];
  const count = streak(app.storage, date).current;
  const run = count > 0 && t("daily.share_streak", { count });
  const state = attempt || run ? capitalised(standingOf(attempt)) : t("daily.tile");
  const about = [state, run].filter(Boolean).join(" · ");
  return h(
    "a.way.wide",
    { href: "#/daily" },
    icon("flame"),
    h("span", {}, h("b", {}, t("daily.title")), h("small", {}, about)),
  );
}
