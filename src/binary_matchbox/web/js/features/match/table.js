// The screen of a match in play. Those between two devices add to it, in `friends/`.

import { isOver } from "../../api/single-round.js";
import { latestNews, outcomeInWords } from "../../board/narration.js";
import { race, turnTitle } from "../../board/standing.js";
import { boardView } from "../../board/view.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { iconButton, soundSwitch, topBar } from "../../ui/chrome.js";
import { helperButton } from "../../ui/helper-card.js";
import { card } from "../../ui/pictures.js";
import { menu } from "./menu.js";
import { readingDialog } from "./reading-dialog.js";
import { callingOff, ending, roundResult } from "./results.js";

/** @import { Surroundings } from "../../board/view.js" */
/** @import { Screen, Seat, View } from "../../types.js" */
/** @import { MatchSession } from "./session.js" */

/**
 * What differs between kinds of match.
 * @typedef {object} Extras
 * @property {() => View} rematch
 * @property {() => import("./purposes.js").Sequel} [sequel] in its place
 * @property {() => import("../../types.js").Dialog} [result] in place of the whole panel
 * @property {() => string | undefined} [ruling] in place of how the match ended
 * @property {() => View} [tool] in the top bar
 * @property {() => View} [menuItems]
 * @property {string} [back] where the top bar's arrow leads
 * @property {() => View} [parting] in the panel at the end, under the sequel's part
 * @property {(seat: Seat) => View} [badge]
 * @property {(seat: Seat) => View} [timer]
 * @property {() => View} [line] above the board
 * @property {() => View} [news] in place of the latest move
 * @property {() => View} [onward] in place of "Next round"
 * @property {() => Surroundings | null} [interlude] in place of saying whose move it is
 * @property {(seat: Seat) => string | undefined} [waitingFor] the code of what to say meanwhile
 */

/**
 * @param {MatchSession} match
 * @param {Extras} extras
 * @returns {Screen}
 */
export function table(match, extras) {
  const { app, board, players } = match;

  function view() {
    const { shown } = match;
    const frames = board.previewed ? [...shown.frames, board.frame] : shown.frames;
    const tools = [
      extras.tool?.(),
      soundSwitch(app),
      helperButton(app, shown.rules),
      iconButton("menu", t("web.menu"), () => app.setDialog(() => menu(match, extras)), {
        "data-key": "menu",
      }),
    ];
    const news = extras.news?.() ?? latestNews(frames, players);
    return h(
      ".stage.match",
      {
        "data-pausing": match.pace.pauses > 0,
        "data-watching": !match.seated.length,
        onPointerDown: () => match.pace.hurry(),
      },
      topBar(app, turnTitle(shown, board.frame), tools, extras.back),
      h(
        "main",
        {},
        race(players, { ...shown, totals: match.reading.totals }),
        extras.line?.(),
        boardView(board, {
          news,
          badge: extras.badge,
          timer: extras.timer,
          ...meanwhile(match, extras),
        }),
      ),
    );
  }

  return {
    view,
    title: () => `${players.name("A")} · ${players.name("B")}`,
    dialog() {
      const { question } = match.reading;
      if (question) return readingDialog(match.reading, question);
      if (!match.showsResult) return null;
      if (extras.result) return extras.result();
      const { outcome, status } = match.shown;
      if (!outcome && status !== "called_off") return roundResult(match, extras.onward?.());
      const sequel = extras.sequel?.() ?? { actions: extras.rematch() };
      const own = { title: extras.ruling?.(), ...sequel };
      if (!outcome) return callingOff(match, own);
      return ending(match, { ...own, part: [own.part, extras.parting?.()] });
    },
    pressKey(key) {
      match.pace.hurry();
      return board.pressKey(key);
    },
  };
}

/**
 * What is said and offered while there is no move to choose.
 * @param {MatchSession} match
 * @param {Extras} extras
 * @returns {Surroundings}
 */
function meanwhile(match, { waitingFor, onward, interlude, ruling }) {
  const { report, shown, players, board } = match;
  const mover = board.frame.to_move;
  if (match.isSending) return { prompt: "", actions: null, news: sending(match) };
  if ((match.isBusy && board.frame.phase === "over") || match.reading.holdsResult)
    return { prompt: t("web.round_over") };
  if (match.isBusy) {
    return {
      prompt:
        mover && mover !== board.holder && !match.isSameDevice
          ? players.say("online.thinking", mover)
          : "",
    };
  }
  if (isOver(shown)) {
    const actions = button(".button.primary", t("web.see_result"), () => match.openResult(), {
      key: "result",
    });
    return {
      prompt: shown.single_round
        ? t("web.round_over")
        : (ruling?.() ?? outcomeInWords(shown, players)),
      actions,
    };
  }
  const watching = !match.seated.length && h("p.aside", {}, t("online.watching"));
  const instead = interlude?.();
  if (instead) return instead;
  if (!report.to_move) {
    const next = button(".button.primary", t("web.next_round"), () => match.goOn(), {
      key: "next",
    });
    return { prompt: t("web.round_over"), actions: onward?.() ?? (watching || next) };
  }
  if (match.isSameDevice) return handOver(match, report.to_move);
  return {
    prompt: players.say(waitingFor?.(report.to_move) ?? "web.to_move", report.to_move),
    actions: watching,
  };
}

/** It fades in, so that a quick answer never shows it. @param {MatchSession} match */
function sending({ app }) {
  return h("span.sending", {}, t(app.transport.server ? "web.sending" : "offline.wait"));
}

/**
 * @param {MatchSession} match
 * @param {Seat} seat
 */
function handOver(match, seat) {
  const { players } = match;
  const label = [card("?"), card("?"), h("span", {}, players.say("web.reveal", seat))];
  const attributes = { key: "cover", "aria-disabled": match.canUncover ? null : true };
  return {
    prompt: players.say("web.hand_over", seat),
    actions: button(".cover", label, () => match.uncover(), attributes),
  };
}
