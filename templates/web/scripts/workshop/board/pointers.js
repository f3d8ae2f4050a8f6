// A mouse, a pen or one finger paints. Two fingers, the middle button, or Ctrl and the wheel move and zoom.

import { begin, cancel, chosen, finish, gesture, moveTo, strokeShape } from "./brush.js";
import { canvas, pointOf, slide, squareAt, zoom } from "./view.js";

/** @type {Map<number, number[]>} where each that is down was last */
const down = new Map();
let isMoving = false;
// Whether the stroke came with the first of the pointers that are down.
let isJustBegun = false;

/** @param {Event} event */
export function isOnTheCanvas({ target }) {
  return target instanceof Node && Boolean(canvas()?.contains(target));
}

/** The middle of the pointers, and how far apart they are. */
function grip() {
  const [one, other = one] = down.values();
  return { middle: [0, 1].map((axis) => (one[axis] + other[axis]) / 2), span: Math.hypot(one[0] - other[0], one[1] - other[1]) };
}

/** @param {PointerEvent} event */
function pressed(event) {
  if (!isOnTheCanvas(event) || event.button > 1) return;
  if (event.isPrimary) down.clear();
  canvas()?.setPointerCapture(event.pointerId);
  down.set(event.pointerId, pointOf(event));
  isMoving = down.size > 1 || event.button === 1 || gesture() === "hand";
  const square = squareAt(pointOf(event));
  // The first end of a line is kept while the other is looked for.
  if (strokeShape() !== "line" || (down.size > 1 && isJustBegun)) cancel();
  isJustBegun = !strokeShape();
  if (isMoving) return;
  moveTo(square);
  const isRectangle = gesture() === "area" && chosen("shape")?.value === "rectangle";
  if (!strokeShape()) begin(square, isRectangle !== event.shiftKey);
  moveTo(square);
}

/** @param {PointerEvent} event */
function moved(event) {
  if (!down.has(event.pointerId)) {
    if (isOnTheCanvas(event) && !down.size && strokeShape() !== "rectangle") moveTo(squareAt(pointOf(event)));
    return;
  }
  const before = grip();
  down.set(event.pointerId, pointOf(event));
  const { middle, span } = grip();
  if (!isMoving) return moveTo(squareAt(middle));
  slide(middle[0] - before.middle[0], middle[1] - before.middle[1]);
  if (span && before.span) zoom(span / before.span, middle);
}

/** @param {PointerEvent} event */
function lifted(event) {
  if (!down.delete(event.pointerId) || isMoving) return;
  if (event.type === "pointerup") finish();
  else cancel();
}

/** @param {WheelEvent} event */
function wheeled(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), pointOf(event));
}

export function listenForPointers() {
  document.addEventListener("pointerdown", pressed);
  document.addEventListener("pointermove", moved);
  document.addEventListener("pointerup", lifted);
  document.addEventListener("pointercancel", lifted);
  document.getElementById("main")?.addEventListener("wheel", (event) => isOnTheCanvas(event) && wheeled(event), { passive: false });
}
