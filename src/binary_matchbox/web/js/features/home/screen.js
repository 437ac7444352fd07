// Home asks one thing: learn, go on, or meet the next rival. All else is smaller, and lies under it.

import { linkTo } from "../../api/links.js";
import { refusalOf } from "../../api/refusal.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { folded, icon, switches } from "../../ui/chrome.js";
import { heroLabel } from "../../ui/hero.js";
import { card, faceOf, matchbox, portrait } from "../../ui/pictures.js";
import { Players } from "../../ui/players.js";
import { dailyTile } from "../daily/tile.js";
import { labelOfNext, linkToRival, MAP } from "../journey/links.js";
import { isPassed, LADDER, nextRival, recordOf } from "../journey/record.js";
import { noteKnowsRules } from "../learn/newcomer.js";
import { progressNote } from "../progress/note.js";
import { chosenLevel, chosenMatch, chosenRules } from "../setup/choices.js";
import { Starter } from "../setup/starter.js";
import { matchLists, titleOf } from "./matches.js";
import { HomeSession, wantedOf } from "./session.js";

/** @import { App, Opener } from "../../types.js" */

const MORE = [
  ["#/rules", "web.rules"],
  ["#/example", "web.example"],
  ["#/open", "web.open"],
  ["#/score", "scorekeeper.title"],
  ["#/print", "print.title"],
];

/** @type {Opener} */
export function open(app, { signal }) {
  const home = new HomeSession(app, signal);
  const starter = new Starter(app, signal);

  function view() {
    const box = matchbox(
      "10110",
      h("h1", { tabindex: -1 }, "Binary Matchbox"),
      h("p", {}, t("web.tagline")),
    );
    const links = app.transport.server ? [["#/profile", "web.profile"], ...MORE] : MORE;
    const more = links.map(([href, code]) => h("a", { href }, t(code)));
    return h(
      ".home",
      { "data-returning": !home.isNewcomer },
      h("header", {}, h(".home-bar", {}, offlineLine(app), switches(app)), box),
      h(
        "main",
        {},
        h(
          ".first",
          {},
          largeButton(home, starter),
          h(".others", {}, journeyLink(home), h("a.other", { href: "#/new" }, t("web.new_match"))),
        ),
        h(
          "nav.ways",
          { "aria-label": t("web.ways") },
          dailyTile(app),
          waysToMeet(app),
          way("#/learn", "book", "web.lessons"),
          way("#/puzzles", "help", "puzzle.title"),
          way("#/progress", "chart", "progress.title", progressNote(app), ".wide"),
        ),
        matchLists(home),
        folded(app, "more", t("web.more"), h("nav.more", { "aria-label": t("web.more") }, more)),
      ),
      h("footer", {}, h("p.aside", {}, t("web.credit"))),
    );
  }

  function alert() {
    const wanted = home.matches
      .map(({ ticket, summary }) => !ticket.isPutAway && wantedOf(ticket.seat, summary))
      .find(Boolean);
    return wanted ? t(wanted) : "";
  }
  return { title: () => "", view, alert };
}

/** The way to the map, which shows how far the player has come. @param {HomeSession} home */
function journeyLink({ app, isNewcomer }) {
  if (isNewcomer)
    return h("a.other", { href: MAP, onClick: () => noteKnowsRules(app) }, t("web.skip_lessons"));
  const record = recordOf(app.storage);
  const count = LADDER.filter((level) => isPassed(record, level)).length;
  return h("a.other", { href: MAP }, t("journey.so_far", { passed: count, of: LADDER.length }));
}

/**
 * @param {HomeSession} home
 * @param {Starter} starter
 */
function largeButton({ app, current, isNewcomer }, starter) {
  if (isNewcomer)
    return h(
      "a.button.hero",
      { href: "#/learn" },
      heroLabel(card("1"), t("web.learn"), t("web.learn.about")),
    );
  if (current) {
    const { ticket, summary } = current;
    const players = summary && Players.at(summary, ticket.seat);
    const about = summary && `${titleOf({ ticket, summary })} · ${t("web.round", summary)}`;
    const picture = players ? faceOf(players, players.far) : portrait("match");
    return h("a.button.hero", { href: linkTo(ticket) }, heroLabel(picture, t("web.go_on"), about));
  }
  const rival = nextRival(recordOf(app.storage));
  if (rival) return h("a.button.hero", { href: linkToRival(rival) }, labelOfNext(rival));
  const level = chosenLevel(app);
  const about = starter.isBusy ? t("web.one_moment") : t(`web.playing.${chosenRules(app).preset}`);
  const play = () =>
    starter.start(chosenMatch(app, level)).catch((error) => {
      const { code, message } = refusalOf(error);
      // The form shows what is wrong with what was chosen.
      if (/^(setup|strategy|unreadable)\./.test(code)) app.router.go("#/new");
      else app.notices.show(message);
    });
  const title = t("web.play_rival", { seat: t(`rival.${level}`) });
  return button(".button.hero", heroLabel(portrait(level), title, about), play, {
    "data-busy": starter.isBusy,
  });
}

/** The ways to play other people that this edition and its host offer. @param {App} app */
function waysToMeet({ transport: { server, friendLink, offersRatings } }) {
  const ways = [
    offersRatings && way("#/find", "search", "web.find", "web.find.about"),
    friendLink && way(friendLink, "link", "online.title", "online.title.about"),
    server && way("#/room", "podium", "web.room", "web.room.about"),
  ].filter(Boolean);
  const classes = ways.length % 2 ? "" : ".wide"; // so that the rows are full
  return [...ways, way("#/new/two", "people", "web.two_players", "web.two_players.about", classes)];
}

/**
 * @param {string} href
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} title
 * @param {string} [about]
 */
function way(href, picture, title, about, classes = "") {
  return h(
    `a.way${classes}`,
    { href },
    icon(picture),
    h("span", {}, h("b", {}, t(title)), about && h("small", {}, t(about))),
  );
}

/** @param {App} app */
function offlineLine({ transport }) {
  const status = transport.status();
  if (!status) return h("span");
  const { state, offer } = status;
  return h(
    "p.offline-line",
    { "data-state": state },
    h("span", { role: "status" }, t(`offline.state.${state}`)),
    offer && button("", t(offer.code), offer.run),
  );
}
