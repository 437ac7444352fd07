// Makes the app out of the browser's own parts, and starts it.

import { deliver } from "./api/actions.js";
import { Outbox } from "./api/outbox.js";
import { Refusal, refusalOf } from "./api/refusal.js";
import { Seats } from "./api/seats.js";
import { createTransport } from "./api/transport.js";
import { Clock } from "./lib/clock.js";
import { Notices } from "./lib/notices.js";
import { Router } from "./lib/router.js";
import { Storage } from "./lib/storage.js";
import { guardAgainstDoubleTaps } from "./lib/taps.js";
import { loadScreen } from "./routes.js";
import { Shell } from "./shell.js";
import { applyTheme, isOn, loadLanguage } from "./ui/settings.js";

/** How often a tab looks for actions that another has left in the outbox. */
const ADOPTING_MS = 10_000;

const changed = () => shell.changed();
const clock = new Clock();
const notices = new Notices(changed);
const storage = new Storage(() => localStorage, history.state?.storage);
const tab = new Storage(() => sessionStorage, history.state?.tab);
const router = new Router(window, tab);

/** @type {import("./types.js").App} */
const app = {
  clock,
  notices,
  storage,
  tab,
  router,
  changed,
  transport: createTransport({ clock, notices, storage, changed }),
  seats: new Seats(storage),
  outbox: new Outbox(storage, (action) => deliver(app, action), changed),
  setDialog: (dialog) => shell.setDialog(dialog),
  cue(cue) {
    if (!isOn(app, "sound")) return;
    import("./lib/sound.js").then(({ play }) => play(cue)).catch(() => {}); // silence will do
  },
};
const shell = new Shell(app);

// Where storage is blocked, the tab's history still brings seats and moves through a reload.
const carryUnstored = () => router.carry({ storage: storage.unstored, tab: tab.unstored });
for (const type of ["unstored", "stored"]) {
  storage.addEventListener(type, carryUnstored);
  tab.addEventListener(type, carryUnstored);
}
router.addEventListener("arrive", carryUnstored);

router.addEventListener("arrive", () => {
  if (!tab.recall("room-player", "")) return;
  import("./features/rooms/escort.js").then(
    ({ escort }) => escort(app),
    () => {}, // the lobby still fetches its players
  );
});

addEventListener("storage", () => storage.dispatchEvent(new Event("elsewhere")));
addEventListener("hashchange", () => router.arrive());
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notices.show(event.reason.message);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyTheme(app));
guardAgainstDoubleTaps();
applyTheme(app);

loadScreen(app, router.route.name).catch(() => {}); // beside the catalogue; the shell reports a failure
loadLanguage(app).then(() => {
  app.outbox.onRefusal = (error) => notices.show(refusalOf(error).message, { isLasting: true });
  app.outbox.resume();
  clock.every(ADOPTING_MS, () => app.outbox.resume(), new AbortController().signal);
  router.arrive();
  if (app.transport.server) keepProfile(app.transport.server);
});

/**
 * The keeper comes after the first screen, and a newcomer does not load it at all.
 * @param {import("./api/http.js").Http} server
 */
async function keepProfile(server) {
  const nudge = (mustAsk = false) =>
    import("./features/profile/keeper.js").then(
      ({ keeperOf }) => keeperOf(app).nudge(mustAsk),
      () => {}, // play needs no profile
    );
  app.seats.onKept = nudge;
  document.addEventListener("visibilitychange", () => {
    if (app.seats.all().length) nudge(!document.hidden);
  });
  storage.addEventListener("settings", () => loadLanguage(app).then(() => applyTheme(app)));
  await loadScreen(app, router.route.name).catch(() => {});
  const isKnown = app.seats.all().length || storage.recall("profile-key", "");
  const answer = isKnown || (await server.attempt("api/v1/profile", { body: {} }));
  if (!`${answer}`.includes('"profile":null')) nudge();
}
