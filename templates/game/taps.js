// The second half of a double tap must not press whatever the first half brought up.

const SOON = 450; // Milliseconds.
const NEAR = 24; // Pixels.

export function guardDoubleTaps() {
  /** @type {PointerEvent | undefined} */
  let last;
  let stray = false;
  /** @param {PointerEvent} event */
  const pressed = (event) => {
    stray =
      last !== undefined &&
      event.target !== last.target &&
      event.timeStamp - last.timeStamp < SOON &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR;
    if (stray) event.stopPropagation();
    else last = event;
  };
  /** @param {MouseEvent} event */
  const clicked = (event) => {
    if (!stray || event.detail === 0) return; // A key's click has no count.
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("pointerdown", pressed, true);
  window.addEventListener("click", clicked, true);
}
