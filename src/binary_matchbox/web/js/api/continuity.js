// A server that has been restored from a backup has an earlier match than the page.

/** @import { Report } from "protocol" */

/**
 * Whether everything that `shown` tells of has also happened in `next`.
 * @param {Report} shown
 * @param {Report} next
 */
export function continues(shown, next) {
  /** @type {(earlier: unknown[], later: unknown[]) => boolean} */
  const begins = (earlier, later) =>
    JSON.stringify(earlier) === JSON.stringify(later.slice(0, earlier.length));
  /** @param {Report} report */
  const moves = (report) => report.frames.map((frame) => frame.move?.notation);
  return (
    next.version >= shown.version &&
    (!shown.outcome || shown.outcome.winner === next.outcome?.winner) &&
    (!next.online?.waiting || !!shown.online?.waiting) &&
    begins(shown.results, next.results) &&
    (next.round !== shown.round || begins(moves(shown), moves(next)))
  );
}
