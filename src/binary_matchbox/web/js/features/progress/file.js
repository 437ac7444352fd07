// The exported file: writing it, and reading one that may be anything at all.

import { Refusal } from "../../api/refusal.js";
import {
  isCount,
  isFlag,
  isObject,
  isWord,
  listOf,
  maybe,
  oneOf,
  shape,
  small,
  tableOf,
  text,
} from "../../lib/checks.js";
import { isDay } from "../../lib/clock.js";
import { t } from "../../lib/words.js";
import { areNames, isLevel, PARTS } from "./parts.js";
import { isNewer } from "./record.js";

/** @import { Summary } from "protocol" */
/** @import { Ticket } from "../../api/seats.js" */

/**
 * A match on its travels. Only its ticket is there if the game no longer knew it.
 * @typedef {object} Packed
 * @property {Ticket} ticket
 * @property {Pick<Summary, "names" | "level" | "date" | "totals" | "version">} [about]
 * @property {string} [record] to look through it anywhere
 * @property {string} [saved] from the offline site, to play on with
 *
 * @typedef {{kept: Record<string, unknown>, matches: Packed[]}} Contents
 */

const KIND = "binary-matchbox-export";
const FORMAT = 1;
const MOST_MEGABYTES = 50;
const MOST_MATCHES = 10_000;

const isSeat = oneOf("A", "B");
const isTicket = shape({
  id: isWord,
  tokens: tableOf(isSeat, isWord),
  seat: maybe(isSeat),
  roundsRead: maybe(isCount),
  lastDay: maybe(isDay),
  rowsRead: maybe(listOf(isWord, 100)),
  isOver: maybe(isFlag),
  purpose: maybe(shape({ kind: isWord, level: maybe(isLevel), date: maybe(isDay) })),
});
export const isPacked = shape({
  ticket: small(5000, isTicket),
  about: maybe(
    shape({
      names: areNames,
      level: maybe(isLevel),
      date: maybe(isDay),
      totals: shape({ A: isCount, B: isCount }),
      version: isCount,
    }),
  ),
  record: maybe(text(1e6)),
  saved: maybe(text(5e6)),
});

/** @type {(code: string, params?: Record<string, unknown>) => Refusal} */
export const refusal = (code, params) => new Refusal({ code, message: t(code, params) });

/**
 * It is all ASCII, so that no editor or mail program can spoil a name.
 * @param {Contents} contents
 * @param {string} today
 */
export function writeFile(contents, today) {
  const json = JSON.stringify(
    { kind: KIND, format: FORMAT, exported: today, ...contents },
    null,
    1,
  );
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return new Blob([json.replace(/[\u0080-\uffff]/g, escaped), "\n"], { type: "application/json" });
}

/**
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
export async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("backup.too_large", { most: MOST_MEGABYTES });
  const json = (await textOf(file)).trim();
  if (!json) throw refusal("backup.empty");
  let whole;
  try {
    whole = JSON.parse(json);
  } catch {
    throw refusal(json.includes(KIND) ? "backup.broken" : "backup.other_file");
  }
  const { kind, format, kept, matches } = Object(whole);
  if (kind !== KIND) throw refusal("backup.other_file");
  if (format > FORMAT || isNewer(kept?.progress)) throw refusal("backup.newer");
  expect("format", format, oneOf(FORMAT));
  expect("kept", kept, isObject);
  expect("matches", matches, listOf(isPacked, MOST_MATCHES));
  return { kept: soundParts(kept), matches };
}

/** The parts that this version knows. It refuses any that is not sound. @param {Contents["kept"]} kept */
export function soundParts(kept) {
  if (isNewer(kept.progress)) throw refusal("backup.newer");
  const known = Object.keys(PARTS).filter((key) => Object.hasOwn(kept, key));
  for (const key of known) expect(key, kept[key], PARTS[key].check);
  return Object.fromEntries(known.map((key) => [key, kept[key]]));
}

/** @type {(part: string, value: unknown, check: (value: unknown) => boolean) => void} */
function expect(part, value, check) {
  let isSound = false;
  try {
    isSound = check(value);
  } catch {
    // It is nested too deeply to be measured.
  }
  if (!isSound) throw refusal("backup.damaged", { part });
}

/** Notepad may have saved it again as UTF-16. @param {Blob} file */
async function textOf(file) {
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(refusal("backup.unreadable")));
  const bytes = new Uint8Array(buffer);
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}
