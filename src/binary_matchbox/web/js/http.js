// Requests to the server, and the notice that shows while it cannot be reached.

import { wait } from "./dom.js";
import { holdNotice } from "./notices.js";
import { Refusal } from "./refusal.js";
import { language, t } from "./words.js";

/**
 * How long each kind of request waits for its answer. A "move" is one that the player is told will
 * be sent. A "creation" would act twice if it were sent twice. "work" may queue for a worker.
 */
const PATIENCE_MS = { plain: 8000, move: 8000, creation: 30_000, work: 120_000 };
export const RETRY_MS = 1000;
const GIVE_UP_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "online", "visibilitychange"];

/** @typedef {{token?: string, body?: object, kind?: keyof typeof PATIENCE_MS}} Options */

let trouble = "";
let troubleSince = 0;
let unsentMoves = 0;
/** While the page has given up asking. @type {Promise<void> | null} */
let resting = null;

/** Shows why the server is of no use just now, until this is called with "". @param {string} text */
export function setTrouble(text) {
  if (!trouble) troubleSince = Date.now();
  if (text !== trouble) holdNotice(text);
  trouble = text;
}

/** After ten minutes of trouble the page stops asking, until the player or the network stirs. */
export async function pauseBeforeRetry() {
  await wait(RETRY_MS);
  if (trouble && Date.now() - troubleSince > GIVE_UP_MS) resting ??= rest();
  await untilWanted();
}

export async function untilWanted() {
  await resting;
}

async function rest() {
  setTrouble(notice("web.gave_up"));
  const stirred = new AbortController();
  await new Promise((resolve) => {
    for (const type of SIGNS_OF_LIFE) {
      addEventListener(type, resolve, { signal: stirred.signal, capture: true });
    }
  });
  stirred.abort();
  [resting, troubleSince] = [null, Date.now()];
}

/**
 * Tries again while the server does not answer. That is safe for a move, whose version stops it acting twice.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<string>}
 */
export async function request(path, options) {
  const moves = options?.kind === "move" ? 1 : 0;
  unsentMoves += moves;
  try {
    for (;;) {
      const answer = await attempt(path, options);
      if (answer instanceof Refusal && answer.code === "server.studying") {
        setTrouble(answer.message);
        continue; // the server has done the waiting
      }
      setTrouble(answer ? "" : cutOffNotice());
      if (answer instanceof Refusal) throw answer;
      if (answer) return answer;
      await pauseBeforeRetry();
    }
  } finally {
    unsentMoves -= moves;
  }
}

/**
 * @param {string} path
 * @param {Options} [options]
 */
export async function api(path, options) {
  return JSON.parse(await request(`api/v1/${path}`, options));
}

/**
 * The body, or a refusal; or null if the answer is missing, or is not the game's own.
 * @param {string} path
 * @param {Options} [options]
 */
export async function attempt(path, { token, body, kind = "plain" } = {}) {
  const signal = AbortSignal.timeout(PATIENCE_MS[kind]);
  const headers = new Headers({ "Accept-Language": language(), Prefer: "wait=1" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    });
    const text = await response.text();
    if (response.ok) return text;
    const refusal = JSON.parse(text);
    return refusal.code ? new Refusal(refusal) : null;
  } catch {
    if (kind !== "creation" || !signal.aborted) return null;
    return new Refusal({ code: "web.no_answer", message: t("web.no_answer") });
  }
}

export function cutOffNotice() {
  return notice(resting ? "web.gave_up" : unsentMoves ? "web.will_send" : "web.cut_off");
}

/** @param {string} code */
function notice(code) {
  try {
    return t(code);
  } catch {
    return "…"; // not even the catalogue has arrived
  }
}
