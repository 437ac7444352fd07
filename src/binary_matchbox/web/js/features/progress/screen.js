// The page of a player's progress, and what opens from it.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page, section, settingItem } from "../../ui/chrome.js";
import { choiceOf } from "../../ui/forms.js";
import { fanOf, portrait, rowPicture } from "../../ui/pictures.js";
import { firstOpenDay, streak } from "../daily/record.js";
import { LADDER, rivalsBeaten } from "../journey/record.js";
import { bestsIn } from "../match/bests.js";
import { Backup, backupView, openCarried } from "./backup.js";
import { chart } from "./chart.js";
import { linkToMistake, openMistake } from "./mistake.js";
import { dueMistakes, isNewer, progressOf } from "./record.js";
import { Reviewer } from "./reviewer.js";

/** @import { App, Opener } from "../../types.js" */
/** @import { Progress } from "./record.js" */

const MIDNIGHT_CHECK_MS = 60_000;

/** @type {Opener} */
export function open(app, { path: [part, name], signal }) {
  if (part === "mistake") return openMistake(app, name, signal);
  if (part === "match") return openCarried(app, Number(name));
  const { storage } = app;
  const reviewer = new Reviewer(app, signal);
  const backup = new Backup(app, () => reviewer.catchUp());
  reviewer.catchUp();
  storage.addEventListener("elsewhere", app.changed, { signal });
  app.clock.every(MIDNIGHT_CHECK_MS, app.changed, signal);
  const title = () => t("progress.title");

  function view() {
    const progress = progressOf(storage);
    const isLocked = isNewer(storage.recall("progress", null));
    const hasPlayed = progress.reviewed.length > 0 || !!reviewer.left || !!bestRow(app);
    const isEmpty = !hasPlayed && (reviewer.left === 0 || !app.seats.all().length);
    return page(
      app,
      { title: title() },
      isLocked ? h("p.warning", {}, t("progress.newer")) : isEmpty && invitation(),
      figures(app),
      reviewer.problem && h("p.problem", { role: "alert" }, reviewer.problem),
      hasPlayed && !isLocked && [mistakes(app, progress), losses(app, progress, reviewer.left)],
      section(
        "progress.learning",
        h(".menu-items", {}, settingItem(app, "reading", "reading.switch")),
        h("p.aside", {}, t("reading.about")),
      ),
      backupView(backup),
    );
  }
  return { title, view };
}

function invitation() {
  return h(
    ".blank-page",
    {},
    fanOf("10110"),
    h("h2", {}, t("progress.empty.title")),
    h("p", {}, t("progress.empty")),
    h("a.button.primary.large", { href: "#/journey" }, t("progress.play")),
  );
}

/** Of the longest rows that have been played. @param {App} app */
function bestRow({ storage }) {
  const [turns, best] = Object.entries(bestsIn(storage)).at(-1) ?? [];
  return best && { score: best.score, row: best.score.toString(2).padStart(Number(turns), "0") };
}

/** @param {App} app */
function figures(app) {
  const beaten = rivalsBeaten(app.storage);
  const best = bestRow(app);
  const days = streak(app.storage, firstOpenDay(app));
  const faces = LADDER.map((level) => {
    const isBeaten = beaten.includes(level);
    const label = t(isBeaten ? "progress.beaten" : "progress.not_beaten", {
      seat: t(`rival.${level}`),
    });
    const attributes = { role: "img", "aria-label": label, title: label, "data-beaten": isBeaten };
    return h("span", attributes, portrait(level));
  });
  /** @type {(href: string | null, code: string, value: string | number, detail: import("../../types.js").View) => import("../../types.js").View} */
  const figure = (href, code, value, detail) =>
    h(
      "div",
      {},
      h("h2", {}, href ? h("a", { href }, t(code)) : t(code)),
      h("b", {}, value),
      detail,
    );
  return h(
    ".tallies",
    {},
    figure(
      "#/journey",
      "progress.rivals",
      t("progress.of", { count: beaten.length, total: LADDER.length }),
      h(".faces", {}, faces),
    ),
    figure(
      null,
      "progress.best",
      best?.score ?? "–",
      best && rowPicture(best.row, { values: false }),
    ),
    figure(
      "#/daily",
      "progress.streak",
      days.current,
      days.best > 0 && h("small", {}, t("progress.streak.best", { count: days.best })),
    ),
  );
}

/**
 * @param {App} app
 * @param {Progress} progress
 */
function mistakes({ clock }, progress) {
  const due = dueMistakes(progress, clock.today());
  const later = progress.mistakes.length - due.length;
  const mended = progress.mended.length;
  const others = [
    later && t("progress.mistakes.later", { count: later }),
    !progress.mistakes.length && t("progress.mistakes.none"),
    mended && t("progress.mistakes.mended", { count: mended }),
  ];
  return h(
    "section.mistakes",
    {},
    h("h2", {}, t("progress.mistakes")),
    due.length > 0 && [
      h("p.lead", {}, t("progress.mistakes.due", { count: due.length })),
      h("a.button.primary", { href: linkToMistake(due[0]) }, t("progress.mistakes.try")),
    ],
    others.some(Boolean) && h("p", {}, others.filter(Boolean).join(" ")),
  );
}

/**
 * A shorter row has fewer points to lose, so each length has a chart of its own.
 * @param {App} app
 * @param {Progress} progress
 * @param {number | null} left
 */
function losses(app, { rounds }, left) {
  const lengths = [...new Set(rounds.map(({ turns }) => `${turns}`))].sort();
  const chosen = app.router.recall("turns", `${rounds.at(-1)?.turns}`);
  const shown = rounds.filter(({ turns }) => `${turns}` === chosen);
  const choose = (/** @type {string} */ turns) => {
    app.router.remember("turns", turns);
    app.changed();
  };
  return h(
    "section.lost",
    {},
    h("h2", {}, t("progress.lost")),
    h("p.aside", {}, t("progress.lost.about")),
    !!left && h("p.awaited", {}, t("progress.reviewing", { count: left })),
    lengths.length > 1 &&
      choiceOf(
        { name: "turns", legend: t("progress.row_length") },
        lengths.map((count) => [count, t("progress.cards", { count })]),
        chosen,
        choose,
      ),
    shown.length > 0 && chart(app, shown),
  );
}
