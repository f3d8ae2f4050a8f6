// The chosen tool, the cursor, and the stroke that is being made: the same for mouse, touch and keys.

import { canvas, numbers } from "./view.js";
import { boxPath, pathsOf, sendStroke, wetLabelAt, wetStrokes } from "./wet.js";

/** @typedef {import("./view.js").Square} Square */

/** @type {import("./wet.js").Stroke | null} */
let stroke = null;
/** @type {Square | null} */
let cursor = null;
/** @type {{source: string, columns: string[], rows: number[][], words: string[]}} */
let told = { source: "", columns: [], rows: [], words: [] };

/** @param {string} name */
export function chosen(name) {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(`#studio [name=${name}]:checked`));
}

/** "area", "free", "one", "two" or "hand" */
export function gesture() {
  return chosen("tool")?.dataset.gesture ?? "hand";
}

export function cursorSquare() {
  return cursor;
}

export function strokeShape() {
  return stroke?.shape;
}

/**
 * @param {Square} one
 * @param {Square} other
 */
function isSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Square} square
 * @param {boolean} isRectangle
 */
export function begin(square, isRectangle) {
  const tool = chosen("tool");
  if (!tool || gesture() === "hand") return;
  const shape = gesture() === "two" ? "line" : isRectangle && gesture() !== "one" ? "rectangle" : "free";
  const { label = "", wet = "" } = tool.dataset;
  const squares = shape === "free" ? [square] : [square, square];
  stroke = { tool: tool.value, label, look: wet, shape, squares, seen: canvas()?.dataset.frame ?? "" };
}

/**
 * A quick hand skips squares. They are filled in side by side, as a pawn walks.
 * @param {Square[]} squares
 * @param {Square} from
 * @param {Square} to
 */
function trail(squares, from, to) {
  const [across, down] = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]));
  for (let [right, lower] = [0, 0]; right < across || lower < down; ) {
    if ((right + 0.5) * down < (lower + 0.5) * across) right++;
    else lower++;
    /** @type {Square} */
    const square = [from[0] + right * Math.sign(to[0] - from[0]), from[1] + lower * Math.sign(to[1] - from[1])];
    if (!squares.some((own) => isSame(own, square))) squares.push(square);
  }
}

/** @param {Square | null} square */
export function moveTo(square) {
  if (stroke && square) {
    if (stroke.shape !== "free") stroke.squares[1] = square;
    else if (gesture() === "one") stroke.squares = [square];
    else trail(stroke.squares, cursor ?? square, square);
  }
  cursor = square;
  show();
}

/** A line that has not left its first square waits for its other end. */
export function finish() {
  if (stroke && !(stroke.shape === "line" && isSame(stroke.squares[0], stroke.squares[1]))) {
    sendStroke(stroke);
    stroke = null;
  }
  show();
}

export function cancel() {
  stroke = null;
  show();
}

/** What the server has said of the square under the cursor, or the tool that has just been there. */
function underCursor() {
  const { words = "", origin } = canvas()?.dataset ?? {};
  if (!cursor || !words) return "";
  if (told.source !== words) told = { ...JSON.parse(words), source: words };
  const [column, row] = numbers(origin).map((side, axis) => /** @type {Square} */ (cursor)[axis] - side);
  const index = told.rows[row]?.[column];
  const name = index === undefined ? "" : `${told.columns[column]}${row + 1}: `;
  return name + (wetLabelAt(cursor) ?? told.words[index ?? 0]);
}

function nextStep() {
  const { second = "", marked = "" } = canvas()?.dataset ?? {};
  return stroke?.shape === "line" ? second : stroke?.shape === "rectangle" ? marked : "";
}

/** For a screen reader. */
export function announce() {
  write("cursor-told", `${underCursor()} ${nextStep()}`.trim());
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}

export function show() {
  const ring = cursor ? [["cursor-ring", boxPath([cursor])]] : [];
  const paths = [...[...wetStrokes(), ...(stroke ? [stroke] : [])].flatMap(pathsOf), ...ring, ...ring];
  document.getElementById("wet")?.replaceChildren(
    ...paths.map(([look, shape]) => {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      path.setAttribute("class", look);
      path.setAttribute("d", shape);
      return path;
    }),
  );
  write("under-cursor", underCursor());
  write("brush-help", stroke?.shape === "line" ? nextStep() : (chosen("tool")?.dataset.help ?? ""));
}
