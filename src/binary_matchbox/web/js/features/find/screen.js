// Find a rival. Opening this screen joins the queue, but coming back to it does not.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { loadScreen } from "../../routes.js";
import { page, signpost } from "../../ui/chrome.js";
import { matchbox, portrait } from "../../ui/pictures.js";
import { isOn } from "../../ui/settings.js";
import { loadPurpose } from "../match/purposes.js";
import { ensureProfile } from "../profile/ensure.js";
import { chosenLevel, chosenNames } from "../setup/choices.js";
import { Starter } from "../setup/starter.js";
import { Search } from "./search.js";
import { serverForRatings } from "./server.js";

/** @import { Queue } from "protocol" */
/** @import { App } from "../../types.js" */

/** @type {import("../../types.js").Opener} */
export function open(app, { signal }) {
  const server = serverForRatings(app);
  if (!server) return;
  const search = new Search(app, server, signal, () => ensureProfile(app, signal));
  const starter = new Starter(app, signal);
  if (search.wasOn || !app.router.recall("visited", false)) search.start();
  app.router.remember("visited", true);
  // The time for a first move runs while the table loads, so that is fetched during the wait.
  Promise.allSettled([loadScreen(app, "friend"), loadPurpose({ kind: "queue" })]);

  const title = () => t("find.title");
  function view() {
    const { isOn: isLooking, queue, problem } = search;
    const heading = h("h2", {}, t(isLooking ? "find.looking" : "find.idle"));
    return page(
      app,
      { title: title() },
      h(
        ".column.find",
        { "data-looking": isLooking },
        matchbox("?????", heading, queue && h("p", {}, terms(queue))),
        h("p.problem", { role: "alert" }, problem),
        h("p.lead", { role: "status" }, queue && headcount(queue)),
        queue?.others === 0 && computerOffer(app, starter, queue),
        isLooking && h("p.aside", {}, t(isOn(app, "sound") ? "find.told" : "find.told.silent")),
        isLooking
          ? button(".button", t("find.stop"), () => search.stop())
          : button(".button.primary.large", title(), () => search.start()),
        signpost("#/leaderboard", "leaderboard.title"),
      ),
    );
  }
  return { title, view };
}

/** @param {Queue} queue */
const terms = ({ clock }) =>
  t("find.terms", { minutes: clock.initial / 60, seconds: clock.increment });

/** @param {Queue} queue */
function headcount({ others, playing }) {
  const looking = others ? t("find.others", { count: others }) : t("find.alone");
  return playing ? `${looking} ${t("find.playing", { count: playing })}` : looking;
}

/** @type {(app: App, starter: Starter, queue: Queue) => import("../../types.js").View} */
function computerOffer(app, starter, { rules }) {
  const level = chosenLevel(app);
  const setup = { level, rules, names: chosenNames(app) };
  const words = [
    t("find.computer", { seat: t(`rival.${level}`) }),
    h("small", {}, t("find.computer.about")),
  ];
  return button(
    ".button.computer",
    [portrait(level), h("span", {}, words)],
    () => starter.start(setup, { kind: "waiting" }),
    { "data-busy": starter.isBusy },
  );
}
