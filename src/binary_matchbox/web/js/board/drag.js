// Dragging a card from the hand to an end of the row.

const TAP_SLACK = 8; // pixels
const REACH = 2.2; // how near an end counts as on it, in card heights

/**
 * Follows one press on a card. A press that does not travel is left to be a click.
 * @param {PointerEvent} press
 * @param {{start: () => void, targets: () => Element[]}} board
 */
export function followDrag(press, { start, targets }) {
  const source = /** @type {HTMLElement} */ (press.currentTarget);
  const ghost = document.createElement("span");
  ghost.className = "card";
  Object.assign(ghost.dataset, { face: source.dataset.face, ghost: "" });
  const done = new AbortController();
  /** @type {HTMLElement | undefined} */
  let over;

  /** @param {PointerEvent} event */
  function move({ clientX, clientY, pointerId }) {
    if (pointerId !== press.pointerId) return;
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_SLACK) return;
      source.dataset.lifted = "";
      document.body.append(ghost);
      start();
    }
    ghost.style.left = `${clientX}px`;
    ghost.style.top = `${clientY}px`;
    over = nearest(targets(), clientX, clientY, press);
    for (const target of targets()) target.toggleAttribute("data-over", target === over);
  }

  /** @param {PointerEvent} event */
  function finish({ type }) {
    done.abort();
    delete source.dataset.lifted;
    over?.removeAttribute("data-over");
    if (type === "pointerup") over?.click();
    queueMicrotask(() => ghost.remove()); // after the redraw, whose card flies from where this is
  }

  addEventListener("pointermove", move, { signal: done.signal });
  addEventListener("pointerup", finish, { signal: done.signal });
  addEventListener("pointercancel", finish, { signal: done.signal });
}

/**
 * The end that the pointer is closest to, unless it is closer still to where it began.
 * @param {Element[]} targets
 * @param {number} x
 * @param {number} y
 * @param {PointerEvent} press
 */
function nearest(targets, x, y, press) {
  let shortest = Math.hypot(x - press.clientX, y - press.clientY);
  let best;
  for (const target of targets) {
    const box = target.getBoundingClientRect();
    const distance = Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
    if (distance < Math.min(shortest, REACH * box.height)) [best, shortest] = [target, distance];
  }
  return /** @type {HTMLElement | undefined} */ (best);
}
