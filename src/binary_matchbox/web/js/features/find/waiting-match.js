// A match against the computer, during which the search for a rival goes on.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { loadOnlineWords } from "../../ui/settings.js";
import { ensureProfile } from "../profile/ensure.js";
import { Search } from "./search.js";

/** @type {import("../match/purposes.js").Attend} */
export async function attend({ app, report, signal }, starter) {
  const { server } = app.transport;
  if (!server || !app.transport.offersRatings) return {};
  const search = new Search(app, server, signal, () => ensureProfile(app, signal));
  await loadOnlineWords(app);
  if (search.wasOn) search.start();

  const banner = () =>
    h(
      "p.notice.calm",
      {},
      h("span", {}, search.problem || t(search.isOn ? "find.meanwhile" : "find.idle")),
      search.isOn
        ? button(".button", t("find.stop"), () => search.stop())
        : button(".button", t("find.title"), () => search.start()),
    );
  const { level, rules, names } = report;
  const again = () => starter.start({ level, rules, names }, { kind: "waiting" });
  const sequel = () => ({
    part: search.isOn && h("p.awaited", {}, t("find.looking")),
    actions: button(".button.primary.wide", t("web.rematch"), again, {
      autofocus: true,
      "data-busy": starter.isBusy,
    }),
  });
  return { banner, sequel };
}
