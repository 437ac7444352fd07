// Exporting and importing, as the page offers them, and the matches that came from elsewhere.

import { refusalOf } from "../../api/refusal.js";
import { viewer } from "../../board/viewer.js";
import { download } from "../../lib/download.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { folded } from "../../ui/chrome.js";
import { Players } from "../../ui/players.js";
import { applyTheme, loadLanguage } from "../../ui/settings.js";
import { dayInWords } from "./chart.js";
import { carried, gather } from "./exporting.js";
import { readFile, writeFile } from "./file.js";
import { bringIn } from "./importing.js";

/** @import { App } from "../../types.js" */
/** @import { Packed } from "./file.js" */

export class Backup {
  /** @type {"export" | "import" | null} */
  doing = null;
  /** What came of it, in the language of the moment. @type {() => string} */
  news = () => "";
  problem = "";

  /**
   * @param {App} app
   * @param {() => unknown} onImported
   */
  constructor(app, onImported) {
    this.app = app;
    this.onImported = onImported;
  }

  save() {
    return this.#run("export", async () => {
      const [contents, today] = [await gather(this.app), this.app.clock.today()];
      download(writeFile(contents, today), `binary-matchbox-${today}.json`);
      const count = contents.matches.length;
      this.news = () => t("backup.exported", { count });
    });
  }

  /** @param {Blob} file */
  load(file) {
    return this.#run("import", async () => {
      const outcome = await bringIn(this.app, await readFile(file));
      this.news = () => importInWords(outcome);
      applyTheme(this.app);
      await loadLanguage(this.app);
      this.onImported();
    });
  }

  /** @type {(doing: "export" | "import", task: () => Promise<void>) => Promise<void>} */
  async #run(doing, task) {
    if (this.doing) return;
    [this.doing, this.news, this.problem] = [doing, () => "", ""];
    this.app.changed();
    try {
      await task();
    } catch (error) {
      const { message } = refusalOf(error);
      this.problem = doing === "import" ? `${t("backup.refused")} ${message}` : message;
    } finally {
      this.doing = null;
      this.app.changed();
    }
  }
}

/** @param {Awaited<ReturnType<typeof bringIn>>} outcome */
function importInWords({ hasChanged, added, carried, left, isSheetLeft }) {
  const words = [
    t(hasChanged || left || isSheetLeft ? "backup.imported" : "backup.imported.nothing"),
    added && t("backup.imported.matches", { count: added }),
    carried && t("backup.imported.carried", { count: carried }),
    left && t("backup.imported.left", { count: left }),
    isSheetLeft && t("backup.imported.sheet"),
  ];
  return words.filter(Boolean).join(" ");
}

/** @param {Backup} backup */
export function backupView(backup) {
  const { app, doing } = backup;
  /** @param {import("../../ui/forms.js").InputEvent} event */
  const onChange = async ({ currentTarget }) => {
    const file = currentTarget.files?.[0];
    if (file) await backup.load(file);
    currentTarget.value = ""; // so that the same file can be chosen again
  };
  const matches = carried(app);
  return h(
    "section.backup",
    {},
    h("h2", {}, t("backup.title")),
    h("p", {}, t("backup.about")),
    h(
      ".buttons",
      {},
      button(".button", t("backup.export"), () => backup.save(), {
        "data-busy": doing === "export",
      }),
      h(
        "label.button",
        { "data-busy": doing === "import" },
        t("backup.import"),
        h("input.unseen", { type: "file", accept: ".json,application/json", onChange }),
      ),
    ),
    h("p.outcome", { role: "status" }, backup.news()),
    h("p.problem", { role: "alert" }, backup.problem),
    h("p.warning", {}, t("backup.keys")),
    matches.length > 0 &&
      folded(
        app,
        "carried",
        t("backup.carried", { count: matches.length }),
        h("p.aside", {}, t("backup.carried.about")),
        h(".menu-items", {}, matches.map(carriedItem)),
      ),
  );
}

/**
 * @param {Packed} match
 * @param {number} index
 */
function carriedItem({ ticket, about, record }, index) {
  if (!about || !record) return h("p.aside", {}, t("backup.carried.unknown"));
  const players = Players.at(about, ticket.seat);
  const sides = [players.near, players.far].map(
    (seat) => `${players.name(seat)} ${about.totals[seat]}`,
  );
  return h(
    "a",
    { href: `#/progress/match/${index}` },
    h("span.name", {}, sides.join(" · ")),
    about.date && h("small", {}, dayInWords(about.date, true)),
  );
}

/**
 * @param {App} app
 * @param {number} index
 */
export async function openCarried(app, index) {
  const { ticket, about, record } = carried(app)[index] ?? {};
  if (!about || !record) return void app.router.replace("#/progress");
  const replay = await app.transport.replay(new Blob([record]));
  return viewer(app, replay, Players.at(about, ticket.seat), { back: "#/progress" });
}
