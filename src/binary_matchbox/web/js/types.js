// The shapes that a table sends. `docs/api.md` says what each key means.

/** @typedef {"A" | "B"} Seat */

/**
 * @template T
 * @typedef {Record<Seat, T>} BySeat
 */

/**
 * @typedef {object} Move
 * @property {string} notation
 * @property {"place" | "swap" | "burn" | "pass"} kind
 * @property {Seat} seat
 * @property {string[]} cards each a seat and a place value, such as "A8"
 * @property {BySeat<number>} scores
 * @property {"L" | "R"} [end]
 * @property {string} [digit]
 * @property {string} [special]
 */

/**
 * @typedef {object} Frame
 * @property {number} turn
 * @property {"place" | "decide" | "over"} phase
 * @property {Seat} leader
 * @property {Seat | null} to_move
 * @property {BySeat<string>} rows
 * @property {BySeat<number>} scores
 * @property {BySeat<string>} hands
 * @property {Record<string, boolean>} specials
 * @property {number} deck
 * @property {boolean} drew
 * @property {Move | null} move
 */

/** Why a move may not be made. @typedef {{code: string, params: Record<string, string | number>}} Bar */
/** @typedef {{moves: Move[], barred: Record<string, Bar>}} Choices */

/**
 * @typedef {object} Result
 * @property {number} number
 * @property {BySeat<string>} rows
 * @property {BySeat<number>} scores
 * @property {BySeat<number>} points
 * @property {Seat | null} winner
 */

/**
 * @typedef {object} Standing
 * @property {BySeat<string>} names
 * @property {string | null} date
 * @property {Seat[]} helped
 * @property {string} rules
 * @property {number} target
 * @property {number} round
 * @property {BySeat<number>} totals
 * @property {Result[]} results
 * @property {{winner: Seat, reason: string} | null} outcome
 */

/** @typedef {{waiting: boolean, rematch_by: Seat | null, rematch: string | null}} Online */
/** @typedef {Standing & {version: number, level: string | null, to_move: Seat | null, online?: Online | null}} Summary */
/** @typedef {Summary & {seat: Seat | null, frames: Frame[], choices: Choices}} Report */
/** @typedef {{revision: number, present: Seat[], report?: Report}} News */
/** @typedef {Standing & {record: string, skipped: string[], rounds: {number: number, frames: Frame[]}[]}} Replay */

/** @typedef {{level: string | null, rules: string, leader: Seat | null, names: BySeat<string>, date?: string}} Setup */
/** With an empty token, it reads what anyone may see of a match between two devices. */
/** @typedef {{id: string, tokens: {A: string, B?: string}}} Ticket */

/** @typedef {{name: string, frame: Frame, choices: Choices, answers: Record<string, Frame>}} Lesson */
/** @typedef {{row: string, score: number}} ScoredRow */
/** @typedef {ScoredRow & {moves: (ScoredRow & {end: string, digit: string, allowed: boolean})[]}} Extensions */

/**
 * @typedef {object} Teaching
 * @property {Lesson[]} lessons
 * @property {Replay} example
 * @property {{reading: ScoredRow, placing: Extensions, restriction: Extensions, specials: {move: Move, before: string[], after: string[]}[]}} pictures
 */

/**
 * A screen fills `root`, and stops whatever it is doing when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, ...path: string[]) => Promise<void> | void} Screen
 */

export {};
