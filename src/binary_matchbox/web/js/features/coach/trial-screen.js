// A position to solve, with the coach's words above it.

import { nameOfMove, whatHappened } from "../../board/narration.js";
import { boardView } from "../../board/view.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { soundSwitch, topBar } from "../../ui/chrome.js";
import { lineStepper } from "./line.js";
import { reasonInWords, reasonWithoutAnswer, shortfall } from "./wording.js";

/** @import { Hint } from "protocol" */
/** @import { Screen, View } from "../../types.js" */
/** @import { Trial } from "./trial.js" */

/**
 * @typedef {object} Setting
 * @property {string} title
 * @property {string} subtitle
 * @property {string} back
 * @property {string} intro
 * @property {string} [moral] shown with the answer
 * @property {View} onward
 * @property {View} [tool] in the top bar, once the answer is known
 * @property {View} [helper] the card of house rules, which takes the place of the sound's switch
 */

/**
 * @param {Trial} trial
 * @param {() => Setting} settingNow
 * @returns {Screen}
 */
export function trialScreen(trial, settingNow) {
  const { app, board, advice, seat } = trial;
  const { players } = board;
  const task = () => t(advice.is_for_the_match ? "hint.task_for_the_match" : "trial.task");
  const why = (/** @type {Hint} */ hint) =>
    (hint.is_best ? reasonInWords : reasonWithoutAnswer)(hint.reason, seat, players);

  /** @param {Hint} hint */
  function verdict(hint) {
    if (!hint.is_best) return shortfall(advice, hint)[0];
    return trial.gaveUp
      ? t("web.trial.answer", { move: nameOfMove(hint.line[0]) })
      : t("trial.right");
  }

  /** @param {Hint} hint */
  function lineButton(hint) {
    const body = () => [
      h("p", {}, why(hint), " ", !hint.is_best && shortfall(advice, hint).join(" ")),
      lineStepper(advice, hint, players),
    ];
    const open = () =>
      app.setDialog(() => ({ name: "see-how", title: t("line.see"), body: body() }));
    return button(".button", t("line.see"), open, { key: "line" });
  }

  function view() {
    const { title, subtitle, back, intro, moral, onward, tool, helper } = settingNow();
    const { tried } = trial;
    const isDone = !!tried?.is_best;
    const words = tried
      ? h("p", {}, h("b", {}, verdict(tried)), " ", why(tried))
      : [h("p", {}, intro), h("p.task", {}, task())];
    const again = button(".button.primary", t("trial.again"), () => trial.ask(), { key: "again" });
    const tools = [
      isDone ? tool : button(".quiet", t("trial.give_up"), () => trial.giveUp()),
      helper || soundSwitch(app),
    ];
    return h(
      ".stage.lesson.trial",
      {},
      topBar(app, [title, " ", h("small", {}, subtitle)], tools, back),
      h(
        "main",
        {},
        h(
          ".teacher",
          { role: "status", "data-done": isDone, "data-missed": !!tried && !isDone },
          words,
        ),
        boardView(board, {
          news: isDone ? moral : !tried && advice.frame.move && whatHappened(advice.frame, players),
          actions: tried && [lineButton(tried), isDone ? onward : again],
          reword: (prompt) =>
            prompt.code === "web.ask.special" && seat !== players.you
              ? { code: "web.ask.special_for", params: { seat: players.name(seat) } }
              : prompt,
        }),
      ),
    );
  }
  app.notices.announce(`${settingNow().intro} ${task()}`);
  return { title: () => settingNow().title, view, pressKey: (key) => board.pressKey(key) };
}
