// The journey: `#/journey` is the map, and under it are each rival, its lesson, and the end.

import { Starter } from "../setup/starter.js";
import { finaleScreen } from "./finale.js";
import { lessonScreen } from "./lesson.js";
import { MAP } from "./links.js";
import { mapScreen } from "./map.js";
import { isPassed } from "./record.js";
import { rivalScreen } from "./rival.js";
import { JourneySession } from "./session.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [name, part, number], signal }) {
  const journey = new JourneySession(app, new Starter(app, signal), signal);
  journey.catchUp();
  if (!name) return mapScreen(journey);
  if (name === "end" && isPassed(journey.record, "perfect")) return finaleScreen(journey);

  const { rivals } = await app.transport.journey();
  if (signal.aborted) return;
  const rival = rivals.find(({ level }) => level === name);
  if (!rival) return void app.router.replace(MAP);
  const { level, lesson } = rival;
  const index = Number(number) - 1;
  if (part === "lesson" && lesson?.positions[index])
    return lessonScreen(journey, level, lesson, index);
  return rivalScreen(journey, rival);
}
