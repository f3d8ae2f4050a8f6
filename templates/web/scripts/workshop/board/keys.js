// The arrows move the cursor, with Shift they mark a rectangle, Space or Enter paints, and Escape lets go.

import { announce, begin, cancel, cursorSquare, finish, gesture, moveTo, strokeShape } from "./brush.js";
import { isOnTheCanvas } from "./pointers.js";
import { bringIntoSight, squareAt, zoom } from "./view.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.3, "-": 1 / 1.3 };

/** @param {import("./view.js").Square} square */
export function goTo(square) {
  bringIntoSight(square);
  moveTo(square);
  announce();
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key, shiftKey } = event;
  if (!isOnTheCanvas(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const square = cursorSquare() ?? squareAt();
  if (key in ARROWS) {
    if (shiftKey && !strokeShape() && ["area", "free"].includes(gesture())) begin(square, true);
    if (!shiftKey && strokeShape() === "rectangle") cancel();
    goTo([square[0] + ARROWS[key][0], square[1] + ARROWS[key][1]]);
  } else if (key === " " || key === "Enter") {
    if (!event.repeat) {
      if (!strokeShape()) begin(square, false);
      finish();
      goTo(square);
    }
  } else if (key === "Escape") {
    cancel();
    announce();
  } else if (key in ZOOMS) {
    zoom(ZOOMS[key]);
    bringIntoSight(square);
  } else {
    return;
  }
  event.preventDefault();
}

export function listenForKeys() {
  document.addEventListener("keydown", pressed);
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches("#canvas:focus-visible")) goTo(cursorSquare() ?? squareAt());
  });
}
