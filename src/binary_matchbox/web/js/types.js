// The client's own types. Those of requests and answers are generated: import them from "protocol".

/** @import { Frame, paths } from "protocol" */

/** @typedef {Frame["leader"]} Seat */

/**
 * @template T
 * @typedef {Record<Seat, T>} BySeat
 */

/** @typedef {import("preact").ComponentChildren} View */

/**
 * All that sessions and views may use. `main.js` makes the real one, and unit tests their own.
 * @typedef {object} App
 * @property {import("./lib/clock.js").Clock} clock
 * @property {import("./lib/storage.js").Storage} storage shared by this browser's tabs
 * @property {import("./lib/storage.js").Storage} tab kept by this tab alone
 * @property {import("./lib/router.js").Router} router
 * @property {import("./lib/notices.js").Notices} notices
 * @property {import("./api/transport.js").Transport} transport
 * @property {import("./api/seats.js").Seats} seats
 * @property {import("./api/outbox.js").Outbox} outbox
 * @property {() => void} changed asks for the page to be drawn again
 * @property {(cue: import("./lib/sound.js").Cue) => void} cue makes a sound, unless they are off
 * @property {(dialog: (() => Dialog | null) | null) => void} setDialog one that gives null has closed
 */

/**
 * One stay on a screen. Whatever the screen is doing stops when `signal` aborts.
 * @typedef {{path: string[], query: URLSearchParams, signal: AbortSignal}} Visit
 */

/**
 * A screen is a few functions of its session's state, which are called at each redraw.
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => View} view
 * @property {() => Dialog | null} [dialog]
 * @property {() => View} [banner] something that waits for the player, above the screen
 * @property {() => string} [alert] for a player who is looking at another tab
 * @property {(key: string) => boolean} [pressKey] says whether the key meant anything
 */

/**
 * Opens a screen. It gives none if it has sent the player to another address.
 * @typedef {(app: App, visit: Visit) => Promise<Screen | undefined> | Screen | undefined} Opener
 */

/**
 * @typedef {object} Dialog
 * @property {string} name tells one dialog from another, and is its class
 * @property {string} title
 * @property {View} body
 * @property {View} [crest] a picture above the title
 * @property {() => void} [onClose]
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

export {};
