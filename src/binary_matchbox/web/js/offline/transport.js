// The client's one way to the game, with no server. The build puts this in place of `api/transport.js`.

import { Refusal } from "../api/refusal.js";
import { randomHex } from "../lib/random.js";
import { t } from "../lib/words.js";
import "./downloads.js";
import { edition } from "./edition.js";
import { call, startEngine } from "./engine.js";
import { engineIsReady, setStatus, status, statusEvents, statusToShow } from "./status.js";
import { FORMAT, inTurn, read, write, writeAll } from "./storage.js";

/** @import { Report, Saved, SavedWithReport } from "protocol" */

const RETRY_MS = 1000;

/** Nobody else can reach this browser's matches, so a seat's token is only its letter. */
const SEATS = { A: "A", B: "B" };

/** @type {typeof import("../api/transport.js").createTransport} */
export function createTransport(app) {
  showStatus(app);

  /** One of the site's own files, however long it takes to come. @param {string} path */
  async function file(path) {
    for (;;) {
      try {
        return await (await fetch(edition.folders.game + path)).json();
      } catch {
        await app.clock.sleep(RETRY_MS);
      }
    }
  }

  /** @type {Promise<Record<string, Record<string, never>>> | undefined} */
  let readyAnswers;
  /** The build has answered the commonest of these, so that lessons and forms need no engine. @param {string} name */
  const about = (name) => async (/** @type {string} */ rules) => {
    readyAnswers ??= file("answers.json");
    return (await readyAnswers)[name][rules] ?? call(name, { rules });
  };

  return {
    server: null,
    saves: {
      read: async (id) => (await read(id))?.saved,
      open: (saved) => call("report", { saved, seat: SEATS.A }),
      writeAll: (matches) => inTurn(() => writeAll(matches)),
    },
    friendLink: edition.friendLink,
    offersRatings: false,
    readyKits: edition.folders.kits,
    status: statusToShow,
    rules: about("rules"),
    teaching: about("teaching"),
    journey: () => about("journey")(""),
    levels: (rules) => call("levels", { rules }),
    ask: call,
    warmUp: startEngine,
    catalogue: (language) => file(`locale/${language}.json`),

    start: (setup, signal) =>
      inTurn(async () => {
        const id = randomHex(6);
        /** @type {Saved} */
        const match = await call("start", { setup, seed: randomHex(32) });
        if (!signal.aborted) await write({ id, ...match, shown: await reportsOn(match) });
        return { id, tokens: match.summary.level ? { A: SEATS.A } : SEATS };
      }),

    async report(id, seat) {
      const { saved, shown } = await keptMatch(id, seat);
      const known = shown?.build === edition.folders.game && shown.reports[seat];
      return known || call("report", { saved, seat });
    },

    async command(id, seat, command, version) {
      startEngine();
      await engineIsReady(); // a move that was made early outlasts a failed start
      return inTurn(async () => {
        const { saved } = await keptMatch(id, seat);
        /** @type {SavedWithReport} */
        const after = await call("command", { saved, seat, command, version });
        const shown = await reportsOn(after, after.report);
        if (!(await write({ id, ...after, shown }, version))) throw Refusal.of("table.stale");
        return after.report;
      });
    },

    record: async (id, seat) => call("record", { saved: (await keptMatch(id, seat)).saved, seat }),

    async summaries(tickets) {
      const found = await Promise.all(tickets.map(({ id }) => read(id)));
      return found
        .flatMap((kept) => (kept && kept.format <= FORMAT ? [kept] : []))
        .sort((a, b) => b.playedAt - a.playedAt)
        .map(({ id, summary }) => ({ id, ...summary }));
    },

    replay: async (record) => call("replays", [...new Uint8Array(await record.arrayBuffer())]),
  };
}

/**
 * Each person's report is stored with the match, which can then be drawn before the engine is up.
 * @param {Saved} match
 * @param {Report} [known]
 */
async function reportsOn({ saved, summary }, known) {
  /** @type {Record<string, Report>} */
  const reports = {};
  for (const seat of summary.level ? [SEATS.A] : Object.values(SEATS)) {
    reports[seat] = known?.seat === seat ? known : await call("report", { saved, seat });
  }
  return { build: edition.folders.game, reports };
}

/**
 * @param {string} id
 * @param {string} seat
 */
async function keptMatch(id, seat) {
  const kept = id ? await read(id) : undefined;
  if (kept && kept.format > FORMAT) throw Refusal.of("save.newer");
  const isPerson = seat === SEATS.A || (seat === SEATS.B && !kept?.summary.level);
  if (!kept || !isPerson) throw Refusal.of("travel.no_match");
  return kept;
}

/** @param {Parameters<typeof createTransport>[0]} app */
function showStatus({ storage, notices, changed }) {
  storage.addEventListener("unstored", () => setStatus({ isUnsaved: true }));
  let hasWarned = false;
  statusEvents.addEventListener("change", () => {
    const percent = Math.floor(100 * status.studied);
    notices.setTrouble(percent < 100 ? t("server.studying", { percent }) : "");
    // Not while the engine is loading, since the catalogue may not be here either.
    if (status.isUnsaved && !hasWarned && status.engine !== "loading") {
      hasWarned = true;
      notices.show(t("offline.unsaved"), { isLasting: true });
    }
    changed();
  });
}
