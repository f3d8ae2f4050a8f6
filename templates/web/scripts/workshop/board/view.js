// Which part of the endless sheet is in sight. It stands still while the board grows under the brush.

/** @typedef {[number, number]} Square a column and a row of the sheet */

export const SIDE = 20;
const MARGIN = 2;
const LEAST = [24, 18];
const [SMALLEST, LARGEST] = [2, 80];
// The sheet's point at the top left, in squares; and the pixels to a square.
const view = { left: 0, top: 0, scale: SIDE };
let isMoved = false;

export function canvas() {
  return document.getElementById("canvas");
}

/** @param {string | undefined} text */
export function numbers(text) {
  return (text ?? "").split(",").map(Number);
}

function size() {
  return [canvas()?.clientWidth || 1, canvas()?.clientHeight || 1];
}

export function showView() {
  const box = [view.left, view.top, ...size().map((length) => length / view.scale)];
  document.getElementById("canvas-view")?.setAttribute("viewBox", box.map((length) => length * SIDE).join(" "));
  // A problem's number can be read however small its square is.
  document.documentElement.style.setProperty("--numeral-scale", `${Math.max(1, SIDE / view.scale)}`);
}

export function fit() {
  const [left, top, width, height] = numbers(canvas()?.dataset.bounds);
  const [across, down] = size();
  const wanted = [width, height].map((length, axis) => Math.max(length + 2 * MARGIN, width ? LEAST[axis] / 1.5 : LEAST[axis]));
  view.scale = Math.min(across / wanted[0], down / wanted[1]);
  view.left = width ? left + (width - across / view.scale) / 2 : left - MARGIN;
  view.top = height ? top + (height - down / view.scale) / 2 : top - MARGIN;
  isMoved = false;
  showView();
}

/** After a change of size, or of the board by anything but a stroke. A view that the painter has chosen stays. */
export function keepInSight() {
  const [left, top, width, height] = numbers(canvas()?.dataset.bounds);
  const [across, down] = size().map((length) => length / view.scale);
  const isInSight = left >= view.left && top >= view.top && left + width <= view.left + across && top + height <= view.top + down;
  if (!isMoved && !isInSight) fit();
  showView();
}

export function resized() {
  if (isMoved) showView();
  else fit();
}

/**
 * @param {number} right in pixels, as the next
 * @param {number} down
 */
export function slide(right, down) {
  view.left -= right / view.scale;
  view.top -= down / view.scale;
  isMoved = true;
  showView();
}

/**
 * @param {number} factor
 * @param {number[]} [point] of the canvas, which stays where it is
 */
export function zoom(factor, point = size().map((length) => length / 2)) {
  slide(-point[0], -point[1]);
  view.scale = Math.min(LARGEST, Math.max(SMALLEST, view.scale * factor));
  slide(point[0], point[1]);
}

/** @param {MouseEvent} event */
export function pointOf(event) {
  const element = /** @type {HTMLElement} */ (canvas());
  const { left, top } = element.getBoundingClientRect();
  return [event.clientX - left - element.clientLeft, event.clientY - top - element.clientTop];
}

/**
 * @param {number[]} [point]
 * @returns {Square}
 */
export function squareAt(point = size().map((length) => length / 2)) {
  return [Math.floor(view.left + point[0] / view.scale), Math.floor(view.top + point[1] / view.scale)];
}

/** @param {Square} square */
export function bringIntoSight([column, row]) {
  const [across, down] = size().map((length) => length / view.scale);
  view.left = Math.min(column - 1, Math.max(view.left, column + 2 - across));
  view.top = Math.min(row - 1, Math.max(view.top, row + 2 - down));
  showView();
}
