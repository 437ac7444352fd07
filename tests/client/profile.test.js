import assert from "node:assert/strict";
import { test } from "node:test";
import { partsLeftOut } from "../../src/binary_matchbox/web/js/features/profile/holding.js";
import { CHECK_MS, keeperOf } from "../../src/binary_matchbox/web/js/features/profile/keeper.js";
import { fakeApp, refusal } from "./fakes.js";

/** One profile's routes, for devices that are all signed in to it once it is made. */
class Server {
  isMade = false;
  isDown = false;
  held = { seats: [], seats_stamp: "s", progress: "", progress_stamp: "p" };
  /** Each request's path and body. */
  asked = [];
  #stamps = 0;

  async attempt(path, { body }) {
    const route = path.replace("api/v1/", "");
    this.asked.push([route, body]);
    const answer = this.isDown ? null : this[route](body);
    return answer && !(answer instanceof Error) ? JSON.stringify(answer) : answer;
  }

  profile({ make }) {
    this.isMade ||= make;
    const { seats_stamp, progress_stamp } = this.held;
    return { profile: this.isMade ? { id: "P", name: "", seats_stamp, progress_stamp } : null };
  }

  "profile/seats"({ seats, known }) {
    const { held } = this;
    const isKnown = known === held.seats_stamp;
    const others = held.seats.filter(({ id }) => !seats.some((seat) => seat.id === id));
    held.seats = [...seats, ...others].slice(0, 500);
    if (seats.length) held.seats_stamp = `s${this.#stamps++}`;
    return { stamp: held.seats_stamp, seats: isKnown ? null : held.seats };
  }

  "profile/progress"(body) {
    const { held } = this;
    if (body && body.replaces !== held.progress_stamp) return refusal("profile.stale");
    if (body)
      Object.assign(held, { progress: body.progress, progress_stamp: `p${this.#stamps++}` });
    return { stamp: held.progress_stamp, progress: held.progress };
  }
}

function device(server, stored = {}) {
  const app = fakeApp();
  app.transport.server = server;
  app.transport.summaries = async () => [];
  for (const [key, value] of Object.entries(stored)) app.storage.remember(key, value);
  return app;
}

const ticket = (id, more) => ({ id, tokens: { A: `t${id}` }, ...more });
const ids = (tickets) => tickets.map(({ id }) => id);

async function visit(...apps) {
  for (const app of apps) await Promise.all([keeperOf(app).nudge(true), app.clock.pass(1000)]);
}

test("a first seat makes a profile, but a visit or a room's seat does not", async () => {
  const server = new Server();
  const app = device(server);
  app.seats.keep(ticket("r", { purpose: { kind: "room" } }));
  await visit(app);
  assert.equal(server.isMade, undefined);
  app.seats.keep(ticket("a"));
  await visit(app);
  assert.deepEqual(ids(server.held.seats), ["a"]);
});

test("two devices each gain what the other has, keep their own choices, and then fall quiet", async () => {
  const server = new Server();
  const beaten = (level) => ({ beaten: { [level]: "2031-01-02" } });
  const one = device(server, {
    matches: [ticket("a", { isCounted: true, roundsRead: 3 })],
    journey: beaten("tinder"),
    lessons: ["x"],
    theme: "dark",
    sound: false,
  });
  const other = device(server, {
    matches: [ticket("b"), { id: "a", tokens: { B: "u" }, roundsRead: 1 }],
    journey: beaten("straw"),
    lessons: ["y"],
    theme: "light",
  });
  await visit(one, other, one, other);
  for (const { seats, storage } of [one, other]) {
    assert.deepEqual(ids(seats.all()).sort(), ["a", "b"]);
    const whole = { id: "a", tokens: { A: "ta", B: "u" }, isCounted: true, roundsRead: 3 };
    assert.deepEqual(seats.at("a"), whole);
    assert.deepEqual(Object.keys(storage.recall("journey").beaten), ["tinder", "straw"]);
    assert.deepEqual(storage.recall("lessons").sort(), ["x", "y"]);
    assert.equal(storage.recall("sound"), false);
  }
  assert.deepEqual([one.storage.recall("theme"), other.storage.recall("theme")], ["dark", "light"]);
  server.asked = [];
  await visit(one, other);
  await one.clock.pass(10 * CHECK_MS);
  assert.deepEqual(
    server.asked.map(([route]) => route),
    ["profile", "profile"],
  );
});

test("progress that crosses with another device's is merged, and not written over it", async () => {
  const server = new Server();
  const app = device(server, { matches: [ticket("a")] });
  await visit(app);
  app.storage.remember("lessons", ["mine"]);
  server.profile = (body) => {
    const answer = Server.prototype.profile.call(server, body);
    Object.assign(server.held, { progress: '{"lessons":["theirs"]}', progress_stamp: "crossed" });
    return answer;
  };
  await visit(app);
  assert.deepEqual(JSON.parse(server.held.progress).lessons, ["mine", "theirs"]);
});

test("a failure shows nothing, is tried a few times with one key, and loses nothing", async () => {
  const server = Object.assign(new Server(), { isDown: true });
  const app = device(server, { matches: [ticket("a")] });
  await visit(app);
  await app.clock.pass(100 * CHECK_MS);
  assert.equal(server.asked.length, 5);
  assert.equal(new Set(server.asked.map(([, { key }]) => key)).size, 1);
  assert.equal(app.notices.trouble + app.notices.message, "");
  server.isDown = false;
  await visit(app);
  assert.deepEqual(ids(server.held.seats), ["a"]);
});

test("a profile that was restored from an older backup is sent what it lacks", async () => {
  const server = new Server();
  const app = device(server, { matches: [ticket("a")] });
  await visit(app);
  const backup = { ...server.held };
  app.seats.keep(ticket("b"));
  app.storage.remember("lessons", ["x"]);
  await visit(app);
  server.held = backup;
  await visit(app);
  assert.deepEqual(ids(server.held.seats), ["b", "a"]);
  assert.deepEqual(JSON.parse(server.held.progress).lessons, ["x"]);
});

test("play makes no new profile for a device that was signed out from elsewhere", async () => {
  const server = new Server();
  const app = device(server, { matches: [ticket("a"), ticket("b")] });
  await visit(app);
  server.isMade = false;
  app.seats.keep(ticket("c"));
  await visit(app);
  assert.ok(!server.isMade);
  server.asked = [];
  await app.clock.pass(10 * CHECK_MS);
  assert.deepEqual(server.asked, []);
});

test("a profile that was deleted here is not made again until there is a new seat", async () => {
  const server = new Server();
  const app = device(server, { matches: [ticket("a")], profile: { sent: { a: "" } } });
  await visit(app);
  assert.ok(!server.isMade);
  app.seats.keep(ticket("b"));
  await visit(app);
  assert.ok(server.isMade);
});

test("the latest 500 seats travel, and progress that is too large leaves only its bulk behind", async () => {
  const server = new Server();
  const matches = Array.from({ length: 620 }, (_, number) => ticket(`m${number}`));
  const reviewed = Array.from({ length: 9000 }, (_, n) => ({
    id: `${n}`.padEnd(60, "x"),
    round: 1,
  }));
  const app = device(server, { matches, lessons: ["x"], progress: { format: 1, reviewed } });
  await visit(app);
  assert.deepEqual(ids(server.held.seats), ids(matches.slice(0, 500)));
  assert.equal(app.seats.all().length, 620);
  assert.deepEqual([server.held.progress, partsLeftOut(app)], ['{"lessons":["x"]}', ["progress"]]);
});

test("unsound notes and progress are passed over, but a later version's progress is kept", async () => {
  const server = Object.assign(new Server(), { isMade: true });
  const seats = ["{", '{"purpose":7}'].map((notes, n) => ({ ...ticket(`m${n}`), notes }));
  Object.assign(server.held, { seats, progress: '{"lessons":7}' });
  const app = device(server, { lessons: ["x"] });
  await visit(app);
  assert.deepEqual(app.seats.all(), [ticket("m0"), ticket("m1")]);
  assert.deepEqual(JSON.parse(server.held.progress).lessons, ["x"]);
  const later = { progress: '{"progress":{"format":2}}', progress_stamp: "later" };
  Object.assign(server.held, later);
  await visit(app);
  assert.equal(server.held.progress, later.progress);
});
