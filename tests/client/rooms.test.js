import assert from "node:assert/strict";
import { test } from "node:test";
import { Entrance } from "../../src/binary_matchbox/web/js/features/rooms/entrance.js";
import { escort } from "../../src/binary_matchbox/web/js/features/rooms/escort.js";
import { rulingOn } from "../../src/binary_matchbox/web/js/features/rooms/match.js";
import { Organiser } from "../../src/binary_matchbox/web/js/features/rooms/organiser.js";
import { PAGE_MS, pageOf } from "../../src/binary_matchbox/web/js/features/rooms/pages.js";
import { RoomPlayer } from "../../src/binary_matchbox/web/js/features/rooms/player.js";
import { RoomTickets } from "../../src/binary_matchbox/web/js/features/rooms/tickets.js";
import { fakeApp, refusal, signal } from "./fakes.js";

const ANA = { id: "room", code: "ACDEFHJ", token: "secret", player: 1 };

const entranceOf = (app) => new Entrance(app, app.transport.server, signal);

test("joining again after a lost answer and a reload sends the same key, but the next pupil does not", async () => {
  const before = fakeApp();
  entranceOf(before).join("room", "Ana");
  const [lost] = before.calls;

  const app = fakeApp(before.backing);
  entranceOf(app).join("room", "Ana");
  const [, again] = await app.reply("server", ANA);
  assert.equal(again.body.key, lost.args[1].body.key);
  assert.equal(app.location.hash, "#/room/ACDEFHJ");

  const entrance = entranceOf(app);
  entrance.join("room", "ana");
  const [, next] = await app.reply("server", refusal("room.name_taken"));
  assert.notEqual(next.body.key, again.body.key);
  assert.equal(entrance.problem, "refused: room.name_taken");
});

test("pupils who share a device never push its organiser's ticket out", () => {
  const tickets = new RoomTickets(fakeApp());
  tickets.keep({ ...ANA, player: null });
  for (let player = 1; player <= 200; player++)
    tickets.keep({ ...ANA, player, token: `${player}` });
  assert.equal(tickets.organiserOf(ANA.code).token, "secret");
});

test("a player is taken to each match once, and Home never lists it", () => {
  const app = fakeApp();
  const feed = { app, report: { you: { name: "Ana" }, tickets: [] } };
  const player = new RoomPlayer(feed, ANA);
  app.router.go("#/room/ACDEFHJ");
  for (const id of ["first", "second"]) {
    feed.report.tickets = [{ id, tokens: { B: "secret" } }];
    player.hear();
    assert.equal(app.location.hash, `#/friend/${id}/B`);
    app.history.back();
    player.hear();
    assert.equal(app.location.hash, "#/room/ACDEFHJ");
  }
  assert.deepEqual(app.seats.all(), []);
});

test("a player who wanders is followed by one feed, and fetched for their match", async () => {
  const app = fakeApp();
  const polls = [];
  const attempt = () => new Promise((answer) => polls.push(answer));
  Object.assign(app.transport.server, { attempt, setTrouble() {} });
  const tickets = new RoomTickets(app);
  tickets.keep(ANA);
  tickets.playAs(ANA);
  app.router.addEventListener("arrive", () => escort(app));
  const report = { you: { name: "Ana" }, room: { phase: "playing" }, tickets: [] };

  app.router.go("#/room/ACDEFHJ");
  assert.equal(app.calls.length, 0);
  app.router.go("#/");
  await app.reply("server", report);
  app.router.go("#/review/earlier");
  polls[0](JSON.stringify({ ...report, tickets: [{ id: "next", tokens: { B: "secret" } }] }));
  await app.clock.pass();
  assert.deepEqual([app.location.hash, polls.length, app.calls], ["#/friend/next/B", 1, []]);
});

test("a passcode is spent once the reports that listed it no longer do", async () => {
  const app = fakeApp();
  const report = { passcodes: [], players: [], room: { phase: "lobby" } };
  const organiser = new Organiser({ app, signal, report, server: app.transport.server });
  const made = organiser.passcodeFor(1);
  await app.reply("server", { passcode: "ACDEFH", seconds_left: 60 });
  const { isSpent } = await made;
  const spentWith = (passcodes) => Object.assign(report, { passcodes }) && isSpent();
  assert.deepEqual([[], ["ACDEFH"], ["HFEDCA"]].map(spentWith), [false, false, true]);
});

test("a match says that somebody left only if they did, and whoever came has won", () => {
  const players = { you: "A", say: (code, seat) => `${code} ${seat}` };
  const ruling = (shown, ...history) =>
    rulingOn({ ticket: { id: "m" }, players, shown }, { you: {}, history });
  const forfeit = { outcome: { reason: "abandonment", winner: "B" } };
  assert.equal(ruling(forfeit), "result.target B");
  assert.equal(ruling(forfeit, { match: "m", decided: "forfeit", winner: "B" }), undefined);
  const noShow = { online: { absent: "B" } };
  assert.equal(ruling(noShow, { match: "m", decided: "no_show", winner: "A" }), "result.target A");
  assert.equal(ruling(noShow, { match: "m", decided: "no_show", winner: null }), undefined);
});

test("the projector's pages show everybody in turn, and the leaders always", () => {
  for (let length = 3; length <= 200; length++) {
    const all = [...Array(length).keys()];
    const page = (index) => pageOf(all, index * PAGE_MS, 12, 3);
    const pages = Array.from({ length: page(0).count }, (_, index) => page(index).items);
    assert.deepEqual([...new Set(pages.flat())], all);
    assert.ok(pages.every((items) => items.length <= 12 && items[2] === 2));
  }
});
