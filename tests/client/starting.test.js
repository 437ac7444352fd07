import assert from "node:assert/strict";
import { test } from "node:test";
import { HomeSession } from "../../src/binary_matchbox/web/js/features/home/session.js";
import { Kit } from "../../src/binary_matchbox/web/js/features/print/kit.js";
import { RulesPicker } from "../../src/binary_matchbox/web/js/features/setup/rules-picker.js";
import { SetupSession } from "../../src/binary_matchbox/web/js/features/setup/session.js";
import { Starter } from "../../src/binary_matchbox/web/js/features/setup/starter.js";
import { answers, fakeApp, signal } from "./fakes.js";

test("of two matches that are asked for, the second starts; and a double tap asks once", async () => {
  const app = fakeApp();
  const starter = new Starter(app, signal);
  for (const level of ["casual", "casual", null]) starter.start({ level });
  assert.equal(app.calls.length, 2);
  await app.reply("start", { id: "first", tokens: { A: "a" } });
  assert.ok(starter.isBusy);
  await app.reply("start", { id: "second", tokens: { A: "a", B: "b" } });
  assert.deepEqual([app.location.hash, app.seats.all().length], ["#/match/second/a/b", 1]);
});

test("custom rules follow the number of turns, and are kept through a reload", async () => {
  const app = fakeApp();
  const picker = await RulesPicker.open(app);
  await picker.choose("custom");
  picker.customise({ target: "1e3", specials: [] });
  assert.match(picker.text, /target=1000 .* specials=none/);
  await picker.setTurns("5");
  assert.match(picker.text, /^turns=5 ones=5 target=125 /);
  picker.customise({ length: "rounds" });
  const again = await RulesPicker.open(fakeApp(app.backing));
  assert.match(again.text, /^turns=5 ones=5 rounds=3 placement/);
});

test("a rival who cannot play the rules stays chosen, and nobody starts in their place", async () => {
  const app = fakeApp();
  const setup = new SetupSession(app, await RulesPicker.open(app), true, signal);
  setup.chooseLevel("perfect");
  await setup.picker.choose("custom");
  await app.reply("levels", { levels: ["random", "casual", "strong"] });
  setup.start();
  assert.deepEqual([setup.level, setup.isRivalUnable, app.calls], ["perfect", true, []]);
  await setup.picker.choose("quick");
  setup.start();
  const [{ level, rules }] = app.calls[0].args;
  assert.deepEqual([level, rules], ["perfect", "quick"]);
});

test("Home hears of a friend's joining and of a rematch, and offers only what is kept", async () => {
  const app = fakeApp();
  app.seats.keep({ id: "m", tokens: { A: "a" }, seat: "A" });
  const listed = (online) => [{ ...answers.people[0].A, id: "m", online }];
  const home = new HomeSession(app, signal);
  await app.reply("summaries", listed({ waiting: true }));
  assert.equal(home.current, undefined);
  await app.clock.pass(4000);
  await app.reply("summaries", listed({ waiting: false }));
  assert.equal(home.current.ticket.id, "m");
  home.putAway("m", true);
  assert.equal(home.current, undefined);
  await app.clock.pass(4000);
  await app.reply("summaries", listed({ waiting: false, rematch: "next" }));
  assert.deepEqual(app.seats.at("next").tokens, { A: "a" });
});

test("a kit's numbers are sent plainly, and only while they apply", () => {
  const kit = new Kit(fakeApp(), "a4");
  kit.choose("seed", "1e3");
  kit.choose("offset_x", "9");
  assert.equal(kit.problem.name, "offset_x");
  kit.choose("backs", "fold");
  const query = new URLSearchParams(kit.addressOf("cards.pdf", "kids").split("?")[1]);
  assert.deepEqual([kit.problem, query.get("seed"), query.has("offset_x")], [null, "1000", false]);
});
