// The little of the player's progress that Home needs, kept apart so that its download stays small.

import { noteEnding } from "../daily/record.js";
import { noteResult } from "../journey/record.js";

/**
 * Counts a match for the journey or the daily deal, if it has ended and is not counted yet.
 * @type {typeof noteResult}
 */
export function noteIfOver(app, match) {
  noteResult(app, match);
  if (match.single_round) noteEnding(app.storage, match);
}

/** The code of a message, if a mistake is due. @param {import("../../types.js").App} app */
export function progressNote({ storage, clock }) {
  const { mistakes } = Object(storage.recall("progress", null));
  const isDue = Array.isArray(mistakes) && mistakes.some((one) => one?.due <= clock.today());
  return isDue ? "progress.waiting" : undefined;
}
