// What Home says of the player's progress. It reads storage itself, to keep Home's download small.

/** The code of a message, if a mistake is due. @param {import("../../types.js").App} app */
export function progressNote({ storage, clock }) {
  const { mistakes } = Object(storage.recall("progress", null));
  const isDue = Array.isArray(mistakes) && mistakes.some((one) => one?.due <= clock.today());
  return isDue ? "progress.waiting" : undefined;
}
