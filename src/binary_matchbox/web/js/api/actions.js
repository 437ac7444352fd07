// What can wait in the outbox, and how each is delivered.

import { Refusal, refusalOf } from "./refusal.js";
import { changeSheet } from "./sheet.js";
import { isOver } from "./single-round.js";

/** @import { App } from "../types.js" */
/** @import { Pending } from "./outbox.js" */
/** @import { SheetChange } from "./sheet.js" */

/**
 * @typedef {{kind: "command", id: string, token: string, command: string, version: number}} Command
 * @typedef {{kind: "join", id: string, name: string}} Join
 * @typedef {{kind: "withdraw" | "rematch", id: string, token: string}} Request
 * @typedef {Command | Join | Request | SheetChange} Action
 */

const RETRY_MS = 3000;

/**
 * @param {App} app
 * @param {Pending} action
 * @returns {Promise<unknown>}
 */
export async function deliver(app, action) {
  const { transport, seats, clock } = app;
  /** @type {(body: object, token?: string) => ReturnType<import("./http.js").Http["json"]> | undefined} */
  const post = (body, token) =>
    transport.server?.json(`matches/${action.id}/${action.kind}`, { body, token, kind: "action" });
  switch (action.kind) {
    case "command":
      return command(app, action);
    case "join": {
      // If the answer is lost, asking again with the same key gets the same seat.
      const { id, tokens } = await patiently(app, async () =>
        post({ name: action.name, key: action.key }),
      );
      return seats.keep({ id, tokens, seat: "B", roundsRead: 0 });
    }
    case "withdraw":
      await post({}, action.token)?.catch((error) => {
        // That is what a repeat is told, once the invitation has gone.
        if (refusalOf(error).code !== "server.no_seat") throw error;
      });
      return seats.note(action.id, { isWithdrawn: true });
    case "rematch":
      return post({ date: clock.today() }, action.token);
    case "score":
      return patiently(app, () => changeSheet(app, action));
  }
}

/**
 * For what would be lost if it were dropped, such as a seat: a passing refusal is waited out.
 * @template T
 * @param {App} app
 * @param {() => Promise<T>} attempt
 */
async function patiently({ notices, clock }, attempt) {
  for (;;) {
    const answer = await attempt().catch(refusalOf);
    if (!(answer instanceof Refusal)) return answer;
    if (!answer.isPassing) throw answer;
    notices.setTrouble(answer.message);
    await clock.sleep(RETRY_MS);
    notices.setTrouble("");
  }
}

/**
 * @param {App} app
 * @param {Command} action
 * @returns {Promise<import("protocol").Report>}
 */
async function command(app, action) {
  const { id, token } = action;
  try {
    return await app.transport.command(id, token, action.command, action.version);
  } catch (error) {
    if (refusalOf(error).code !== "table.stale") throw error;
    // Either this very command is in already, or it crossed with another. Resigning still stands.
    const report = await app.transport.report(id, token);
    const isStillMeant = action.command === "resign" && !isOver(report);
    return isStillMeant ? command(app, { ...action, version: report.version }) : report;
  }
}
