import assert from "node:assert/strict";
import { test } from "node:test";
import { Phrases } from "../../src/binary_matchbox/web/js/features/find/phrases.js";
import { Search } from "../../src/binary_matchbox/web/js/features/find/search.js";
import { Players } from "../../src/binary_matchbox/web/js/ui/players.js";
import { fakeApp, refusal } from "./fakes.js";

const WAITING = { match: null, others: 0, playing: 0 };
const FOUND = { ...WAITING, match: { id: "m", tokens: { B: "secret" } } };

function serverOf(app) {
  const { json } = app.transport.server;
  return { json, attempt: json };
}

/** A search on a screen that ends, as the shell ends it, when the address changes. */
function searching(app = fakeApp(), signIn = async () => ({})) {
  app.router.go("#/find");
  const screen = new AbortController();
  app.router.addEventListener("arrive", () => screen.abort());
  const search = new Search(app, serverOf(app), screen.signal, signIn);
  search.start();
  return { app, search };
}

const paths = (app) => app.calls.map(({ args }) => args[0]);

test("a search asks again with no timer, and its match takes its place in the history", async () => {
  const { app, search } = searching();
  assert.equal((await app.reply("server", WAITING))[1].body.wait, false);
  assert.equal((await app.reply("server", FOUND))[1].body.wait, true);
  assert.deepEqual(app.seats.at("m").tokens, { B: "secret" });
  assert.deepEqual(
    app.entries.map(({ hash }) => hash),
    ["", "#/friend/m/B"],
  );
  assert.deepEqual([app.cues.at(-1), search.wasOn, paths(app)], ["found", false, []]);
});

test("going elsewhere leaves the queue, but the computer's match takes the search over", async () => {
  for (const [address, staysOn] of [
    ["#/", false],
    ["#/match/other/token", false],
    ["#/match/waiting/token", true],
  ]) {
    const { app, search } = searching();
    app.seats.keep({ id: "waiting", tokens: {}, purpose: { kind: "waiting" } });
    await app.clock.pass();
    app.router.go(address);
    await app.reply("server", WAITING);
    assert.deepEqual([search.wasOn, paths(app)], [staysOn, staysOn ? [] : ["api/v1/queue/leave"]]);
  }
});

test("a player who leaves the queue on the way to something else is told", async () => {
  for (const [address, notice] of [
    ["#/leaderboard", "You have stopped looking for a rival."],
    ["#/", ""],
  ]) {
    const { app } = searching();
    await app.reply("server", WAITING);
    app.router.go(address);
    app.notices.moveOn();
    await app.clock.pass();
    assert.equal(app.notices.message, notice);
  }
});

test("a match that was made as the player left is still reached, and once", async () => {
  const { app } = searching();
  await app.clock.pass();
  app.router.go("#/rules");
  await app.reply("server", FOUND);
  await app.reply("server", JSON.stringify(FOUND));
  assert.deepEqual(
    app.entries.map(({ hash }) => hash),
    ["", "#/find", "#/rules", "#/friend/m/B"],
  );
  assert.equal(app.cues.filter((cue) => cue === "found").length, 1);
});

test("a refusal that will pass is shown and tried again, and any other ends the search", async () => {
  const { app, search } = searching();
  await app.reply("server", refusal("limit.queue"));
  assert.deepEqual([search.isOn, search.problem, paths(app)], [true, "refused: limit.queue", []]);
  await app.clock.pass(3000);
  await app.reply("server", refusal("profile.none"));
  assert.deepEqual([search.isOn, search.problem], [false, "refused: profile.none"]);
});

test("a player who gives no name joins nothing", async () => {
  const { app, search } = searching(fakeApp(), async () => null);
  await app.clock.pass();
  assert.deepEqual([search.isOn, search.wasOn, paths(app)], [false, false, []]);
});

function chatting() {
  const app = fakeApp();
  const said = [{ number: 1, seat: "B", phrase: "hello" }];
  let onNews;
  const connection = {
    report: { online: { phrases: said } },
    onNews(listener) {
      onNews = listener;
    },
  };
  const players = new Players({ A: "Ana", B: "Bea" }, "A");
  const say = (seat, phrase) => {
    said.push({ number: said.length + 1, seat, phrase });
    onNews();
  };
  return { app, say, phrases: new Phrases(app, serverOf(app), connection, players) };
}

test("a new phrase is announced once and shown for a while, and an old one is not", async () => {
  const { app, say, phrases } = chatting();
  assert.equal(phrases.saidBy("B"), "");
  say("B", "oops");
  await app.clock.pass(5000);
  say("B", "thanks");
  await app.clock.pass(5000);
  assert.equal(phrases.saidBy("B"), "Thanks!");
  await app.clock.pass(3000);
  assert.equal(phrases.saidBy("B"), "");
  assert.deepEqual(
    app.notices.announcements.map(({ text }) => text),
    ["Bea: Oops!", "Bea: Thanks!"],
  );
});

test("muting silences the rival at once, for a screen reader too, and not oneself", () => {
  const { app, say, phrases } = chatting();
  say("B", "oops");
  app.storage.remember("muted", true);
  say("B", "well_played");
  say("A", "thanks");
  assert.deepEqual([phrases.saidBy("A"), phrases.saidBy("B")], ["Thanks!", ""]);
  assert.equal(app.notices.announcements.length, 2);
});
