import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { trendInWords } from "../../src/binary_matchbox/web/js/features/progress/chart.js";
import { carried, gather } from "../../src/binary_matchbox/web/js/features/progress/exporting.js";
import { readFile, writeFile } from "../../src/binary_matchbox/web/js/features/progress/file.js";
import { bringIn } from "../../src/binary_matchbox/web/js/features/progress/importing.js";
import { PARTS } from "../../src/binary_matchbox/web/js/features/progress/parts.js";
import {
  dueMistakes,
  MOST,
  merged,
  noteRound,
  noteTry,
  progressOf,
} from "../../src/binary_matchbox/web/js/features/progress/record.js";
import { Reviewer } from "../../src/binary_matchbox/web/js/features/progress/reviewer.js";
import { answers, disk, fakeApp, refusal, signal } from "./fakes.js";

const SAMPLE = readFileSync(new URL("../data/export_1.json", import.meta.url), "utf8");
const sample = () => JSON.parse(SAMPLE);
const ended = { ...answers.computer.at(-1), id: "m", date: "2031-05-03" };
const slip = (move, cost) => ({ move, cost, record: "1. A R1", hand: "01", played: "R1" });
const verdict = { lost: 7.04, mistakes: [slip(4, 3), slip(6, 2), slip(8, 1)] };
const played = {
  id: "m",
  round: 1,
  day: "2031-05-04",
  turns: 8,
  isHelped: false,
  isTakenUp: false,
};

/** A device whose game answers at once. With `saves`, a Map, it is the offline site. */
function device({ items = new Map(), known = [], saves = null } = {}) {
  const app = Object.assign(fakeApp(disk(items)), { items, asked: [] });
  Object.assign(app.transport, {
    summaries: async (tickets) => known.filter(({ id }) => tickets.some((one) => one.id === id)),
    record: async () => "the record",
    replay: async () => ({}),
    ask: async (_, request) => app.asked.push(request) && verdict,
    saves: saves && {
      read: async (id) => saves.get(id),
      open: async () => ended,
      writeAll: async (matches) => matches.every(({ id, saved }) => saves.set(id, saved)),
    },
  });
  return app;
}

const load = async (app, file) => bringIn(app, await readFile(new Blob([JSON.stringify(file)])));
const catchUp = (app) => new Reviewer(app, signal).catchUp();

test("a round counts once, in two tabs and after a reload", async () => {
  const one = device({ known: [ended] });
  one.seats.keep({ id: "m", tokens: { A: "a" } });
  await Promise.all([one, device({ items: one.items, known: [ended] })].map(catchUp));
  const later = device({ items: one.items, known: [ended] });
  await catchUp(later);
  const { rounds, mistakes } = progressOf(later.storage);
  assert.deepEqual(later.asked, []);
  assert.deepEqual(
    rounds,
    [1, 2].map((n) => ({ key: `m-${n}`, day: "2031-05-03", turns: 4, lost: 7 })),
  );
  assert.equal(mistakes.length, 4);
  assert.equal(
    later.storage.recall("best")[4].score,
    Math.max(...ended.results.map(({ scores }) => scores.A)),
  );
});

test("only the player's own rounds are reviewed", async () => {
  const byLink = { ...ended, level: null, online: {} };
  const guest = { seat: "B", tokens: { B: "b" } };
  const cases = [
    [{ ...ended, level: null }, { tokens: { A: "a", B: "b" } }, []],
    [{ ...byLink, outcome: null }, guest, []],
    [byLink, { seat: "B", tokens: { A: "a", B: "b" } }, []],
    [{ ...ended, single_round: { is_practice: true } }, { tokens: { A: "a" } }, []],
    [byLink, guest, ["B0", "B0"]],
    [{ ...ended, played_on: { round: 1, move: 5 } }, { tokens: { A: "a" } }, ["A5", "A0"]],
  ];
  for (const [summary, ticket, expected] of cases) {
    const app = device({ known: [summary] });
    app.seats.keep({ id: "m", ...ticket });
    await catchUp(app);
    assert.deepEqual(
      app.asked.map(({ seat, copied }) => seat + copied),
      expected,
    );
    assert.equal(
      progressOf(app.storage).rounds.length,
      expected.filter((one) => one[1] === "0").length,
    );
  }
});

test("a busy server is left alone until the next visit, and nothing is skipped", async () => {
  const app = device({ known: [ended] });
  app.seats.keep({ id: "m", tokens: { A: "a" } });
  app.transport.ask = () => Promise.reject(refusal("limit.busy"));
  const reviewer = new Reviewer(app, signal);
  await reviewer.catchUp();
  assert.deepEqual(
    [reviewer.problem, progressOf(app.storage).reviewed],
    ["refused: limit.busy", []],
  );
});

test("a round that is taken up again is not charted, and repeats no mistake", () => {
  const { storage } = device();
  noteRound(storage, played, verdict);
  noteRound(storage, { ...played, id: "again", isTakenUp: true }, verdict);
  const { rounds, mistakes } = progressOf(storage);
  assert.deepEqual([rounds.length, mistakes.length], [1, 2]);
});

test("a mistake comes back on later days until a first try is right", () => {
  const { storage } = device();
  const due = (day) => dueMistakes(progressOf(storage), day).map(({ key }) => key);
  noteRound(storage, played, verdict);
  assert.deepEqual([due("2031-05-04"), due("2031-05-05")], [[], ["m-1-4", "m-1-6"]]);
  noteTry(storage, "m-1-4", false, "2031-05-31");
  noteTry(storage, "m-1-4", true, "2031-05-31");
  noteTry(storage, "m-1-6", true, "2031-05-31");
  assert.deepEqual([due("2031-05-31"), due("2031-06-01")], [[], ["m-1-4"]]);
  assert.deepEqual(progressOf(storage).mended, ["m-1-6"]);
});

test("mistakes are bounded, and an import never pushes mine out", () => {
  const [mine, theirs] = [1, 9].map((cost) => {
    const { storage } = device();
    for (let round = 1; round <= MOST.mistakes; round++)
      noteRound(
        storage,
        { ...played, id: `m${cost}`, round },
        { lost: cost, mistakes: [slip(1, cost), slip(2, cost)] },
      );
    return progressOf(storage);
  });
  assert.equal(mine.mistakes.length, MOST.mistakes);
  const both = merged(mine, theirs);
  assert.deepEqual(both.mistakes, mine.mistakes);
  assert.equal(
    trendInWords(both.rounds.slice(90, 110)),
    "Your last 10 rounds: 9 on average. The 10 before them: 1.",
  );
});

test("a later version's progress is left untouched", async () => {
  const app = device({ known: [ended] });
  app.seats.keep({ id: "m", tokens: { A: "a" } });
  app.storage.remember("progress", { format: 2, rounds: "new" });
  const before = new Map(app.items);
  await catchUp(app);
  noteRound(app.storage, played, verdict);
  await assert.rejects(load(app, sample()), { code: "progress.newer" });
  assert.deepEqual(app.items, before);
});

test("the first format opens, keeps what is here, and is safe to import again", async () => {
  const saves = new Map();
  const app = device({ saves });
  app.storage.remember("theme", "light");
  app.storage.remember("lessons", ["mine"]);
  noteRound(app.storage, played, verdict);
  const { kept, matches } = sample();
  assert.equal((await load(app, sample())).added, 1);
  assert.deepEqual([...saves], [[matches[0].ticket.id, matches[0].saved]]);
  assert.deepEqual(app.storage.recall("lessons"), ["mine", ...kept.lessons]);
  assert.deepEqual(
    [app.storage.recall("theme"), app.storage.recall("names").A],
    ["light", "Iñaki"],
  );
  assert.equal(progressOf(app.storage).rounds.length, 1 + kept.progress.rounds.length);
  const once = new Map(app.items);
  assert.equal((await load(app, sample())).hasChanged, false);
  assert.deepEqual(app.items, once);
});

test("a match from elsewhere is carried whole to the next export", async () => {
  const app = device();
  const outcome = await load(app, sample());
  assert.deepEqual([outcome.added, outcome.carried, app.seats.all()], [0, 1, []]);
  assert.equal((await load(app, sample())).hasChanged, false);
  const again = await readFile(writeFile(await gather(app), "2031-05-04"));
  assert.deepEqual(again, { kept: sample().kept, matches: sample().matches });
});

test("carried matches are bounded, and those left out are counted", async () => {
  const matches = ["a", "b"].map((id) => ({ ticket: { id, tokens: {} }, record: "x".repeat(9e5) }));
  const outcome = await load(device(), { ...sample(), matches });
  assert.deepEqual([outcome.carried, outcome.left], [1, 1]);
});

test("a save replaces mine only if it continues it, and one that went another way is carried", async () => {
  const [match] = sample().matches;
  const { id } = match.ticket;
  const save = JSON.parse(match.saved);
  const variant = (events) => JSON.stringify({ ...save, events });
  const [earlier, longer, other] = [
    save.events.slice(0, 3),
    [...save.events, {}],
    [save.events[0], {}],
  ].map(variant);
  for (const [mine, kept, count] of [
    [earlier, match.saved, 0],
    [longer, longer, 0],
    [other, other, 1],
  ]) {
    const saves = new Map([[id, mine]]);
    const app = device({ saves });
    await load(app, sample());
    assert.deepEqual([saves.get(id), carried(app).length], [kept, count]);
  }
});

test("an import that fails at any step leaves nothing behind", async () => {
  const faults = {
    "backup.damaged": ({ transport }) =>
      Object.assign(transport.saves, { open: () => Promise.reject(refusal("save.damaged")) }),
    "backup.no_room": ({ transport }) =>
      Object.assign(transport.saves, { writeAll: async () => false }),
  };
  for (const [code, spoil] of Object.entries(faults)) {
    const app = device({ saves: new Map() });
    app.storage.remember("lessons", ["mine"]);
    const before = new Map(app.items);
    spoil(app);
    await assert.rejects(load(app, sample()), { code });
    assert.deepEqual(app.items, before);
  }
  const unsound = device();
  unsound.transport.replay = () => Promise.reject(refusal("record.at_line"));
  await assert.rejects(load(unsound, sample()), /“progress”/);
  const items = new Map();
  items.set = (key, text) => {
    if (items.size > 2) throw new Error("full");
    return Map.prototype.set.call(items, key, text);
  };
  await assert.rejects(load(device({ items }), sample()), { code: "backup.no_room" });
  assert.equal(items.size, 0);
});

test("a wrong file is refused with its cause", async () => {
  const changed = (changes) => JSON.stringify({ ...sample(), ...changes });
  const ticket = (fields) => ({ matches: [{ ticket: { id: "m", tokens: {}, ...fields } }] });
  const cases = [
    [" \n", "backup.empty"],
    ["1. A R1", "backup.other_file"],
    ["null", "backup.other_file"],
    [SAMPLE.slice(0, 900), "backup.broken"],
    [new Uint8Array(50e6 + 1), "backup.too_large"],
    [changed({ format: 2 }), "backup.newer"],
    [changed({ kept: { progress: { format: 2 } } }), "backup.newer"],
    [changed({ format: "1" }), "backup.damaged"],
    [changed(ticket({ id: "../health" })), "backup.damaged"],
    [changed(ticket({ lastDay: "2031-02-30" })), "backup.damaged"],
    ...Object.keys(PARTS).map((key) => [changed({ kept: { [key]: 7 } }), "backup.damaged"]),
  ];
  for (const [text, code] of cases) await assert.rejects(readFile(new Blob([text])), { code });
  await assert.rejects(readFile(new Blob([changed({ kept: { level: "nobody" } })])), /“level”/);
});

test("a file reads the same however Windows has saved it", async () => {
  const text = `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`;
  for (const bytes of [text, Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
    assert.deepEqual((await readFile(new Blob([bytes]))).kept, sample().kept);
});

test("every key that is stored is exported, or is known to stay behind", () => {
  const folder = new URL("../../src/binary_matchbox/web/js/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const source = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const keys = new Set(
    [...source.matchAll(/storage\.remember\("([\w-]+)"/g)].map(([, key]) => key),
  );
  const others = [...keys].filter((key) => !(key in PARTS)).sort();
  assert.deepEqual(others, [
    "matches",
    "outbox",
    "profile",
    "profile-key",
    "room-choices",
    "room-key",
    "room-rules",
    "rooms",
    "sheet-aside",
    "sheet-rows",
  ]);
  assert.ok(["", ...answers.rules[""].clocks.map(({ name }) => name)].every(PARTS.clock.check));
});
