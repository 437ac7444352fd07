// A double tap acts once. Its second half would otherwise press whatever the first had put there.

const DOUBLE_TAP_MS = 350;
const SAME_SPOT = 24; // pixels

/**
 * Stops the second click of a double, unless it is on the very control that took the first, and
 * that control has no `data-once`. So arrows and cards can still be tapped quickly.
 */
export function guardAgainstDoubleTaps() {
  /** @type {{control: Element | null, label: unknown, x: number, y: number, at: number} | undefined} */
  let last;
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

  /** @param {MouseEvent} event */
  function check(event) {
    if (!event.isTrusted || !event.detail) return; // a key press, or a label passing a click on
    const control = /** @type {Element} */ (event.target).closest("button, a, dialog");
    const { clientX: x, clientY: y, timeStamp: at } = event;
    // Phones do not count their clicks, as a mouse does.
    const isSecond = isTouch
      ? last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT
      : event.detail > 1;
    const label = control?.textContent;
    const isSame = control === last?.control && label === last?.label;
    if (isSecond && control && (!isSame || control.hasAttribute("data-once"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, label, x, y, at };
    }
  }
  addEventListener("click", check, true);
}
