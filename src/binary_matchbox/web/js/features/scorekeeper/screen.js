// The scorekeeper's screen: what is being entered, and the rounds so far.

import { linkToRules } from "../../api/links.js";
import { refusalOf } from "../../api/refusal.js";
import { keptSheet, scoreOf } from "../../api/sheet.js";
import { isTieBreak, latestNews, outcomeInWords } from "../../board/narration.js";
import { race, roundTitle, turnTitle } from "../../board/standing.js";
import { boardView } from "../../board/view.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { iconButton, settingItem, switches, topBar } from "../../ui/chrome.js";
import { choiceOf } from "../../ui/forms.js";
import { faceOf } from "../../ui/pictures.js";
import { SEATS } from "../../ui/players.js";
import { finalRows } from "./final-rows.js";
import { newSheet } from "./new-sheet.js";
import { roundsSoFar } from "./rounds.js";
import { ScoreSession } from "./session.js";

/** @import { Dialog, Opener } from "../../types.js" */

/** The board speaks to an onlooker here. Its "hand" is one of each card that could be played. @type {Record<string, string>} */
const TO_AN_ONLOOKER = {
  "web.ask.card": "scorekeeper.which_card",
  "web.ask.end": "scorekeeper.which_end",
  "web.ask.last": "scorekeeper.which_end",
  "web.ask.first": "scorekeeper.first_card",
  "web.ask.special": "scorekeeper.which_special",
  "web.ask.change": "web.ask.confirm",
  ...Object.fromEntries(
    ["delta", "sigma", "phi", "omega"].map((name) => [
      `web.ask.${name}`,
      "scorekeeper.which_cards",
    ]),
  ),
};

/** @type {Opener} */
export async function open(app, { path: [wish], signal }) {
  const warn = () => app.notices.show(t("offline.unsaved"), { isLasting: true });
  app.storage.addEventListener("unstored", warn, { signal, once: true });
  const sheet = keptSheet(app);
  if (!sheet || wish === "new") return newSheet(app);
  const score = await scoreOf(app, sheet).catch(refusalOf);
  if (score instanceof Error && score.isPassing) throw score;
  if (score instanceof Error) return newSheet(app, score.message);
  const session = new ScoreSession(app, sheet, score, signal);
  return {
    title: () => t("scorekeeper.title"),
    view: () => view(session),
    dialog: () => correction(session),
    pressKey: (key) => isCopying(session) && session.board.pressKey(key),
  };
}

/** @param {ScoreSession} session */
const isCopying = ({ way, score }) => way === "moves" && !!score.leader && !score.outcome;

/** @param {ScoreSession} session */
function view(session) {
  const { app, sheet, score, players, board } = session;
  const title = score.outcome
    ? t("scorekeeper.title")
    : isCopying(session)
      ? turnTitle(score, board.frame)
      : roundTitle(score);
  const tools = [
    iconButton("undo", t("scorekeeper.undo"), () => session.undo(), {
      "aria-disabled": !sheet.entries.length,
      "data-once": true,
    }),
    iconButton("redo", t("scorekeeper.redo"), () => session.redo(), {
      "aria-disabled": !sheet.undone?.length,
      "data-once": true,
    }),
    iconButton("menu", t("web.menu"), () => app.setDialog(() => menu(session)), {
      "data-key": "menu",
    }),
  ];
  const ways = choiceOf(
    { name: "way", legend: t("scorekeeper.way") },
    [
      ["rows", t("scorekeeper.by_rows")],
      ["moves", t("scorekeeper.by_moves")],
    ],
    session.way,
    (way) => (session.way = way),
  );
  return h(
    ".stage.scorekeeper",
    { "data-copying": isCopying(session) },
    topBar(app, title, tools),
    h("main", {}, race(players, score), !score.outcome && ways, pad(session)),
    h(
      "aside.side",
      { "aria-label": t("scorekeeper.rounds") },
      h("header", {}, h("h2", {}, t("scorekeeper.rounds"))),
      roundsSoFar(session),
    ),
  );
}

/** @param {ScoreSession} session */
function pad(session) {
  const { score, players, board } = session;
  const news =
    score.results.length && isTieBreak(score)
      ? `${session.news} ${t("result.extra_round")}`
      : session.news;
  if (score.outcome) {
    return h(
      ".pad.asking",
      {},
      h(".crest", players.marks(score.outcome.winner), faceOf(players, score.outcome.winner)),
      h("p.prompt", {}, outcomeInWords(score, players)),
      h("a.button.primary.large", { href: "#/score/new" }, t("scorekeeper.new")),
    );
  }
  if (isCopying(session)) {
    return boardView(board, {
      news: board.frame.move
        ? latestNews(board.previewed ? [board.frame] : score.frames, players)
        : news,
      reword: ({ code, params }) => ({
        code: TO_AN_ONLOOKER[code] ?? code,
        params: {
          special: board.choice?.special,
          ...params,
          seat: board.holder && players.name(board.holder),
        },
      }),
    });
  }
  const sending = { label: t("scorekeeper.add"), send: () => session.addRound() };
  const entering =
    session.way === "rows"
      ? finalRows(session, session.rows, (rows) => session.setRows(rows), sending)
      : whoGoesFirst(session);
  return h(".pad", {}, h("p.news", {}, news), entering);
}

/** @param {ScoreSession} session */
function whoGoesFirst(session) {
  const { players } = session;
  const buttons = SEATS.map((seat) =>
    button(
      ".button.large",
      h("span.name", {}, players.name(seat)),
      () => session.waiting || session.enter(`leads ${seat}`),
      players.marks(seat),
    ),
  );
  return h(".asking", {}, h("p.prompt", {}, t("scorekeeper.who_leads")), h(".pair", {}, buttons));
}

/**
 * @param {ScoreSession} session
 * @returns {Dialog | null}
 */
function correction(session) {
  if (!session.correction) return null;
  const { round, rows } = session.correction;
  const sending = {
    label: t("scorekeeper.save"),
    send: () => session.saveCorrection(),
    isBusy: session.waiting > 0,
  };
  const losesMoves = session.score.records.some(
    ({ first, last }) => first <= round && round <= last,
  );
  return {
    name: "correction",
    title: t("scorekeeper.correct", { round }),
    onClose: () => session.correct(null),
    body: [
      finalRows(session, rows, (rows) => session.correct({ number: round, rows }), sending),
      h(
        "p.aside",
        {},
        t("scorekeeper.others_stay"),
        " ",
        losesMoves && t("scorekeeper.loses_moves"),
      ),
    ],
  };
}

/**
 * @param {ScoreSession} session
 * @returns {Dialog}
 */
function menu(session) {
  const { app, score, players } = session;
  const resignations = SEATS.map((seat) =>
    button(".danger", players.say("web.resigns", seat), () => {
      app.setDialog(null);
      session.enter(`resign ${seat}`);
    }),
  );
  const items = h(
    ".menu-items",
    {},
    settingItem(app, "sound", "web.sound"),
    h("a", { href: "#/score/new" }, t("scorekeeper.new")),
    h("a", { href: linkToRules(score.rules, "#/score") }, t("web.rules.this_match")),
    !score.outcome && resignations,
  );
  return { name: "menu", title: t("web.menu"), body: [items, switches(app)] };
}
