// A score and a streak to look at, on the day's page and at the end of its round.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/chrome.js";
import { portrait } from "../../ui/pictures.js";
import { shareButton } from "../../ui/sharing.js";
import { firstOpenDay, streak } from "./record.js";
import { flamesFor, textToShare } from "./words.js";

/** @import { App, View } from "../../types.js" */

/** @param {([string, View] | false)[]} figures each the code of its label, and its value */
export function figures(...figures) {
  const items = figures.map(
    (one) => one && h("div", {}, h("dt", {}, t(one[0])), h("dd", {}, one[1])),
  );
  return h("dl.figures", {}, ...items);
}

/** @param {Pick<import("protocol").Day, "level" | "leader">} round */
export function rivalLine({ level, leader }) {
  const rival = t(`rival.${level}`);
  const first = t(leader === "A" ? "daily.you_first" : "daily.rival_first", { rival });
  const words = h("p", {}, h("b", {}, t("daily.against", { rival })), " ", first);
  return h(".rival-line", {}, portrait(level), words);
}

/** @param {number} score */
export function flames(score) {
  const all = flamesFor(score).map((isLit) => h("span", { "data-lit": isLit }, icon("flame")));
  return h(".flames", {}, ...all);
}

/** @param {App} app */
export const streakNow = (app) => streak(app.storage, firstOpenDay(app));

/**
 * @param {App} app
 * @param {string} date
 * @param {import("./record.js").Attempt} attempt
 */
export function shareScore(app, date, attempt) {
  const content = () => textToShare(date, attempt, streakNow(app).current, app.clock.today());
  return shareButton({ app, content, classes: ".button.primary" });
}
