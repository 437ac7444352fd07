// The daily deal's page: one day, the streak and the calendar.

import { detourTo, linkTo } from "../../api/links.js";
import { Refusal } from "../../api/refusal.js";
import { isDay } from "../../lib/clock.js";
import { button, h } from "../../lib/html.js";
import { capitalised, dateInWords, signed, t } from "../../lib/words.js";
import { page, signpost } from "../../ui/chrome.js";
import { isNewcomer } from "../learn/newcomer.js";
import { Starter } from "../setup/starter.js";
import { calendar } from "./calendar.js";
import { figures, flames, rivalLine, shareScore, streakNow } from "./figures.js";
import { challengeTo } from "./offer.js";
import { attemptsIn, dayAfter, firstOpenDay, hasEnded } from "./record.js";
import { DailySession } from "./session.js";
import { standingOf } from "./words.js";

const MIDNIGHT_CHECK_MS = 10_000;

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [wanted], signal }) {
  const { clock, router, storage, transport } = app;
  if (wanted && !isDay(wanted)) throw Refusal.of("daily.no_such");
  const today = clock.today();
  const day = await transport.ask("daily", { date: wanted ?? firstOpenDay(app) });
  const daily = new DailySession(app, day, new Starter(app, signal));
  if (daily.isInTheFuture) throw Refusal.of("daily.not_yet");
  await daily.catchUp();
  storage.addEventListener("elsewhere", app.changed, { signal });
  const atMidnight = () => clock.today() !== today && !daily.starter.isBusy && router.arrive();
  clock.every(MIDNIGHT_CHECK_MS, atMidnight, signal);

  const title = () => t("daily.title");
  function view() {
    const { current, best } = streakNow(app);
    const date = dateInWords(day.date, { weekday: "long", day: "numeric", month: "long" });
    return page(
      app,
      { title: title() },
      leftOver(daily),
      h(
        "section.deal",
        {},
        h("header", {}, h("h2", {}, capitalised(date)), h("p", {}, t("daily.number", day))),
        rivalLine(day),
        ...(daily.state === "ended" ? afterwards(daily) : invitation(daily)),
      ),
      isNewcomer(app) && signpost(detourTo("learn", ["daily", day.date]), "web.learn"),
      figures(["daily.streak", current], ["daily.best", best]),
      calendar(app, day.date),
    );
  }
  return { title, view };
}

/** An attempt that was begun before midnight still counts for its own date. @param {DailySession} daily */
function leftOver({ app, date }) {
  const before = dayAfter(date, -1);
  const attempt = attemptsIn(app.storage)[before];
  const ticket = attempt && !attempt.isLate && !hasEnded(attempt) && app.seats.at(attempt.id);
  const words = t("daily.left_over", { date: dateInWords(before) });
  return ticket && h("a.warning", { href: linkTo(ticket) }, words);
}

/** @param {DailySession} daily */
function invitation(daily) {
  const { app, date, state, isLate, starter } = daily;
  const label = { new: "play", unfinished: "go_on", lost: "practise", ended: "practise" }[state];
  const isStillOpen = date < app.clock.today() && !isLate;
  const terms = state === "lost" ? "lost" : state === "new" && isLate ? "is_late" : "one_try";
  return [
    h("p", {}, t("daily.explained")),
    button(".button.primary.large", t(`daily.${label}`), () => daily.play(), {
      "data-once": true,
      "data-busy": starter.isBusy,
    }),
    isStillOpen && h("p.warning", {}, t("daily.still_open", { date: dateInWords(date) })),
    h("p.aside", {}, `${t(`daily.${terms}`)} ${t("daily.par_explained")}`),
  ];
}

/** @param {DailySession} daily */
function afterwards(daily) {
  const { app, date, attempt, starter } = daily;
  const { score = null, par = 0, id } = attempt;
  const ticket = app.seats.at(id);
  return [
    score !== null && flames(score),
    h("p.verdict", {}, capitalised(standingOf(attempt))),
    score !== null && figures(["daily.margin", signed(score + par)], ["daily.par", signed(par)]),
    h(
      ".buttons",
      {},
      score !== null && shareScore(app, date, attempt),
      score !== null &&
        ticket &&
        h("a.button", { href: linkTo(ticket, "review") }, t("review.title")),
      score !== null && ticket && challengeTo(daily, ticket),
      button(".button", t("daily.practise"), () => daily.play(), {
        "data-once": true,
        "data-busy": starter.isBusy,
      }),
    ),
    date === app.clock.today() && h("p.aside", {}, t("daily.tomorrow")),
  ];
}
