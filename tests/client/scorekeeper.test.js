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
