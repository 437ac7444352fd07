// The client's own types. Those of requests and answers are generated: import them from "protocol".

/** @import { Frame, paths, Ticket } from "protocol" */

/** @typedef {Frame["leader"]} Seat */

/**
 * @template T
 * @typedef {Record<Seat, T>} BySeat
 */

/**
 * A ticket for a match that was started here, so that it holds seat A. With an empty token, it
 * reads what anyone may see of a match between two devices.
 * @typedef {Ticket & {tokens: {A: string}}} OwnTicket
 */

/**
 * What the POST at this path under `api/v1/` takes.
 * @template {string} Path
 * @typedef {paths extends Record<`/api/v1/${Path}`, {post: {requestBody: Body<infer T>}}> ? T : never} RequestTo
 */

/**
 * What it answers.
 * @template {string} Path
 * @typedef {paths extends Record<`/api/v1/${Path}`, {post: {responses: {200: Body<infer T>}}}> ? T : never} AnswerFrom
 */

/**
 * @template T
 * @typedef {{content: {"application/json": T}}} Body
 */

/**
 * A screen fills `root`, and stops whatever it is doing when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, ...path: string[]) => Promise<void> | void} Screen
 */

export {};
