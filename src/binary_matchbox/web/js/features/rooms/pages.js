// A list that is too long for a projector is shown a page at a time, since nobody can scroll it.

export const PAGE_MS = 8000;

/**
 * The pages are of even length, so that the last is not nearly empty.
 * @template T
 * @param {T[]} items
 * @param {number} elapsed milliseconds since the first page was due
 * @param {number} most on a page
 * @param {number} [pinned] how many of the first are on every page
 */
export function pageOf(items, elapsed, most, pinned = 0) {
  if (items.length <= most) return { items, number: 1, count: 1, size: items.length };
  const rest = items.slice(pinned);
  const count = Math.ceil(rest.length / (most - pinned));
  const length = Math.ceil(rest.length / count);
  const index = Math.floor(elapsed / PAGE_MS) % count;
  const shown = [...items.slice(0, pinned), ...rest.slice(index * length, (index + 1) * length)];
  return { items: shown, number: index + 1, count, size: pinned + length };
}
