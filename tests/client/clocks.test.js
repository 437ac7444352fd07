import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clockInWords,
  digitsOf,
} from "../../src/binary_matchbox/web/js/features/friends/clock-views.js";
import { Countdown } from "../../src/binary_matchbox/web/js/features/friends/countdown.js";
import { ServerTime } from "../../src/binary_matchbox/web/js/features/friends/server-time.js";
import { fakeApp, signal } from "./fakes.js";

/** A server whose time is decades from the device's. Its answers take `way` milliseconds each way. */
async function following(way) {
  const app = fakeApp();
  const start = app.clock.now();
  const server = { way, slept: 0, asked: 0, now: () => app.clock.steady() - start + server.slept };
  app.transport.server.json = async () => {
    server.asked++;
    await app.clock.sleep(server.way[0]);
    const now = server.now();
    await app.clock.sleep(server.way[1]);
    return { now };
  };
  const opening = ServerTime.open(app, signal);
  await app.clock.pass(way[0] + way[1]);
  return { app, server, time: await opening };
}

test("a slow answer never shows time that is gone, and a quick one then puts it right", async () => {
  for (const way of [
    [3000, 0],
    [0, 3000],
    [1500, 1500],
  ]) {
    const { app, server, time } = await following(way);
    assert.equal(time.now() - server.now(), way[0]);
    server.way = [20, 20];
    await app.clock.pass(60_000);
    assert.ok(time.now() >= server.now() && time.now() <= server.now() + 20);
    assert.equal(server.asked, 2);
  }
});

test("setting the device's clock changes nothing, and a sleep is made up for", async () => {
  const { app, server, time } = await following([10, 10]);
  app.clock.now = () => app.clock.steady() - 3_600_000;
  assert.equal(time.now() - server.now(), 10);
  await app.clock.pass(3000);
  assert.equal(time.now() - server.now(), 10);
  server.slept = 45_000;
  app.clock.now = () => app.clock.steady() - 3_600_000 + server.slept;
  await app.clock.pass(3000);
  assert.equal(time.now() - server.now(), 10);
});

test("only the running clock counts down, after its allowance, and warns its player once", async () => {
  const { app, time } = await following([0, 0]);
  const clock = { initial: 60, increment: 2, left: { A: 25_000, B: 9000 }, running: "A" };
  const wait = { kind: "move", since: 1000, until: 27_000, ready: [] };
  const countdown = new Countdown(app, time, () => ({ clock, wait }));
  const done = new AbortController();
  countdown.run("A", done.signal);
  const seen = [];
  for (const milliseconds of [1000, 5000, 100, 20_000]) {
    await app.clock.pass(milliseconds);
    seen.push([countdown.secondsOf("A"), countdown.secondsOf("B"), app.cues.length]);
  }
  done.abort();
  assert.deepEqual(seen, [
    [25, 9, 0],
    [20, 9, 0],
    [19, 9, 1],
    [0, 9, 1],
  ]);
  assert.deepEqual(
    app.notices.announcements.map(({ text }) => text),
    ["You have 19 seconds left."],
  );
});

test("any clock can be said and shown", () => {
  assert.equal(
    clockInWords({ initial: 90, increment: 0 }),
    "Each player has 1 minute and 30 seconds for the match. Whoever runs out loses.",
  );
  assert.deepEqual([0, 9, 600, 10_800].map(digitsOf), ["0:00", "0:09", "10:00", "180:00"]);
});
