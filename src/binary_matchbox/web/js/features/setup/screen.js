// A new match: `#/new` against the computer, and `#/new/two` for two people at this device.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { page } from "../../ui/chrome.js";
import { choiceOf, form, nameField, submitButton } from "../../ui/forms.js";
import { portrait } from "../../ui/pictures.js";
import { Players, SEATS } from "../../ui/players.js";
import { chooseName, chosenNames } from "./choices.js";
import { leaderChoice, rulesChoice } from "./fields.js";
import { RulesPicker } from "./rules-picker.js";
import { LEVELS, SetupSession } from "./session.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path, signal }) {
  const setup = new SetupSession(app, await RulesPicker.open(app), path[0] !== "two", signal);
  const title = () => t(setup.level ? "web.new_match" : "web.two_players");

  function view() {
    const { level } = setup;
    const names = chosenNames(app);
    const players = Players.at({ names, level });
    /** @param {"A" | "B"} seat */
    const name = (seat) =>
      nameField(
        level ? t("web.option.name") : t("game.player", { letter: seat }),
        seat,
        names[seat],
        (text) => chooseName(app, seat, text),
      );
    const fields = form(
      ".setup",
      () => setup.start(),
      level ? rivalChoice(setup, level) : h(".pair", {}, SEATS.map(name)),
      rulesChoice(setup.picker),
      leaderChoice(app, { A: players.name("A"), B: players.name("B") }),
      level && name("A"),
      h(
        ".send",
        {},
        h(
          "p.problem",
          { role: "status" },
          setup.isRivalUnable && t("web.rival_unable", { seat: players.name("B") }),
        ),
        submitButton(
          level ? players.say("web.play_rival", "B") : t("web.play"),
          setup.starter.isBusy,
        ),
      ),
    );
    return page(app, { title: title() }, fields);
  }
  return { title, view };
}

/**
 * @param {SetupSession} setup
 * @param {import("protocol").Level} chosen
 */
function rivalChoice(setup, chosen) {
  /** @type {[import("protocol").Level, import("../../types.js").View][]} */
  const faces = LEVELS.map((level) => [level, [portrait(level), h("b", {}, t(`rival.${level}`))]]);
  const habit = t(chosen === "random" ? "web.level.random" : `rival.${chosen}.habit`);
  return h(
    "div",
    {},
    choiceOf({ name: "level", legend: t("web.level"), look: ".tiles" }, faces, chosen, (level) =>
      setup.chooseLevel(level),
    ),
    h("p.about-level", { "aria-live": "polite" }, h("b", {}, t(`rival.${chosen}`)), " ", habit),
  );
}
