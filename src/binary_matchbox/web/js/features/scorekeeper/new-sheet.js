// The form that starts a score sheet.

import { keptSheet } from "../../api/sheet.js";
import { h } from "../../lib/html.js";
import { randomHex } from "../../lib/random.js";
import { t } from "../../lib/words.js";
import { page, signpost } from "../../ui/chrome.js";
import { form, nameField, submitButton } from "../../ui/forms.js";
import { SEATS } from "../../ui/players.js";
import { rulesChoice } from "../setup/fields.js";
import { RulesPicker } from "../setup/rules-picker.js";

/** @import { App, Screen } from "../../types.js" */

/**
 * @param {App} app
 * @param {string} [problem] with the sheet that was kept
 * @returns {Promise<Screen>}
 */
export async function newSheet(app, problem) {
  const { storage, router, clock } = app;
  const picker = await RulesPicker.open(app, "sheet-rules");
  const names = () => storage.recall("sheet-names", { A: "", B: "" });

  function begin() {
    storage.remember("sheet", {
      key: randomHex(8),
      rules: picker.text,
      names: names(),
      date: clock.today(),
      entries: [],
    });
    storage.remember("sheet-rows", null);
    storage.remember("sheet-aside", []);
    router.replace("#/score");
  }

  const title = () => t("scorekeeper.title");
  function view() {
    const nameFields = SEATS.map((seat) =>
      nameField(t("game.player", { letter: seat }), seat, names()[seat], (name) => {
        storage.remember("sheet-names", { ...names(), [seat]: name });
        app.changed();
      }),
    );
    const goBack = h("a", { href: "#/score" }, t("scorekeeper.go_back"));
    const fields = form(
      ".setup.new-sheet",
      begin,
      h("p.lead", {}, t("scorekeeper.about")),
      problem && h("p.problem", {}, problem),
      !!keptSheet(app)?.entries?.length &&
        !problem &&
        h("p.warning", {}, t("scorekeeper.replaces"), " ", goBack),
      h(".pair", {}, nameFields),
      rulesChoice(picker),
      h(".send", {}, submitButton(t("scorekeeper.start"))),
      signpost("#/print", "print.invitation"),
    );
    return page(app, { title: title() }, fields);
  }
  return { title, view };
}
