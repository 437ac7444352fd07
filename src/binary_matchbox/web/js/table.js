// The client's one way to the game. This one goes over HTTP; the screens do not know that.

import { wait } from "./dom.js";
import { holdNotice } from "./notices.js";
import { language, t } from "./words.js";

/** @import { Replay, Report, Setup, Summary, Teaching, Ticket } from "./types.js" */

const PATIENCE_MS = 8000;
const RETRY_MS = 1000;
const MOST_TOKENS = 500;

/** The table said no. The message is already in the player's language. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

let isCutOff = false;

/**
 * Tries until the server answers. That is safe for a move, whose version stops it acting twice.
 * @param {string} path
 * @param {{token?: string, body?: object}} [options]
 * @returns {Promise<string>}
 */
async function request(path, { token, body } = {}) {
  const headers = new Headers({ "Accept-Language": language() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  for (;;) {
    const answer = await attempt(path, { method: body ? "POST" : "GET", headers, body: sent });
    if (isCutOff !== !answer) {
      isCutOff = !answer;
      holdNotice(isCutOff ? cutOffNotice() : "");
    }
    if (answer instanceof Refusal) throw answer;
    if (answer) return answer;
    await wait(RETRY_MS);
  }
}

/**
 * The body, or a refusal; or null if the answer is missing, or is not the game's own.
 * @param {string} path
 * @param {RequestInit} options
 */
async function attempt(path, options) {
  try {
    const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    if (response.ok) return text;
    const body = JSON.parse(text);
    return body.code ? new Refusal(body) : null;
  } catch {
    return null;
  }
}

function cutOffNotice() {
  try {
    return t("web.cut_off");
  } catch {
    return "…"; // not even the catalogue has arrived
  }
}

/**
 * @param {string} path
 * @param {Parameters<typeof request>[1]} [options]
 */
async function api(path, options) {
  return JSON.parse(await request(`api/v1/${path}`, options));
}

/** @type {Promise<Teaching> | undefined} */
let teaching;

export const table = {
  /** Where "Play a friend" leads, or null in an edition that has no server. @type {string | null} */
  friendLink: "#/friend",

  /** The folder of ready-made print kits, or null where they are made to order. @type {string | null} */
  readyKits: null,

  /** @type {() => Promise<Record<string, string | string[]>>} */
  catalogue: async () => JSON.parse(await request(`locale/${language()}.json`)),

  /** @type {(rules: string) => Promise<{levels: string[], message: string | null}>} */
  levels: (rules) => api(`levels?${new URLSearchParams({ rules })}`),

  /** @type {(setup: Setup) => Promise<Ticket>} */
  start: (setup) => api("matches", { body: setup }),

  /** @type {(id: string, token: string) => Promise<Report>} */
  report: (id, token) => api(`matches/${id}`, { token }),

  /** @type {(id: string, token: string, command: string, version: number) => Promise<Report>} */
  command: (id, token, command, version) =>
    api(`matches/${id}/commands`, { token, body: { command, version } }),

  /** @type {(id: string, token: string) => Promise<string>} */
  record: (id, token) => request(`api/v1/matches/${id}/record`, { token }),

  /** @type {(tickets: Ticket[]) => Promise<(Summary & {id: string})[]>} */
  summaries: async (tickets) => {
    const tokens = tickets.slice(0, MOST_TOKENS).map((ticket) => ticket.tokens.A);
    return tokens.length ? (await api("summaries", { body: { tokens } })).matches : [];
  },

  /** @type {(record: Blob) => Promise<Replay>} */
  replay: (record) => api("replays", { body: record }),

  /** @type {() => Promise<Teaching>} */
  teaching: () => (teaching ??= api("teaching")),

  /** A question for the coach. @type {(question: string, about: object) => Promise<unknown>} */
  ask: (question, about) => api(`coach/${question}`, { body: about }),
};
