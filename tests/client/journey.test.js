import assert from "node:assert/strict";
import { test } from "node:test";
import { HomeSession } from "../../src/binary_matchbox/web/js/features/home/session.js";
import * as record from "../../src/binary_matchbox/web/js/features/journey/record.js";
import { JourneySession } from "../../src/binary_matchbox/web/js/features/journey/session.js";
import { Starter } from "../../src/binary_matchbox/web/js/features/setup/starter.js";
import { fakeApp, refusal, signal } from "./fakes.js";

const { LADDER, merged, nextRival, noteResult, recordOf, rivalsBeaten } = record;

const journeyIn = (app) => new JourneySession(app, new Starter(app, signal), signal);
const next = (app) => nextRival(recordOf(app.storage));

function ended(app, level, winner, { helped = [], kind = "journey" } = {}) {
  const id = `match-${app.seats.all().length}`;
  app.seats.keep({ id, tokens: { A: "a" }, purpose: kind && { kind, level } });
  return { id, level, helped, outcome: { winner } };
}

async function started(app, level, help) {
  const id = `match-${app.seats.all().length}`;
  journeyIn(app).play(level, help);
  const [setup] = await app.reply("start", { id, tokens: { A: "a" } });
  return { id, setup, purpose: app.seats.at(id).purpose };
}

test("a win leads on, and earns a star only without help", () => {
  const app = fakeApp();
  noteResult(app, ended(app, "tinder", "A", { helped: ["A"] }));
  noteResult(app, ended(app, "casual", "A", { kind: null }));
  noteResult(app, ended(app, LADDER[2], "A", { kind: null, helped: ["A"] }));
  noteResult(app, ended(app, "random", "A", { kind: null }));
  assert.deepEqual([rivalsBeaten(app.storage), next(app)], [["casual"], LADDER[2]]);
});

test("a loss counts once, whichever tabs hear of it, and the third brings an offer of help", () => {
  const app = fakeApp();
  noteResult(app, ended(app, "tinder", "B", { kind: "daily" }));
  const offers = [1, 2, 3].map(() => {
    const match = ended(app, "tinder", "B");
    for (const tab of [app, app, fakeApp(app.backing)]) noteResult(tab, match);
    return journeyIn(app).needsHelp("tinder");
  });
  assert.deepEqual([offers, recordOf(app.storage).losses], [[false, false, true], { tinder: 3 }]);
});

test("skipping ahead moves the journey, a replay does not, and the skipped come round", async () => {
  const app = fakeApp();
  noteResult(app, ended(app, "tinder", "A"));
  await started(app, "strong");
  await started(app, "tinder");
  assert.equal(next(app), "strong");
  for (const level of ["strong", "perfect"]) noteResult(app, ended(app, level, "A"));
  assert.equal(next(app), "casual");
  for (const level of LADDER) noteResult(app, ended(app, level, "A"));
  assert.equal(next(app), undefined);
});

test("only the first match has a briefing, and warnings are for one match", async () => {
  const app = fakeApp();
  const first = await started(app, "tinder");
  const later = await started(app, "perfect", { withWarnings: true });
  assert.deepEqual([first.setup.rules, later.setup.rules], ["rounds=1", "rounds=3"]);
  assert.deepEqual([first.purpose.needsBriefing, later.purpose.needsBriefing], [true, false]);
  assert.deepEqual([later.purpose.withWarnings, app.storage.recall("warnings")], [true, undefined]);
});

test("an unfinished match is resumed from any tab, unless the game has lost it", async () => {
  const app = fakeApp();
  const { id } = await started(app, "tinder");
  const other = fakeApp(app.backing);
  const journey = journeyIn(other);
  journey.play("tinder");
  journey.play("tinder");
  await other.reply("summaries", [{ id }]);
  assert.deepEqual([other.location.hash, other.calls], [`#/match/${id}/a`, []]);

  const refused = assert.rejects(journey.play("tinder"));
  await other.reply("summaries", refusal("server.busy"));
  await refused;
  assert.deepEqual([journey.unfinished("tinder").id, other.calls], [id, []]);

  journey.play("tinder");
  await other.reply("summaries", []);
  await other.reply("start", { id: "fresh", tokens: { A: "a" } });
  assert.deepEqual([journey.unfinished("tinder").id, journey.record.losses], ["fresh", {}]);
});

test("a win whose answer was lost is found by the journey, and by Home", async () => {
  for (const look of [(app) => journeyIn(app).catchUp(), (app) => new HomeSession(app, signal)]) {
    const app = fakeApp();
    const match = ended(app, "tinder", "A");
    look(app);
    await app.reply("summaries", [match]);
    assert.deepEqual([next(app), journeyIn(app).unfinished("tinder")], ["casual", undefined]);
  }
});

test("records merge to the best of both, and what is unsound is dropped", () => {
  const mine = { beaten: { tinder: "2031-05-04" }, losses: { coal: 1 }, at: "coal" };
  const theirs = {
    beaten: { tinder: "2030-01-01", casual: true, nobody: "2030-01-01" },
    losses: { coal: 4, twig: -1, straw: "2" },
    taught: null,
    at: "casual",
  };
  const beaten = { tinder: "2030-01-01" };
  const both = { beaten, helped: {}, losses: { coal: 4 }, taught: {}, at: "coal" };
  assert.deepEqual([merged(mine, theirs), merged(theirs, mine)], [both, both]);
  for (const junk of [null, 7, "text", [], { beaten: 3 }])
    assert.deepEqual(merged(both, junk), both);
});
