// Exchanges seats and progress with the profile. Both sides only ever gain by it.

import { refusalOf } from "../../api/refusal.js";
import { partsIn } from "../progress/exporting.js";
import { isPacked, soundParts } from "../progress/file.js";
import { bringIn } from "../progress/importing.js";
import { mark, marksOf } from "./identity.js";

/** @import { HeldProgress, HeldSeat, HeldSeats, Profile } from "protocol" */
/** @import { Ticket } from "../../api/seats.js" */
/** @import { App } from "../../types.js" */
/** @import { Ask } from "./identity.js" */

// The server's limits.
const MOST_SEATS = 500;
const SEATS_AT_ONCE = 100;
const LONGEST_NOTES = 1000;
const LONGEST_PROGRESS = 600_000;

/** These are merged at every exchange. The rest are choices, which a device takes only once. */
const EARNED = ["progress", "journey", "daily", "puzzles", "lessons", "best"];
/** In the order in which they are left out, if there is no room. */
const BULKY = ["sheet", "progress"];

/** @param {App} app */
export function hasChanges(app) {
  return unsent(app).length > 0 || digest(progressText(app)) !== marksOf(app).progressSent;
}

/**
 * Says whether the profile's settings were taken too.
 * @param {App} app
 * @param {Ask} ask
 * @param {Profile} profile
 */
export async function exchange(app, ask, profile) {
  if (marksOf(app).id !== profile.id) app.storage.remember("profile", { id: profile.id });
  await exchangeSeats(app, ask, profile);
  const isFirst = !marksOf(app).progressStamp;
  return (await exchangeProgress(app, ask, profile.progress_stamp)) && isFirst;
}

/** The parts that are too large to travel. @param {App} app */
export function partsLeftOut(app) {
  const sent = JSON.parse(progressText(app));
  return Object.keys(partsIn(app.storage)).filter((key) => !(key in sent));
}

/** @type {(app: App, ask: Ask, profile: Profile) => Promise<void>} */
async function exchangeSeats(app, ask, profile) {
  /** @param {HeldSeat[]} seats */
  async function send(seats) {
    /** @type {HeldSeats} */
    const held = await ask("profile/seats", { seats, known: marksOf(app).seatsStamp });
    mark(app, { sent: { ...marksOf(app).sent, ...digestsOf(seats) } });
    if (held.seats) takeSeats(app, held.seats);
    mark(app, { seatsStamp: held.stamp });
  }
  if (profile.seats_stamp !== marksOf(app).seatsStamp) await send([]);
  for (let batch = 0; batch < MOST_SEATS / SEATS_AT_ONCE && unsent(app).length; batch++) {
    await send(unsent(app).slice(-SEATS_AT_ONCE)); // the latest go last, and so end up in front
  }
}

/**
 * What this device knows of a match stands, and the profile fills in the rest.
 * @param {App} app
 * @param {HeldSeat[]} held
 */
function takeSeats(app, held) {
  const { seats, storage, router } = app;
  const before = seats.all();
  const tickets = new Map(before.map((ticket) => [ticket.id, ticket]));
  const waiting = new Set(unsent(app).map(({ id }) => id));
  // A profile that has room and lacks a ticket was restored from a backup, and is sent it again.
  const sent = held.length < MOST_SEATS ? {} : marksOf(app).sent;
  for (const theirs of held.map(unpacked)) {
    const mine = tickets.get(theirs.id);
    const tokens = { ...theirs.tokens, ...mine?.tokens };
    const both = { ...theirs, ...mine, tokens };
    if (theirs.roundsRead) both.roundsRead = Math.max(theirs.roundsRead, mine?.roundsRead ?? 0);
    tickets.set(both.id, both);
    const hasAll = Object.keys(tokens).every((seat) => seat in theirs.tokens);
    Object.assign(sent, digestsOf([packed(hasAll && !waiting.has(both.id) ? both : theirs)]));
  }
  mark(app, { sent });
  const after = [...tickets.values()];
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  seats.replace(after);
  storage.dispatchEvent(new Event("elsewhere"));
  // The player may be looking on at their own match, for want of its token.
  const { name, path } = router.route;
  if (name === "friend" && after.slice(before.length).some(({ id }) => id === path[0])) {
    router.arrive();
  }
}

/**
 * Says whether anything came.
 * @type {(app: App, ask: Ask, stamp: string) => Promise<boolean>}
 */
async function exchangeProgress(app, ask, stamp) {
  const { progressStamp } = marksOf(app);
  let hasGained = false;
  if (stamp !== progressStamp) {
    /** @type {HeldProgress} */
    const held = await ask("profile/progress");
    hasGained = await takeProgress(app, held.progress, !progressStamp);
    mark(app, { progressStamp: held.stamp });
    // Whatever the profile lacks is sent, but a difference in choices alone is no reason to.
    const mine = progressText(app);
    const isComplete = progressStamp && earnedIn(mine) === earnedIn(held.progress);
    if (!isComplete) mark(app, { progressSent: digest(held.progress) });
  }
  const [progress, marks] = [progressText(app), marksOf(app)];
  if (digest(progress) === marks.progressSent) return hasGained;
  const answer = await ask("profile/progress", { progress, replaces: marks.progressStamp }).catch(
    refusalOf,
  );
  if (answer.code === "profile.stale") return (await exchangeProgress(app, ask, "")) || hasGained;
  if (answer instanceof Error) throw answer;
  mark(app, { progressStamp: answer.stamp, progressSent: digest(progress) });
  return hasGained;
}

/**
 * Damaged progress is passed over, and so replaced. That of a later version is not.
 * @type {(app: App, text: string, withChoices: boolean) => Promise<boolean>}
 */
async function takeProgress(app, text, withChoices) {
  const wanted = Object.entries(parsed(text)).filter(
    ([key]) => withChoices || EARNED.includes(key),
  );
  try {
    const kept = soundParts(Object.fromEntries(wanted));
    const { hasChanged } = await bringIn(app, { kept, matches: [] });
    if (hasChanged) app.storage.dispatchEvent(new Event("elsewhere"));
    app.changed();
    return hasChanged;
  } catch (error) {
    if (refusalOf(error).code !== "backup.damaged") throw error;
    return false;
  }
}

/** @param {App} app */
function progressText({ storage }) {
  const parts = partsIn(storage);
  for (const key of BULKY) if (JSON.stringify(parts).length > LONGEST_PROGRESS) delete parts[key];
  return JSON.stringify(parts);
}

/** Two devices may hold the same things in another order, which sorting the letters hides. @param {string} text */
function earnedIn(text) {
  const parts = parsed(text);
  return [...JSON.stringify(EARNED.map((key) => parts[key]))].sort().join("");
}

/** From the latest. @param {App} app */
function unsent(app) {
  const { sent } = marksOf(app);
  const sound = app.seats.all().filter((ticket) => isPacked({ ticket }));
  const seats = sound.slice(0, MOST_SEATS).map(packed);
  return seats.filter((seat) => sent[seat.id] !== digest(JSON.stringify(seat)));
}

/** @type {(ticket: Ticket) => HeldSeat} */
function packed({ id, tokens, rowsRead: _, ...rest }) {
  const notes = JSON.stringify(rest);
  return { id, tokens, notes: notes.length > LONGEST_NOTES ? "" : notes };
}

/** @type {(seat: HeldSeat) => Ticket} */
function unpacked({ id, tokens, notes = "" }) {
  const ticket = { ...parsed(notes), id, tokens };
  return isPacked({ ticket }) ? ticket : { id, tokens };
}

/** @type {(text: string) => Record<string, unknown>} */
function parsed(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** @type {(seats: HeldSeat[]) => Record<string, string>} */
const digestsOf = (seats) =>
  Object.fromEntries(seats.map((seat) => [seat.id, digest(JSON.stringify(seat))]));

/** FNV-1a, only to notice a change. `crypto.subtle` would need HTTPS. @param {string} text */
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
