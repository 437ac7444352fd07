import assert from "node:assert/strict";
import { test } from "node:test";
import { isTieBreak, whatHappened } from "../../src/binary_matchbox/web/js/board/narration.js";
import { preview } from "../../src/binary_matchbox/web/js/board/preview.js";
import { featOf, noteBest } from "../../src/binary_matchbox/web/js/features/match/feats.js";
import { MatchSession } from "../../src/binary_matchbox/web/js/features/match/session.js";
import { Players } from "../../src/binary_matchbox/web/js/ui/players.js";
import { answers, fakeApp, refusal, signal } from "./fakes.js";

const reports = answers.computer;
const ticket = { id: "m", tokens: { A: "a" } };
const roundEnd = reports.findIndex((report) => !report.to_move);

async function sitDown(report, app = fakeApp(), seats = ticket) {
  app.seats.keep({ roundsRead: 0, ...app.seats.at("m"), ...seats });
  const match = new MatchSession(app, seats, report, signal);
  match.begin();
  await app.clock.pass();
  return { app, match, board: match.board };
}

function playLast({ board }) {
  board.play(board.choice.moves.at(-1));
}

test("a preview has the rows that the game then gives, for every move of a match", () => {
  const kinds = new Set();
  for (const { frames } of reports) {
    for (const [index, after] of frames.slice(1).entries()) {
      const { rows, scores, specials } = preview(frames[index], after.move);
      assert.deepEqual([rows, scores, specials], [after.rows, after.scores, after.specials]);
      kinds.add(after.move.end ?? after.move.kind);
    }
  }
  assert.deepEqual(kinds, new Set(["L", "R", "swap", "pass"]));
});

test("a move is on the table before it is answered, and the replies come one by one", async () => {
  const { app, match, board } = await sitDown(reports[0]);
  playLast(match);
  assert.deepEqual([board.frame.rows.A, board.choice, match.isSending], ["1", null, true]);
  assert.deepEqual(await app.reply("command", reports[1]), ["m", "a", "R1", 1]);
  const seen = new Set();
  while (!board.choice) {
    seen.add(board.frame.rows.B);
    await app.clock.pass(100);
  }
  assert.deepEqual([...seen, board.frame.rows.B], ["", "0", "1", "11"]);
  assert.deepEqual(app.cues, ["card", "card", "swap", "doubling"]);
});

test("an impatient player need not wait at all", async () => {
  const { app, match, board } = await sitDown(reports[0]);
  playLast(match);
  await app.reply("command", reports[1]);
  for (let taps = 0; taps < 3; taps++) {
    match.pace.hurry();
    await app.clock.pass();
  }
  assert.ok(board.choice);
});

test("a refused move is taken back, explained, and can be made again", async () => {
  const { app, match, board } = await sitDown(reports[0]);
  playLast(match);
  await app.reply("command", refusal("server.not_stored"));
  assert.deepEqual([board.frame.rows.A, match.isSending], ["", false]);
  assert.match(app.notices.message, /server.not_stored/);
  assert.ok(board.choice);
});

test("a move that is waiting is shown again after a reload, and is sent", async () => {
  const before = await sitDown(reports[0]);
  playLast(before.match);
  const app = fakeApp(before.app.backing);
  app.outbox.resume();
  const { board } = await sitDown(reports[0], app);
  assert.deepEqual([board.frame.rows.A, board.choice], ["1", null]);
  await app.reply("command", reports[1]);
  await app.reply("report", reports[1]);
  await app.clock.pass(5000);
  assert.deepEqual([board.frame.rows.B, app.outbox.pending("m")], ["11", []]);
});

test("resigning that crosses with a move is sent again", async () => {
  const { app, match } = await sitDown(reports[0]);
  match.send("resign");
  await app.reply("command", refusal("table.stale"));
  await app.reply("report", reports[1]);
  assert.deepEqual(await app.reply("command", reports[1]), [
    "m",
    "a",
    "resign",
    reports[1].version,
  ]);
});

test("a round's result is shown on return until it has been read", async () => {
  const first = await sitDown(reports[roundEnd + 1]);
  assert.ok(first.match.showsResult);
  await first.match.goOn();
  assert.deepEqual(first.app.calls, []); // the next round had been dealt already
  const second = await sitDown(reports[roundEnd + 1], fakeApp(first.app.backing));
  assert.ok(!second.match.showsResult);
});

test("the totals do not give a round's end away while it is being played out", async () => {
  const { app, match } = await sitDown(reports[roundEnd - 1]);
  playLast(match);
  await app.reply("command", reports[roundEnd]);
  assert.deepEqual([match.shown.totals.B, match.showsResult], [0, false]);
  await app.clock.pass(2000);
  assert.deepEqual([match.shown.totals.B, match.showsResult], [14, true]);
});

test("news that changes nothing leaves a half-made choice alone", async () => {
  const { match, board } = await sitDown(reports[0]);
  board.pickFromHand(1);
  await match.hear(structuredClone(reports[0]));
  assert.equal(board.choice.picked, 1);
});

test("old news is checked, and only a server that has gone back reopens the match", async () => {
  const { app, match } = await sitDown(reports[2]);
  match.hear(reports[1]);
  await app.reply("report", reports[2]);
  assert.equal(app.notices.message, "");
  match.hear(reports[1]);
  await app.reply("report", reports[1]);
  assert.match(app.notices.message, /has gone back/);
});

test("on one device a hand shows only from its owner's tap until the move passes on", async () => {
  const [start, moved] = answers.people;
  const { app, match, board } = await sitDown(start.A, fakeApp(), {
    id: "m",
    tokens: { A: "a", B: "b" },
  });
  match.uncover();
  await app.clock.pass(1000);
  assert.deepEqual([board.holder, app.calls], [null, []]); // that tap came too soon
  match.uncover();
  await app.reply("report", start.A);
  assert.equal(board.holder, "A");
  playLast(match);
  await app.reply("command", moved.A);
  assert.deepEqual([board.holder, app.notices.announcements], [null, []]);
  await app.clock.pass(1000);
  match.uncover();
  assert.deepEqual(await app.reply("report", moved.B), ["m", "b"]);
  match.cover();
  assert.deepEqual([board.holder, board.choice], [null, null]);
});

function ended(A, B, totals = { A, B }, number = 1) {
  const result = { number, scores: { A, B }, points: { A, B }, winner: A > B ? "A" : "B" };
  const geometry = { turns: 8, full_row: 255, rounds: null };
  return { results: [result], totals, geometry, outcome: null, target: 1000 };
}

test("each feat has its threshold, and a rival is cheered only for a perfect row", () => {
  const feat = (...round) => featOf(fakeApp(), "m", ended(...round), Players.youAndRival())?.name;
  assert.deepEqual(
    [feat(255, 0), feat(0, 255), feat(224, 31), feat(223, 32), feat(31, 224), feat(180, 177)],
    ["perfect", "perfect", "big", undefined, undefined, "close"],
  );
  assert.equal(feat(200, 100, { A: 300, B: 290 }), "comeback");
  assert.equal(feat(200, 100, { A: 300, B: 210 }), undefined);
});

test("a personal best needs an earlier one, and is still one after a reload", () => {
  const [app, players] = [fakeApp(), Players.youAndRival()];
  const feats = [
    ended(150, 200),
    ended(160, 200, undefined, 2),
    ended(160, 200, undefined, 2),
    ended(160, 200, undefined, 3),
  ].map((report) => {
    noteBest(app, "m", report, players);
    return featOf(app, "m", report, players)?.name;
  });
  assert.deepEqual(feats, [undefined, "best", "best", undefined]);
});

test("equal totals at the end mean an extra round, under a target or under rounds", () => {
  const byRounds = (number) => ({ ...ended(9, 9, undefined, number), geometry: { rounds: 3 } });
  const standings = [ended(9, 9), ended(9, 9, { A: 1000, B: 1000 }), byRounds(2), byRounds(3)];
  assert.deepEqual(standings.map(isTieBreak), [false, true, false, true]);
});

test("a hand that arrives after the page was left stays covered", async () => {
  const [start] = answers.people;
  const { app, match, board } = await sitDown(start.A, fakeApp(), {
    id: "m",
    tokens: { A: "a", B: "b" },
  });
  await app.clock.pass(1000);
  match.uncover();
  match.cover();
  await app.reply("report", start.A);
  assert.equal(board.holder, null);
});

test("news of a rematch opens no result before the match's end has been shown", async () => {
  const { match } = await sitDown(reports[0]);
  match.openResult();
  assert.ok(!match.showsResult);
});

test("a steal is told as one, and a 1 that is given away is not", () => {
  const [players, steal] = [Players.at(reports[1]), reports[1].frames[3]];
  assert.equal(whatHappened(steal, players), "Wick used Delta to steal the 1 at 1.");
  assert.match(whatHappened({ ...steal, scores: { A: 1, B: 0 } }, players), /^Wick swapped/);
});
