// Cards are drawn where they end up, and then flown there from where they were.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement | null} element
 * @param {DOMRect | undefined} from
 * @param {number} duration in milliseconds
 * @param {number} [bow] how far the path bends aside, in card widths
 */
export async function fly(element, from, duration, bow = 0) {
  if (!element || !from || calm.matches) return;
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const aside = (bow * to.width) / (Math.hypot(x, y) || 1);
  const path = [
    { translate: `${x}px ${y}px`, scale: from.width / to.width, zIndex: 3 },
    { translate: `${x / 2 + y * aside}px ${y / 2 - x * aside}px`, scale: 1.2, zIndex: 3 },
    { translate: "0 0", scale: 1, zIndex: 3 },
  ];
  if (!bow) path.splice(1, 1);
  await settled(element.animate(path, { duration, easing: "cubic-bezier(0.4, 0, 0.2, 1)" }));
}

/**
 * Lifts a special for a moment, as it is used.
 * @param {HTMLElement | null} element
 * @param {number} duration
 */
export async function flourish(element, duration) {
  if (!element || calm.matches) return;
  const lifted = { scale: 1.3, rotate: "-5deg", zIndex: 3 };
  await settled(element.animate([{}, lifted, lifted, {}], { duration, easing: "ease-in-out" }));
}

/** @param {Animation} animation */
function settled(animation) {
  return animation.finished.catch(() => undefined); // cancelled is as good as finished
}
