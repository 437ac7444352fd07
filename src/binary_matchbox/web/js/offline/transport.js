// The client's one way to the game, with no server. The build puts this in place of ../transport.js.

import { wait } from "../dom.js";
import { language } from "../words.js";
import "./downloads.js";
import { edition } from "./edition.js";
import { call, refusal, startEngine } from "./engine.js";
import { FORMAT, inTurn, read, write } from "./storage.js";

/** @import { Report, Saved, SavedWithReport, Teaching } from "protocol" */

export { Refusal } from "../refusal.js";

const RETRY_MS = 1000;

/** @type {Teaching | undefined} */
let teaching;
/** A match asks for its report every few seconds, and mostly nothing has changed. */
let latest = /** @type {{saved: string, report: Report} | null} */ (null);

/** Nobody else can reach this browser's matches, so a seat's token is only its letter. */
const SEATS = { A: "A", B: "B" };

/** @type {typeof import("../transport.js").transport} */
export const transport = {
  friendLink: edition.friendLink,
  readyKits: edition.folders.kits,

  async catalogue() {
    for (;;) {
      try {
        const words = await (
          await fetch(`${edition.folders.game}locale/${language()}.json`)
        ).json();
        setTimeout(startEngine); // not before, so that the first screen has the network to itself
        return words;
      } catch {
        await wait(RETRY_MS);
      }
    }
  },

  levels: (rules) => call("levels", { rules }),

  start: (setup) =>
    inTurn(async () => {
      const id = randomHex(6);
      /** @type {Saved} */
      const match = await call("start", { setup, seed: randomHex(32) });
      await write({ id, ...match });
      return { id, tokens: setup.level ? { A: SEATS.A } : SEATS };
    }),

  async report(id, seat) {
    const saved = await savedMatch(id, seat);
    if (latest?.saved !== saved || latest.report.seat !== seat) {
      latest = { saved, report: await call("report", { saved, seat }) };
    }
    return latest.report;
  },

  command: (id, seat, command, version) =>
    inTurn(async () => {
      const saved = await savedMatch(id, seat);
      /** @type {SavedWithReport} */
      const after = await call("command", { saved, seat, command, version });
      if (!(await write({ id, ...after }, version))) throw refusal("table.stale");
      latest = after;
      return after.report;
    }),

  record: async (id, seat) => call("record", { saved: await savedMatch(id, seat), seat }),

  async summaries(tickets) {
    const found = await Promise.all(tickets.map(({ id }) => read(id)));
    return found
      .flatMap((kept) => (kept && kept.format <= FORMAT ? [kept] : []))
      .sort((a, b) => b.playedAt - a.playedAt)
      .map(({ id, summary }) => ({ id, ...summary }));
  },

  replay: async (record) => call("replays", [...new Uint8Array(await record.arrayBuffer())]),

  teaching: async () => (teaching ??= /** @type {Teaching} */ (await call("teaching"))),

  ask: call,
};

/**
 * @param {string} id
 * @param {string} seat
 */
async function savedMatch(id, seat) {
  const kept = id ? await read(id) : undefined;
  if (kept && kept.format > FORMAT) throw refusal("save.newer");
  const isPerson = seat === SEATS.A || (seat === SEATS.B && !kept?.summary.level);
  if (!kept || !isPerson) throw refusal("travel.no_match");
  return kept.saved;
}

/** @param {number} bytes */
function randomHex(bytes) {
  const random = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
