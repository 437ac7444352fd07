// Requests to the server, and the notice that shows while it cannot be reached.

import { wait } from "./dom.js";
import { holdNotice } from "./notices.js";
import { Refusal } from "./refusal.js";
import { language, t } from "./words.js";

const PATIENCE_MS = 8000;
export const RETRY_MS = 1000;

/** @typedef {{token?: string, body?: object}} Options */

let trouble = "";

/** Shows why the server is of no use just now, until this is called with "". @param {string} text */
export function setTrouble(text) {
  if (text !== trouble) holdNotice(text);
  trouble = text;
}

/**
 * Tries until the server answers. That is safe for a move, whose version stops it acting twice.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<string>}
 */
export async function request(path, options) {
  for (;;) {
    const answer = await attempt(path, options);
    setTrouble(answer ? "" : cutOffNotice());
    if (answer instanceof Refusal) throw answer;
    if (answer) return answer;
    await wait(RETRY_MS);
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
export async function attempt(path, { token, body } = {}) {
  const headers = new Headers({ "Accept-Language": language() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    if (response.ok) return text;
    const refusal = JSON.parse(text);
    return refusal.code ? new Refusal(refusal) : null;
  } catch {
    return null;
  }
}

export function cutOffNotice() {
  try {
    return t("web.cut_off");
  } catch {
    return "…"; // not even the catalogue has arrived
  }
}
