import assert from "node:assert/strict";
import { test } from "node:test";
import { Invitation } from "../../src/binary_matchbox/web/js/features/friends/invitation.js";
import { Storage } from "../../src/binary_matchbox/web/js/lib/storage.js";
import { disk, fakeApp, fakeTab, refusal, signal } from "./fakes.js";

test("the first release's two lists of seats are read as one, and are left as they were", () => {
  const { storage, seats } = fakeApp();
  const tickets = [{ id: "own", tokens: { A: "a" } }];
  storage.remember("tickets", tickets);
  storage.remember("seats", [
    { id: "both", seat: "B", token: "b" },
    { id: "both", seat: "A", token: "a" },
  ]);
  seats.note("own", { isPutAway: true });
  assert.deepEqual(seats.all(), [
    { id: "own", tokens: { A: "a" }, isPutAway: true },
    { id: "both", seat: "B", tokens: { A: "a", B: "b" } },
  ]);
  assert.deepEqual(storage.recall("tickets"), tickets);
});

test("blocked storage holds values for the visit, and hands them on", () => {
  const blocked = () => assert.fail("blocked");
  const storage = new Storage(blocked);
  assert.ok(!storage.isLossy);
  storage.remember("level", "strong");
  assert.equal(new Storage(blocked, storage.unstored).recall("level", "casual"), "strong");
  assert.ok(storage.isLossy);
});

test("the actions of one match go in order, and do not hold up another's", async () => {
  const app = fakeApp();
  const send = (id, command) =>
    app.outbox.send({ kind: "command", id, token: "", command, version: 1 });
  send("one", "R1").catch(() => {});
  send("one", "resign");
  send("two", "L0");
  assert.equal((await app.reply("command", refusal("illegal.tie")))[2], "R1");
  assert.deepEqual(
    app.calls.map(({ args }) => args[2]),
    ["L0", "resign"],
  );
});

function invited(app, seat = null) {
  const connection = { id: "m", token: "t", signal, report: { seat, online: { waiting: true } } };
  connection.onNews = (listener) => {
    connection.takeSeat = () => {
      connection.report = { seat, online: { waiting: false } };
      listener();
    };
  };
  return [new Invitation(app, connection), connection];
}

test("a guest who reloads before the answer asks again with the same key, and keeps the seat", async () => {
  const before = fakeApp();
  const [invitation] = invited(before);
  invitation.join("Bea");
  invitation.join("Bea");
  await before.clock.pass();
  assert.deepEqual([before.calls.length, invitation.isBusy], [1, true]);
  const app = fakeApp(before.backing);
  app.outbox.resume();
  assert.deepEqual(
    await app.reply("server", { id: "m", tokens: { B: "b" } }),
    before.calls[0].args,
  );
  assert.deepEqual(app.seats.at("m").tokens, { B: "b" });
});

test("news of a guest's own joining, ahead of its answer, does not make them an onlooker", async () => {
  const app = fakeApp();
  const [invitation, connection] = invited(app);
  invitation.join("Bea");
  connection.takeSeat();
  await app.reply("server", { id: "m", tokens: { B: "b" } });
  assert.deepEqual([app.location.hash, app.notices.message], ["#/friend/m/B", ""]);
});

test("a host who has the invitation's link open goes to their own seat", async () => {
  const app = fakeApp();
  app.seats.keep({ id: "m", tokens: { A: "a" }, seat: "A" });
  invited(app)[1].takeSeat();
  await app.clock.pass();
  assert.deepEqual([app.location.hash, app.notices.message], ["#/friend/m/A", ""]);
});

test("withdrawing is not done until it is answered", async () => {
  const app = fakeApp();
  app.seats.keep({ id: "m", tokens: { A: "t" }, seat: "A" });
  app.router.go("#/friend/m/A");
  const [invitation] = invited(app, "A");
  invitation.withdraw();
  await app.clock.pass(60_000);
  assert.deepEqual([app.location.hash, invitation.isBusy], ["#/friend/m/A", true]);
  await app.reply("server", {});
  assert.equal(app.location.hash, "#/");
});

test("each entry of the history keeps its own place, and the arrow steps back to it", () => {
  const { router, entries } = fakeTab();
  router.go("#/review/m");
  router.remember("scroll", 700);
  router.rename("#/review/m/round-2");
  router.go("#/review/m/try-2-3");
  router.replace("#/review/m/try-2-9");
  assert.equal(router.recall("scroll", 0), 0);
  router.returnTo("#/review/m/round-2");
  assert.deepEqual([router.recall("scroll", 0), entries.length], [700, 3]);
  router.returnTo("#/rules/score?rules=turns%3D5");
  const { name, path, query } = router.route;
  assert.deepEqual([name, path, query.get("rules")], ["rules", ["score"], "turns=5"]);
});

test("a guest's key outlasts a server that is restarting", async () => {
  const app = fakeApp();
  invited(app)[0].join("Bea");
  const asked = await app.reply("server", refusal("server.stopping"));
  await app.clock.pass(5000);
  assert.deepEqual(await app.reply("server", { id: "m", tokens: { B: "b" } }), asked);
  assert.equal(app.location.hash, "#/friend/m/B");
});

test("storage says when a value that it had to hold has been stored after all", () => {
  const storage = new Storage(disk(), { level: '"casual"' });
  const held = [];
  storage.addEventListener("stored", () => held.push({ ...storage.unstored }));
  storage.remember("level", "strong");
  storage.remember("level", "perfect");
  assert.deepEqual(held, [{}]);
});
