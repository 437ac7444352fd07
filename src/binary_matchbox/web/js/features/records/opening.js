// A record as it is pasted, chosen and mended.

import { refusalOf } from "../../api/refusal.js";
import { t } from "../../lib/words.js";
import { keepRecord } from "./kept.js";

/** @import { App } from "../../types.js" */

const MOST_BYTES = 1_000_000;

export class Opening {
  /** @type {{message: string, line: number | null} | null} */
  problem = null;
  isBusy = false;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    this.text = app.tab.recall("draft", "");
  }

  /** Where the faulty line begins and ends in the text. */
  get faultySpan() {
    const number = this.problem?.line;
    const lines = this.text.split("\n");
    if (!number || number > lines.length) return null;
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    return { start, end: start + lines[number - 1].length };
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.app.tab.remember("draft", text);
    this.app.changed();
  }

  /** A file that is refused is put in the box, to be mended there. @param {Blob} file */
  async openFile(file) {
    await this.open("open", file);
    if (this.problem?.line) this.write(decoded(await file.arrayBuffer()));
  }

  /**
   * @param {"open" | "review"} screen
   * @param {Blob} [record]
   */
  async open(screen, record = new Blob([this.text])) {
    const { app } = this;
    if (this.isBusy) return;
    this.problem = record.size > MOST_BYTES ? { message: t("record.too_big"), line: null } : null;
    this.isBusy = !this.problem;
    app.changed();
    if (this.problem) return;
    const replay = await app.transport.replay(record).catch(refusalOf);
    this.isBusy = false;
    app.changed();
    if (replay instanceof Error) this.problem = replay;
    else if (!this.signal.aborted) {
      keepRecord(app, replay);
      app.router.go(`#/${screen}/kept`);
    }
  }
}

/** In the encodings that `records/decoding.py` reads, and with a text box's line ends. @param {ArrayBuffer} bytes */
export function decoded(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const isWide = first >= 0xfe || first === 0 || second === 0;
  const encoding = !isWide ? "utf-8" : first === 0xfe || first === 0 ? "utf-16be" : "utf-16le";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: !isWide }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}
