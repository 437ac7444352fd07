// An app with no browser: a clock that tests move, storage in memory, and a transport that they answer.

import { readdirSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { deliver } from "../../src/binary_matchbox/web/js/api/actions.js";
import { Outbox } from "../../src/binary_matchbox/web/js/api/outbox.js";
import { Refusal } from "../../src/binary_matchbox/web/js/api/refusal.js";
import { Seats } from "../../src/binary_matchbox/web/js/api/seats.js";
import { Clock } from "../../src/binary_matchbox/web/js/lib/clock.js";
import { Notices } from "../../src/binary_matchbox/web/js/lib/notices.js";
import { Router } from "../../src/binary_matchbox/web/js/lib/router.js";
import { Storage } from "../../src/binary_matchbox/web/js/lib/storage.js";
import { setCatalogue } from "../../src/binary_matchbox/web/js/lib/words.js";

const read = (url) => JSON.parse(readFileSync(url, "utf8"));
const LOCALE = new URL("../../src/binary_matchbox/locale/", import.meta.url);
const parts = readdirSync(LOCALE, { recursive: true }).filter((name) => name.endsWith("en.json"));
setCatalogue("en", Object.assign({}, ...parts.map((name) => read(new URL(name, LOCALE)))));

/** Real answers of the game. `tests/client/test_answers.py` keeps them up to date. */
export const answers = read(new URL("answers.json", import.meta.url));

export const signal = new AbortController().signal;

export const refusal = (code) => new Refusal({ code, message: `refused: ${code}` });

class FakeClock extends Clock {
  #now = Date.UTC(2031, 4, 4, 12);
  #sleepers = [];

  now() {
    return this.#now;
  }

  steady() {
    return this.#now;
  }

  sleep(milliseconds, signal) {
    return new Promise((wake) => {
      this.#sleepers.push({ at: this.#now + milliseconds, wake });
      signal?.addEventListener("abort", () => wake());
    });
  }

  async every(milliseconds, task, signal) {
    while (!signal.aborted) await this.sleep(milliseconds).then(task);
  }

  /** Moves on, and lets each sleeper run in its turn. */
  async pass(milliseconds = 0) {
    const end = this.#now + milliseconds;
    for (;;) {
      await setImmediate();
      const [next] = this.#sleepers.sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#now = this.#sleepers.shift().at;
      next.wake();
    }
    this.#now = end;
  }
}

/** A tab's history, which tells its router of each change as a browser would. */
export function fakeTab(tab = new Storage(disk())) {
  const entries = [{ hash: "", state: null }];
  let at = 0;
  const location = {
    get hash() {
      return entries[at].hash;
    },
    set hash(hash) {
      entries.splice(++at, Infinity, { hash, state: null });
      router.arrive();
    },
  };
  const history = {
    get state() {
      return entries[at].state;
    },
    replaceState(state, _, hash = location.hash) {
      entries[at] = { hash, state };
    },
    back() {
      at--;
      router.arrive();
    },
  };
  const router = new Router({ history, location }, tab);
  router.arrive();
  return { router, tab, location, history, entries };
}

export function disk(items = new Map()) {
  return () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
}

/** Each call of the transport waits in `calls` until the test answers or refuses it. Reload by passing `backing` on. */
export function fakeApp(backing = disk()) {
  const calls = [];
  const call =
    (name) =>
    (...args) =>
      new Promise((answer, refuse) => calls.push({ name, args, answer, refuse }));
  const names = ["report", "command", "start", "summaries", "levels", "record", "replay", "ask"];
  const transport = Object.fromEntries(names.map((name) => [name, call(name)]));
  transport.server = { json: call("server") };
  transport.rules = async (rules) => answers.rules[rules];
  const [storage, cues, changed] = [new Storage(backing), [], () => {}];
  const app = {
    ...fakeTab(),
    backing,
    calls,
    cues,
    storage,
    transport,
    changed,
    clock: new FakeClock(),
    notices: new Notices(changed),
    seats: new Seats(storage),
    outbox: new Outbox(storage, (action) => deliver(app, action), changed),
    cue: (cue) => cues.push(cue),
    /** Answers the oldest call, which must have this name, and gives its arguments. */
    async reply(name, value) {
      await app.clock.pass();
      const call = calls.shift();
      if (call?.name !== name) throw new Error(`Expected a call of ${name}, not ${call?.name}`);
      (value instanceof Error ? call.refuse : call.answer)(value);
      await app.clock.pass();
      return call.args;
    },
  };
  return app;
}
