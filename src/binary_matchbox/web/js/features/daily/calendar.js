// A month of daily deals, with each day's score.

import { h } from "../../lib/html.js";
import { capitalised, dateInWords, signed, t } from "../../lib/words.js";
import { iconButton } from "../../ui/chrome.js";
import { attemptsIn, dayAfter, FIRST_DAY } from "./record.js";
import { standingOf } from "./words.js";

/** @import { App } from "../../types.js" */
/** @import { Attempt } from "./record.js" */

const firstOf = (/** @type {string} */ date) => `${date.slice(0, 7)}-01`;

/**
 * @param {App} app
 * @param {string} chosen
 */
export function calendar({ router, storage, clock, changed }, chosen) {
  const [attempts, today] = [attemptsIn(storage), clock.today()];
  const first = router.recall("month", firstOf(chosen));
  const dates = Array.from({ length: 31 }, (_, days) => dayAfter(first, days));
  /** @type {(name: "back" | "next", code: string, month: string) => import("../../types.js").View} */
  const turn = (name, code, month) => {
    const isOpen = month >= FIRST_DAY && month <= today;
    const go = () => {
      if (isOpen) router.remember("month", month);
      changed();
    };
    return iconButton(name, t(code), go, { "aria-disabled": !isOpen });
  };
  const weekdays = t("daily.weekdays").split(" ");
  const column = ((new Date(first).getUTCDay() + 6) % 7) + 1; // from Monday
  return h(
    "section.calendar",
    { "aria-label": t("daily.calendar") },
    h(
      "header",
      {},
      turn("back", "daily.previous_month", firstOf(dayAfter(first, -1))),
      h("h2", {}, capitalised(dateInWords(first, { month: "long", year: "numeric" }))),
      turn("next", "daily.next_month", firstOf(dayAfter(first, 31))),
    ),
    h(".week", { "aria-hidden": true }, ...weekdays.map((name) => h("span", {}, name))),
    h(
      ".days",
      { style: { "--first": column } },
      dates
        .filter((date) => firstOf(date) === first)
        .map((date) => day(date, attempts[date], { today, chosen })),
    ),
    h("p.aside", {}, t("daily.calendar_note")),
  );
}

/**
 * @param {string} date
 * @param {Attempt | undefined} attempt
 * @param {{today: string, chosen: string}} marks
 */
function day(date, attempt, { today, chosen }) {
  const number = Number(date.slice(8));
  if (date > today && !attempt) return h("span.day", { key: date, "aria-hidden": true }, number);
  const score = attempt?.score;
  const mark = typeof score === "number" ? signed(score) : score === null ? "×" : "…";
  return h(
    "a.day",
    {
      key: date,
      href: `#/daily/${date}`,
      "aria-current": date === chosen && "page",
      "data-today": date === today,
      "data-late": !!attempt?.isLate,
      "data-kept": typeof score === "number" && !attempt?.isLate,
    },
    number,
    attempt && h("b", { "aria-hidden": true }, mark),
    h("span.unseen", {}, `: ${standingOf(attempt)}`),
  );
}
