// The client's one way to the game. This one goes over HTTP; the screens do not know that.

import { api, request } from "./http.js";
import { language } from "./words.js";

export { Refusal } from "./refusal.js";

/** @import { Levels, ListedMatch, MatchRequest, Replay, Report, Teaching } from "protocol" */
/** @import { AnswerFrom, OwnTicket, RequestTo } from "./types.js" */

const MOST_TOKENS = 500;

/** @type {Promise<Teaching> | undefined} */
let teaching;

export const transport = {
  /** Where "Play a friend" leads, or null in an edition that has no server. @type {string | null} */
  friendLink: "#/friend",

  /** The folder of ready-made print kits, or null where they are made to order. @type {string | null} */
  readyKits: null,

  /** @type {() => Promise<Record<string, string | string[]>>} */
  catalogue: async () => JSON.parse(await request(`locale/${language()}.json`)),

  /** @type {(rules: string) => Promise<Levels>} */
  levels: (rules) => api(`levels?${new URLSearchParams({ rules })}`),

  /** @type {(setup: MatchRequest) => Promise<OwnTicket>} */
  start: (setup) => api("matches", { body: setup, kind: "creation" }),

  /** @type {(id: string, token: string) => Promise<Report>} */
  report: (id, token) => api(`matches/${id}`, { token }),

  /** @type {(id: string, token: string, command: string, version: number) => Promise<Report>} */
  command: (id, token, command, version) =>
    api(`matches/${id}/commands`, { token, body: { command, version }, kind: "move" }),

  /** @type {(id: string, token: string) => Promise<string>} */
  record: (id, token) => request(`api/v1/matches/${id}/record`, { token }),

  /** @type {(tickets: OwnTicket[]) => Promise<ListedMatch[]>} */
  summaries: async (tickets) => {
    const tokens = tickets.slice(0, MOST_TOKENS).map((ticket) => ticket.tokens.A);
    return tokens.length ? (await api("summaries", { body: { tokens } })).matches : [];
  },

  /** @type {(record: Blob) => Promise<Replay>} */
  replay: (record) => api("replays", { body: record, kind: "work" }),

  /** @type {() => Promise<Teaching>} */
  teaching: () => (teaching ??= api("teaching")),

  /**
   * Any operation of `operations/` that is sent as JSON.
   * @type {<Path extends string>(path: Path, request: RequestTo<Path> & object) => Promise<AnswerFrom<Path>>}
   */
  ask: (path, body) => api(path, { body, kind: "work" }),
};
