// A player's screen between matches. It always says what they are waiting for.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page, section } from "../../ui/chrome.js";
import { choiceOf } from "../../ui/forms.js";
import { openHelper } from "../../ui/helper-card.js";
import { rivalOf } from "../../ui/players.js";
import {
  confirming,
  face,
  nameOf,
  OPINIONS,
  person,
  podium,
  progressOf,
  QUESTIONS,
  roomTitle,
  standingsTable,
  termsOf,
} from "./parts.js";

/** @import { PlayerReport, RoomMatch } from "protocol" */
/** @import { Screen, View } from "../../types.js" */
/** @import { RoomPlayer } from "./player.js" */

/**
 * @param {RoomPlayer} player
 * @returns {Screen}
 */
export function lobby(player) {
  const { app, feed } = player;
  const title = () => roomTitle(player.ticket.code);
  const warning = () => player.report.table && h("p.warning", {}, t("rooms.leaving_loses"));
  /** @type {(name: string, leave: () => unknown) => View} */
  const exit = (name, leave) =>
    button(
      ".quiet",
      t(`rooms.${name}`),
      () => app.setDialog(() => confirming(app, name, leave, warning())),
      { key: name },
    );

  function view() {
    const { room, you, standings, history, podium: winners } = player.report;
    const { heading, detail, action } = waitOf(player);
    const isEnded = room.phase === "ended";
    const label = h(
      ".label",
      {},
      face(you, room),
      h("h2", {}, nameOf(you, room)),
      h("p", {}, progressOf(feed) || termsOf(room)),
    );
    return page(
      app,
      { title: title(), back: "#/room" },
      h(
        ".column.room-lobby",
        { "data-waiting": player.report.waiting_for },
        h(".matchbox", {}, label, h(".striker")),
        h(
          ".room-wait",
          {},
          h("p.room-heading", { role: "status", "data-live": !action && !isEnded }, heading),
          detail && h("p", {}, detail),
          action,
          isDueAMatch(player.report) && h("p.aside", {}, t("rooms.stay_awake")),
        ),
        isEnded && room.asks_opinions && you.status !== "removed" && opinions(player),
        !!winners?.length && podium(winners, room),
        history.length > 0 &&
          section(
            "rooms.your_matches",
            h(
              "ul.room-list",
              {},
              history.map((match) => pastMatch(player.report, match)),
            ),
          ),
        !!standings?.[0]?.points &&
          section("rooms.standings", standingsTable(standings, room, { you: you.player })),
        !isEnded && button(".button", t("rooms.how_to_play"), () => openHelper(app, room.rules)),
        h(
          ".room-exits",
          {},
          !isEnded &&
            (you.status === "waiting" || you.status === "playing") &&
            exit("step_out", () => player.say({ is_away: true })),
          exit("hand_over", () => player.handOver()),
        ),
      ),
    );
  }
  return { title, view };
}

/** @param {PlayerReport} report */
function isDueAMatch({ waiting_for, room }) {
  if (waiting_for === "others") return room.round < (room.rounds ?? 0);
  return ["start", "rival", "next_round"].includes(waiting_for);
}

/**
 * @param {RoomPlayer} player
 * @returns {{heading: string, detail?: string, action?: View}}
 */
function waitOf(player) {
  const { feed, report } = player;
  const { room, table, waiting_for } = report;
  const heading = t(`rooms.wait.${waiting_for}`, { table: table?.table });
  const about = (/** @type {Record<string, unknown>} */ params = {}) =>
    t(`rooms.wait.${waiting_for}.about`, params);
  const rival = table && nameOf(table.sides[rivalOf(seatOf(report, table))], room);
  /** @type {(seconds: number | null) => string} */
  const soon = (seconds) =>
    feed.left(seconds) ? about({ count: feed.left(seconds) }) : t("rooms.status.pairing");
  switch (waiting_for) {
    case "start":
      return { heading, detail: about({ count: room.player_count }) };
    case "match": {
      if (!player.match) return { heading: t("rooms.wait.result") };
      const action = button(".button.primary.large", t("rooms.to_match"), () => player.goToMatch());
      return { heading, detail: about({ rival }), action };
    }
    case "cards":
      return { heading, detail: about({ rival }) };
    case "rival":
      return {
        heading,
        detail: report.paired_in === null ? t("rooms.wait.rival.whenever") : soon(report.paired_in),
      };
    case "others":
      return {
        heading,
        detail: [standingOf(report), about({ count: room.matches_in_play })].join(" "),
      };
    case "next_round":
      return { heading, detail: soon(room.next_round_in) };
    case "return": {
      const action = button(".button.primary.large", t("rooms.come_back"), () =>
        player.say({ is_away: false }),
      );
      const [last] = report.history;
      return last?.round === room.round && wasMissed(report, last)
        ? { heading: t("rooms.wait.missed"), detail: t("rooms.wait.missed.about"), action }
        : { heading, detail: about(), action };
    }
    case "nothing":
      return { heading, detail: standingOf(report) };
    default:
      return { heading, detail: about() };
  }
}

/** @param {PlayerReport} report */
function standingOf({ played, points, place }) {
  if (!played) return "";
  const wins = points
    ? t("rooms.you_won", { points, count: played })
    : t("rooms.you_played", { count: played });
  return place && points ? `${wins} ${t("rooms.your_place", { place })}` : wins;
}

/** @type {(report: PlayerReport, match: RoomMatch) => "A" | "B"} */
const seatOf = ({ you }, { sides }) => (sides.A.player === you.player ? "A" : "B");

/** @type {(report: PlayerReport, match: RoomMatch) => boolean} */
const wasMissed = (report, match) =>
  match.decided === "no_show" && match.winner === rivalOf(seatOf(report, match));

/**
 * @param {PlayerReport} report
 * @param {RoomMatch} match
 */
function pastMatch(report, match) {
  const seat = seatOf(report, match);
  const loss = wasMissed(report, match) ? "missed" : "lost";
  const result = !match.winner ? "void" : match.winner === seat ? "won" : loss;
  return h(
    "li.room-line",
    { key: match.number },
    person(match.sides[rivalOf(seat)], report.room),
    h(
      "span.room-tag",
      { "data-tag": result },
      t(`rooms.result.${result}`),
      !match.counts && ` · ${t("rooms.friendly")}`,
    ),
  );
}

/** @param {RoomPlayer} player */
function opinions(player) {
  const { report } = player;
  const questions = QUESTIONS.map((name) =>
    choiceOf(
      { name, legend: t(`rooms.question.${name}`) },
      OPINIONS.map((opinion) => [opinion, t(`rooms.opinion.${opinion}`)]),
      player.said[name] ?? report[name] ?? "",
      (opinion) => player.say({ [name]: opinion }),
    ),
  );
  const note = t(report.fun && report.clear ? "rooms.opinions.thanks" : "rooms.opinions.about");
  return h(".room-card.room-questions", {}, questions, h("p.aside", { role: "status" }, note));
}
