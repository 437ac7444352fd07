// The client's one way to the game. This one goes over HTTP, and the offline site swaps this file.

import { Http } from "./http.js";

/** @import { Journey } from "protocol" */
/** @import { Levels, ListedMatch, MatchRequest, Replay, Report, RuleBook, Teaching } from "protocol" */
/** @import { AnswerFrom, App, RequestTo } from "../types.js" */
/** @import { Ticket } from "./seats.js" */

/**
 * How the offline edition stands, for the page to show.
 * @typedef {object} Status
 * @property {string} state
 * @property {number | null} percent of the engine, while it is loading
 * @property {{code: string, run: () => unknown} | null} offer what the player can do about it
 */

/**
 * Matches that are kept on this device, as an export or an import needs them.
 * @typedef {object} Saves
 * @property {(id: string) => Promise<string | undefined>} read
 * @property {(saved: string) => Promise<Report>} open refuses one that is damaged, and stores nothing
 * @property {(matches: {id: string, saved: string, report: Report, from?: string}[]) => Promise<boolean>} writeAll
 *   or none, as when there is no room, or one is no longer the save `from`
 */

/**
 * @typedef {object} Transport
 * @property {Http | null} server for playing by link, which only a server can offer
 * @property {Saves | null} saves unless a server keeps them
 * @property {string | null} friendLink where "By link" leads
 * @property {boolean} offersRatings whether there is a queue and a leaderboard, as the page's head says
 * @property {string | null} readyKits the folder of print kits, unless they are made to order
 * @property {() => Status | null} status
 * @property {() => unknown} warmUp gets ready for the first request
 * @property {(language: string) => Promise<Record<string, string | string[]>>} catalogue
 * @property {(rules: string) => Promise<RuleBook>} rules
 * @property {() => Promise<Journey>} journey
 * @property {(rules: string) => Promise<Levels>} levels
 * @property {(rules: string) => Promise<Teaching>} teaching
 * @property {(setup: MatchRequest, signal: AbortSignal) => Promise<import("protocol").Ticket>} start
 * @property {(id: string, token: string) => Promise<Report>} report
 * @property {(id: string, token: string, command: string, version: number) => Promise<Report>} command
 * @property {(id: string, token: string) => Promise<string>} record
 * @property {(tickets: Ticket[]) => Promise<ListedMatch[]>} summaries
 * @property {(record: Blob) => Promise<Replay>} replay
 * @property {<Path extends string>(path: Path, request: RequestTo<Path> & object) => Promise<AnswerFrom<Path>>} ask
 *   any operation of `operations/` that is sent as JSON
 */

const MOST_TOKENS = 500;

/**
 * @param {Pick<App, "clock" | "notices" | "storage" | "changed">} app
 * @returns {Transport}
 */
export function createTransport(app) {
  const http = new Http(app);
  const known = new Map();

  /** These answers never change, so each is asked for once. @param {string} path */
  const about = (path) => async (/** @type {string} */ rules) => {
    const address = `${path}?${new URLSearchParams({ rules })}`;
    if (!known.has(address)) known.set(address, await http.json(address));
    return known.get(address);
  };

  return {
    server: http,
    saves: null,
    friendLink: "#/friend",
    offersRatings: !globalThis.document?.querySelector("meta[name=ratings][content=off]"),
    readyKits: null,
    status: () => null,
    warmUp() {},
    catalogue: async (language) => JSON.parse(await http.text(`locale/${language}.json`)),
    rules: about("rules"),
    teaching: about("teaching"),
    journey: () => http.json("journey"),
    levels: (rules) => http.json(`levels?${new URLSearchParams({ rules })}`),
    start: (body, signal) => http.json("matches", { body, kind: "creation", signal }),
    report: (id, token) => http.json(`matches/${id}`, { token }),
    command: (id, token, command, version) =>
      http.json(`matches/${id}/commands`, { token, body: { command, version }, kind: "action" }),
    record: (id, token) => http.text(`api/v1/matches/${id}/record`, { token }),
    async summaries(tickets) {
      const tokens = tickets.slice(0, MOST_TOKENS).map(({ tokens }) => tokens.A ?? tokens.B);
      return tokens.length ? (await http.json("summaries", { body: { tokens } })).matches : [];
    },
    replay: (body) => http.json("replays", { body, kind: "work" }),
    ask: (path, body) => http.json(path, { body, kind: "work" }),
  };
}
