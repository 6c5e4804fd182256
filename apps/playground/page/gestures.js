// Dragging, pinching, swiping and the wheel.

/** @import { Point } from "warren/tools" */

/** Pixels of a swipe for each step. */
const stride = 28;

/** @param {import("./viewport.js").Viewport} viewport */
export function listenToPointers(viewport) {
  const { element } = viewport;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let strokes = 0;

  /** @param {PointerEvent} event */
  function drag({ pointerId, pointerType, x, y }) {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const moved = { x: x - last.x, y: y - last.y };
    if (other) {
      const before = Math.hypot(last.x - other.x, last.y - other.y);
      if (before > 0) viewport.zoom(Math.hypot(x - other.x, y - other.y) / before, other);
    } else if (viewport.onSwipe && pointerType === "touch") {
      if (Math.hypot(moved.x, moved.y) < stride) return;
      viewport.onSwipe(moved, strokes);
    } else {
      viewport.pan(moved.x, moved.y);
    }
    pointers.set(pointerId, { x, y });
  }

  /** @param {WheelEvent} event */
  function turn(event) {
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY * (event.ctrlKey || event.deltaMode ? 0.01 : 0.002)), event);
  }

  element.addEventListener("wheel", turn, { passive: false });
  element.onpointerdown = ({ pointerId, x, y }) => {
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
    ++strokes;
  };
  element.onpointermove = drag;
  element.onlostpointercapture = ({ pointerId }) => pointers.delete(pointerId);
}
