import assert from "node:assert/strict";
import { test } from "node:test";
import { slipIn } from "../../src/binary_matchbox/web/js/features/match/reading.js";
import { MatchSession } from "../../src/binary_matchbox/web/js/features/match/session.js";
import { t } from "../../src/binary_matchbox/web/js/lib/words.js";
import { answers, fakeApp, signal } from "./fakes.js";

const roundEnd = answers.computer.find((report) => !report.to_move);

async function sitDown(report, app = fakeApp(), tokens = { A: "a" }) {
  app.storage.remember("reading", true);
  app.seats.keep({ id: "m", tokens, roundsRead: 0 });
  const match = new MatchSession(app, { id: "m", tokens }, report, signal);
  const atFirst = match.reading.totals;
  match.begin();
  await app.clock.pass(5000);
  return { app, match, atFirst, reading: match.reading };
}

function say(reading, answer) {
  reading.type(`${answer}`);
  reading.answer();
}

test("each common slip is named", () => {
  const slips = {
    1101: "copied",
    11: "backwards",
    3: "counted",
    9: "missed",
    15: "extra",
    26: "doubled",
    2: "zeros",
  };
  for (const [answer, name] of Object.entries(slips))
    assert.equal(slipIn("1101", answer).code, `reading.slip.${name}`);
  const { code, params } = slipIn("1101", "9");
  assert.equal(t(code, params), "Nearly! You left out the 4.");
  assert.equal(slipIn("1101", "14"), undefined);
});

test("the totals wait for the last row, through a wrong answer and a reload", async () => {
  const score = roundEnd.results[0].scores.A;
  const first = await sitDown(roundEnd);
  say(first.reading, score + 100);
  assert.equal(first.reading.miss.answer, `${score + 100}`);
  const { app, match, reading, atFirst } = await sitDown(roundEnd, fakeApp(first.app.backing));
  assert.deepEqual([atFirst, reading.totals], Array(2).fill({ A: 0, B: 0 }));
  assert.deepEqual([match.board.showsSums, match.board.showsScoreOf("A")], [false, false]);
  say(reading, ` ${score} `);
  assert.deepEqual([reading.question, reading.totals], [undefined, roundEnd.totals]);
  assert.deepEqual([match.board.showsScoreOf("A"), match.board.showsScoreOf("B")], [true, false]);
  assert.equal((await sitDown(roundEnd, fakeApp(app.backing))).reading.question, undefined);
});

test("on one device each reads their own row", async () => {
  const { reading } = await sitDown({ ...roundEnd, level: null }, fakeApp(), { A: "a", B: "b" });
  for (const seat of ["A", "B"]) {
    assert.deepEqual(
      [reading.question.row, reading.holdsResult],
      [roundEnd.results[0].rows[seat], true],
    );
    reading.moveOn();
  }
  assert.equal(reading.holdsResult, false);
});

test("by link the row is still asked for if the rival has dealt again, but not of an onlooker", async () => {
  const dealt = answers.computer.find(({ round }) => round === 2);
  const byLink = { ...dealt, level: null, online: {} };
  assert.equal((await sitDown(byLink)).reading.question.row, dealt.results[0].rows.A);
  const watching = await sitDown({ ...byLink, seat: null }, fakeApp(), {});
  assert.deepEqual([watching.reading.question, watching.match.board.showsSums], [undefined, true]);
});

test("the coach's reasons lose their scores", async () => {
  const { reading } = await sitDown(roundEnd);
  const highest = reading.discreet({ code: "reason.highest", params: { score: 13 } });
  assert.equal(t(highest.code), "This makes your row as high as it can be.");
  assert.equal(reading.discreet({ code: "reason.ends", params: { own: 13, other: 2 } }), null);
});
