// Where phrases are chosen and shown: at the table, in its menu, and in the panel at the end.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { closing } from "../../ui/asking.js";
import { iconButton, settingItem } from "../../ui/chrome.js";
import { SEATS } from "../../ui/players.js";

/** @import { Said } from "protocol" */
/** @import { Seat } from "../../types.js" */
/** @import { Phrases } from "./phrases.js" */

/** @type {Said["phrase"][]} */
const ALL = ["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];
/** @type {Said["phrase"][]} */
const AT_THE_END = ["good_game", "thanks"];

/** @param {Phrases} phrases */
export function phraseViews(phrases) {
  const { app, players } = phrases;
  const muting = () => settingItem(app, "muted", "phrase.mute");

  /** @param {Said["phrase"]} phrase */
  const choice = (phrase) =>
    button(
      ".button",
      t(`phrase.${phrase}`),
      closing(app, () => phrases.send(phrase)),
    );
  const choosing = () => ({
    name: "phrases",
    title: t("phrase.title"),
    body: [h(".buttons", {}, ALL.map(choice)), h(".menu-items", {}, muting())],
  });

  /** @param {Seat} seat */
  const line = (seat) => {
    const phrase = phrases.saidBy(seat);
    return phrase && h("span.phrase", {}, players.say("phrase.said", seat, { phrase }));
  };
  const parting = () =>
    h(
      ".parting",
      {},
      players.you && h(".buttons", {}, AT_THE_END.map(choice)),
      h("p", { role: "status" }, SEATS.map(line)),
    );

  return {
    muting,
    parting,
    tool: () =>
      players.you &&
      iconButton("speech", t("phrase.title"), () => app.setDialog(choosing), {
        "data-key": "phrases",
      }),
    /** @param {Seat} seat */
    bubble: (seat) => phrases.saidBy(seat) && h("span.phrase", {}, phrases.saidBy(seat)),
  };
}
