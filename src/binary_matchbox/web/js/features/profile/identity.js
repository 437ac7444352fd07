// Which profile this device has. Its secret is in a cookie, which the page cannot read.

import { Refusal } from "../../api/refusal.js";
import { randomHex } from "../../lib/random.js";

/** @import { Profile, ProfileRequest } from "protocol" */
/** @import { Http } from "../../api/http.js" */
/** @import { App } from "../../types.js" */

/** Sends a request to a path under `api/v1/`. @typedef {(path: string, body?: object) => ReturnType<Http["json"]>} Ask */

/**
 * What this device last agreed with its profile, so that only changes need to travel.
 * @typedef {object} Marks
 * @property {string} [id] the profile's
 * @property {Record<string, string>} sent a digest of each ticket
 * @property {string} [seatsStamp]
 * @property {string} [progressStamp]
 * @property {string} [progressSent] a digest
 */

/** Two tabs that write a key at the same moment both read the later one after this long. */
const SETTLING_MS = 100;

/** @type {(app: Pick<App, "storage">) => Marks} */
export const marksOf = ({ storage }) => ({ sent: {}, ...storage.recall("profile", {}) });

/** @type {(app: Pick<App, "storage">, changes: Partial<Marks>) => void} */
export const mark = (app, changes) =>
  app.storage.remember("profile", { ...marksOf(app), ...changes });

/** Whether this device had a profile, and has lost it by no choice made here. @type {(app: Pick<App, "storage">, profile: Profile | null) => boolean} */
export const wasSignedOut = (app, profile) => !profile && !!marksOf(app).id;

/** It tries once and shows no notice, so that play never notices it. @type {(app: App) => Ask} */
export const quietly = (app) => async (path, body) => {
  const answer = await app.transport.server?.attempt(`api/v1/${path}`, { body });
  if (typeof answer === "string") return JSON.parse(answer);
  throw answer ?? Refusal.of("web.no_answer");
};

/** For what the player has asked for, which waits for the server. @type {(app: App, signal?: AbortSignal) => Ask} */
export const patiently = (app, signal) => async (path, body) =>
  app.transport.server?.json(path, { body, signal });

/**
 * The server makes the next cookie from this key. It is stored beforehand, so that a lost answer,
 * a reload and another tab all end with the same profile.
 * @param {Pick<App, "storage">} app
 */
export function newKey({ storage }) {
  const key = randomHex(32);
  storage.remember("profile-key", key);
  return key;
}

/**
 * @param {App} app
 * @param {Ask} ask
 * @param {ProfileRequest} [wish]
 * @returns {Promise<Profile | null>}
 */
export async function findProfile(app, ask, wish) {
  const stored = () => `${app.storage.recall("profile-key", "")}`;
  if (!/^\w{64}$/.test(stored())) {
    newKey(app);
    await app.clock.sleep(SETTLING_MS);
  }
  const key = stored();
  const { profile, key_is_spent } = await ask("profile", { key, ...wish });
  if (key_is_spent && stored() === key) newKey(app);
  return profile;
}
