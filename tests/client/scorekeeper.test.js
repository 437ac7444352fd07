import assert from "node:assert/strict";
import { test } from "node:test";
import { keptSheet } from "../../src/binary_matchbox/web/js/api/sheet.js";
import { ScoreSession } from "../../src/binary_matchbox/web/js/features/scorekeeper/session.js";
import { answers, fakeApp, refusal, signal } from "./fakes.js";

const { scores } = answers;
const ROWS = { A: "1100", B: "0011" };
const ENTRY = "rows 1100 0011";

function keepingScore(entries = []) {
  const app = fakeApp();
  const sheet = { rules: "turns=4 rounds=2", names: { A: "", B: "" }, date: "2031-05-04", entries };
  app.storage.remember("sheet", sheet);
  return { app, session: new ScoreSession(app, sheet, scores[entries.length], signal) };
}

function addRound(session) {
  session.setRows(ROWS);
  session.addRound();
}

test("a round that is added while another waits is kept, through a reload too", async () => {
  const before = keepingScore();
  addRound(before.session);
  addRound(before.session);
  await before.app.reply("ask", scores[1]);
  assert.equal(before.session.waiting, 1);
  const app = fakeApp(before.app.backing);
  app.outbox.resume();
  await app.reply("ask", scores[2]);
  assert.deepEqual(keptSheet(app).entries, [ENTRY, ENTRY]);
});

test("an entry that two tabs deliver is added once", async () => {
  const { app, session } = keepingScore();
  addRound(session);
  const other = fakeApp(app.backing);
  other.outbox.resume();
  await other.clock.pass();
  await app.reply("ask", scores[1]);
  await other.reply("ask", scores[1]);
  assert.deepEqual([keptSheet(app).entries, other.calls], [[ENTRY], []]);
});

test("rows that are refused come back to be mended", async () => {
  const { app, session } = keepingScore();
  addRound(session);
  assert.equal(session.rows.A, "0000");
  await app.reply("ask", refusal("scorekeeper.wrong_cards"));
  assert.deepEqual([session.rows, keptSheet(app).entries], [ROWS, []]);
});

test("Undo lays the rows out again, and Redo puts them back", async () => {
  const { app, session } = keepingScore([ENTRY]);
  session.undo();
  await app.reply("ask", scores[0]);
  assert.deepEqual([session.rows, session.sheet.entries], [ROWS, []]);
  session.redo();
  await app.reply("ask", scores[1]);
  assert.deepEqual([session.rows.A, session.sheet.entries], ["0000", [ENTRY]]);
});

test("a correction is one more entry, so nothing is erased", async () => {
  const { app, session } = keepingScore([ENTRY, ENTRY]);
  session.correct({ number: 1, rows: { A: "1010", B: "0101" } });
  session.saveCorrection();
  const [, { entries }] = await app.reply("ask", scores[2]);
  assert.deepEqual([entries, session.correction], [[ENTRY, ENTRY, "correct 1 1010 0101"], null]);
});

test("two waiting rounds that a second tab also delivers are added once each", async () => {
  const { app, session } = keepingScore();
  addRound(session);
  addRound(session);
  const other = fakeApp(app.backing);
  other.outbox.resume();
  await app.reply("ask", scores[1]);
  await app.reply("ask", scores[2]);
  await other.reply("ask", scores[1]);
  assert.deepEqual([keptSheet(app).entries, other.calls], [[ENTRY, ENTRY], []]);
});

test("what a closed tab left holds nothing up, and goes in ahead of the next entry", async () => {
  const { app, session } = keepingScore();
  fakeApp(app.backing).outbox.send({
    kind: "score",
    id: "sheet",
    change: "enter",
    entry: "leads A",
  });
  assert.equal(session.waiting, 0);
  addRound(session);
  await app.reply("ask", scores[0]);
  await app.reply("ask", scores[1]);
  assert.deepEqual(keptSheet(app).entries, ["leads A", ENTRY]);
});

test("rows that are refused after a reload are explained, and come back", async () => {
  const before = keepingScore();
  addRound(before.session);
  const app = fakeApp(before.app.backing);
  app.outbox.onRefusal = (error) => app.notices.show(error.message);
  app.outbox.resume();
  await app.reply("ask", refusal("scorekeeper.wrong_cards"));
  assert.match(app.notices.message, /wrong_cards/);
  assert.deepEqual(before.session.rows, ROWS);
});

test("an entry waits out a busy server, and never lands on the next sheet", async () => {
  const { app, session } = keepingScore();
  addRound(session);
  await app.reply("ask", refusal("limit.computations"));
  assert.deepEqual([session.waiting, session.rows.A], [1, "0000"]);
  app.storage.remember("sheet", { ...keptSheet(app), key: "next" });
  await app.clock.pass(5000);
  assert.deepEqual([session.waiting, keptSheet(app).entries], [0, []]);
});

test("rows that were half tapped in come back after a refusal, and after Undo and Redo", async () => {
  const { app, session } = keepingScore();
  const half = { A: "0001", B: "0000" };
  addRound(session);
  session.setRows(half);
  await app.reply("ask", refusal("scorekeeper.wrong_cards"));
  session.addRound();
  await app.reply("ask", scores[1]);
  assert.deepEqual(session.rows, half);
  session.undo();
  await app.reply("ask", scores[0]);
  session.redo();
  await app.reply("ask", scores[1]);
  assert.deepEqual(session.rows, half);
});
