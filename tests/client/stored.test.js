import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RoomTickets } from "../../src/binary_matchbox/web/js/features/rooms/tickets.js";
import { disk, fakeApp } from "./fakes.js";

// A real browser's `localStorage`, from a pupil who was in a room and then moved with no signal.
const SAMPLE = JSON.parse(readFileSync(new URL("../data/browser_storage_1.json", import.meta.url)));

test("a browser's stored seats and rooms are still its own, and its unsent move is sent", async () => {
  const app = fakeApp(disk(new Map(Object.entries(SAMPLE))));
  const [own, ...others] = app.seats.all();
  assert.deepEqual(
    [own.id, own.tokens, others],
    ["i8rY3o3eMfLD", { A: "d57ZLDSRCskdxjipaDjJGHAN0" }, []],
  );
  const [pupil] = new RoomTickets(app).playersOf("DPKKXTN");
  assert.equal(pupil.name, "Hugo");
  assert.equal(app.seats.at("vpfYbsO1BJ3I").tokens.B, pupil.token);

  app.outbox.resume();
  const sent = await app.reply("command", {});
  assert.deepEqual(sent, [own.id, own.tokens.A, "R1", 1]);
  assert.deepEqual(app.storage.recall("outbox"), []);
});
