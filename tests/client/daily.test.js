import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attemptsIn,
  claim,
  firstOpenDay,
  merged,
  noteEnding,
  streak,
} from "../../src/binary_matchbox/web/js/features/daily/record.js";
import { DailySession, enter } from "../../src/binary_matchbox/web/js/features/daily/session.js";
import { textToShare } from "../../src/binary_matchbox/web/js/features/daily/words.js";
import {
  noteResult,
  rivalsBeaten,
} from "../../src/binary_matchbox/web/js/features/journey/record.js";
import { MatchSession } from "../../src/binary_matchbox/web/js/features/match/session.js";
import { Starter } from "../../src/binary_matchbox/web/js/features/setup/starter.js";
import { answers, fakeApp, signal } from "./fakes.js";

const [begun, ended] = answers.daily;
const DAY = begun.single_round.day;
const SCORE = ended.single_round.margin - ended.single_round.par;
const ZONES = { london: "Europe/London", la: "America/Los_Angeles", sydney: "Australia/Sydney" };

/** Sets the clock, and the device's zone. */
function at(app, time, place = "london") {
  process.env.TZ = ZONES[place];
  app.clock.now = () => Date.parse(`2026-12-${time}`);
  return app;
}

const sessionOn = (app, date = DAY) =>
  new DailySession(app, { date, level: "strong" }, new Starter(app, signal));

/** Presses Play, and gives the request. */
async function start(app, id, date = DAY) {
  sessionOn(app, date).play();
  const [request] = await app.reply("start", { id, tokens: { A: "a" } });
  return request;
}

const on = (report, day) => ({ ...report, single_round: { ...report.single_round, day } });

async function playThrough(app, id, date = DAY) {
  const request = await start(app, id, date);
  enter(app, id, on(begun, date));
  noteEnding(app.storage, { ...on(ended, date), id });
  return request;
}

const streakOf = (app) => streak(app.storage, firstOpenDay(app));

test("the first try counts, and the next is practice", async () => {
  const app = at(fakeApp(), "02T12:00Z");
  assert.equal((await playThrough(app, "first")).is_practice, false);
  const kept = attemptsIn(app.storage);
  assert.deepEqual([kept[DAY].id, kept[DAY].score], ["first", SCORE]);
  assert.equal((await playThrough(app, "second")).is_practice, true);
  assert.deepEqual(attemptsIn(app.storage), kept);
});

test("after a reload, Play goes on with the attempt", async () => {
  const app = at(fakeApp(), "02T12:00Z");
  await start(app, "first");
  enter(app, "first", begun);
  const reloaded = at(fakeApp(app.backing), "02T12:05Z");
  sessionOn(reloaded).play();
  assert.deepEqual([reloaded.location.hash, reloaded.calls], ["#/match/first/a", []]);
});

test("of two tabs that start at once, the second is sent to the first's round", async () => {
  const one = at(fakeApp(), "02T12:00Z");
  const other = at(fakeApp(one.backing), "02T12:00Z");
  await Promise.all([start(one, "first"), start(other, "second")]);
  assert.equal(enter(one, "first", begun), undefined);
  assert.equal(enter(other, "second", begun).id, "first");
  noteEnding(other.storage, { ...ended, id: "second" });
  assert.equal(sessionOn(one).state, "unfinished");
});

test("a start that is never answered shows no cards, and so uses no try", async () => {
  const app = at(fakeApp(), "02T12:00Z");
  sessionOn(app).play();
  assert.equal(sessionOn(fakeApp(app.backing)).state, "new");
});

test("somebody else's round is not the attempt", () => {
  const app = at(fakeApp(), "02T12:00Z");
  app.seats.keep({ id: "theirs", tokens: { A: "a" } });
  enter(app, "theirs", ended);
  noteEnding(app.storage, { ...ended, id: "theirs" });
  assert.deepEqual(attemptsIn(app.storage), {});
});

test("an ending whose answer was lost is found, and a vanished round leaves only practice", async () => {
  for (const [found, state] of [
    [[{ ...ended, id: "first" }], "ended"],
    [[], "lost"],
  ]) {
    const app = at(fakeApp(), "02T12:00Z");
    await start(app, "first");
    enter(app, "first", begun);
    const daily = sessionOn(app);
    daily.catchUp();
    await app.reply("summaries", found);
    assert.equal(daily.state, state);
    daily.play();
    assert.equal(app.calls[0].args[0].is_practice, true);
  }
});

test("resigning uses the try, and keeps no streak", async () => {
  const app = at(fakeApp(), "02T12:00Z");
  await start(app, "first");
  enter(app, "first", begun);
  noteEnding(app.storage, { id: "first", single_round: { ...ended.single_round, margin: null } });
  assert.deepEqual([sessionOn(app).state, streakOf(app).current], ["ended", 0]);
});

test("a try begun before midnight counts for its date, and a late one mends nothing", async () => {
  const app = at(fakeApp(), "02T23:59Z");
  await start(app, "first");
  enter(at(app, "03T00:01Z"), "first", begun);
  noteEnding(app.storage, { ...ended, id: "first" });
  assert.deepEqual(streakOf(app), { current: 1, best: 1 });
  await playThrough(at(app, "04T09:00Z"), "fourth", "2026-12-04");
  await playThrough(app, "third", "2026-12-03");
  assert.equal(attemptsIn(app.storage)["2026-12-03"].isLate, true);
  assert.deepEqual(streakOf(app), { current: 1, best: 1 });
  assert.deepEqual(streakOf(at(app, "06T00:00Z")), { current: 0, best: 1 });
});

test("a flight east over a date loses no streak, and one back doubles none", async () => {
  const app = at(fakeApp(), "01T22:00-08:00", "la");
  await playThrough(app, "first", "2026-12-01");
  at(app, "03T08:00+11:00", "sydney");
  assert.deepEqual([firstOpenDay(app), streakOf(app).current], ["2026-12-02", 1]);
  await playThrough(app, "third", "2026-12-03");
  await playThrough(app, "second", "2026-12-02");
  assert.equal(streakOf(app).current, 3);
  at(app, "02T18:00-08:00", "la");
  assert.deepEqual([sessionOn(app).state, streakOf(app).current], ["ended", 3]);
  const future = ["2026-12-03", "2026-12-04"].map((date) => sessionOn(app, date).isInTheFuture);
  assert.deepEqual(future, [false, true]);
});

test("the table ends with the round, and a win there beats no rival of the journey", async () => {
  const app = fakeApp();
  const ticket = { id: "m", tokens: { A: "a" } };
  app.seats.keep({ ...ticket, roundsRead: 0 });
  const match = new MatchSession(app, ticket, ended, signal);
  match.begin();
  await app.clock.pass();
  assert.deepEqual([match.showsResult, app.seats.at("m").isOver], [true, true]);
  noteResult(app, { ...ended, id: "m", outcome: { winner: "A", reason: "perfect_score" } });
  assert.deepEqual(rivalsBeaten(app.storage), []);
});

test("the text to share is the same for any cards with that score", () => {
  const texts = [-17, 246].map((par) =>
    textToShare(DAY, { score: -12, par, isLate: false }, 3, DAY),
  );
  const text = "Binary Matchbox, daily deal 2: 12 short of par\n🔥🔥🔥⚪⚪ 3 days in a row";
  assert.deepEqual(texts, Array(2).fill({ text, route: "#/daily" }));
  const late = textToShare(DAY, { score: 1, isLate: true }, 3, "2031-01-01");
  assert.equal(late.route, `#/daily/${DAY}`);
  assert.match(late.text, /1 better than par \(played late\)\n(🔥){5}$/u);
});

test("importing keeps the earlier finished try, and drops what is not one", () => {
  const open = { id: "open", at: 1, zone: 0, isLate: false };
  const [early, later] = [2, 3].map((time) => ({ ...open, at: time, score: time, par: 0 }));
  for (const [one, other, kept] of [
    [open, later, later],
    [early, later, early],
  ]) {
    assert.deepEqual(merged({ [DAY]: one }, { [DAY]: other }), { [DAY]: kept });
    assert.deepEqual(merged({ [DAY]: other }, { [DAY]: one }), { [DAY]: kept });
  }
  assert.deepEqual(merged("junk", { "2026-02-30": early, [DAY]: null, today: early }), {});
  const { storage } = fakeApp();
  storage.remember("daily", [7]);
  assert.deepEqual(claim(storage, DAY, open), open);
});
