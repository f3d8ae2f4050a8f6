// Strokes that show at once, and stay until the server's own drawing has them.

import { ask } from "../../feed.js";
import { here, inTurn } from "../line.js";
import { SIDE, canvas } from "./view.js";

/** @typedef {import("./view.js").Square} Square */
/**
 * @typedef {object} Stroke
 * @property {string} tool the palette's words for it
 * @property {string} label
 * @property {string} look
 * @property {"rectangle" | "free" | "line"} shape
 * @property {Square[]} squares two corners, all that it covers, or two ends
 * @property {string} seen the frame that was shown as it began
 */

const PAUSES = [200, 500, 1000, 2000];
const MOST_FAILURES = 5;
const painter = crypto.getRandomValues(new Uint32Array(2)).join("x");
/** @type {Map<Stroke, boolean>} in their order, with whether they are answered */
const sent = new Map();
let count = 0;

/** @param {Square[]} corners */
function boxOf([one, other = one]) {
  const [left, top] = [0, 1].map((axis) => Math.min(one[axis], other[axis]));
  return { left, top, width: Math.abs(one[0] - other[0]) + 1, height: Math.abs(one[1] - other[1]) + 1 };
}

/** @param {Square[]} corners */
export function boxPath(corners) {
  const { left, top, width, height } = boxOf(corners);
  return `M${left * SIDE} ${top * SIDE}h${width * SIDE}v${height * SIDE}h${-width * SIDE}Z`;
}

/**
 * @param {Stroke} stroke
 * @returns {[string, string][]} each path's class and shape
 */
export function pathsOf({ shape, squares, look }) {
  if (shape === "rectangle") return [[look, boxPath(squares)]];
  const boxes = squares.map((square) => boxPath([square])).join("");
  const line = `M${squares.map((square) => square.map((side) => (side + 0.5) * SIDE).join(" ")).join("L")}`;
  return shape === "line" ? [[look, boxes], ["wet-line", line]] : [[look, boxes]];
}

export function wetStrokes() {
  return [...sent.keys()];
}

/** @param {Square} square */
export function wetLabelAt([column, row]) {
  return wetStrokes().reverse().find(({ shape, squares }) =>
    (shape === "rectangle" ? [squares] : squares.map((own) => [own])).map(boxOf).some(
      ({ left, top, width, height }) => column >= left && column < left + width && row >= top && row < top + height,
    ),
  )?.label;
}

/**
 * Called with each new page, which has all that was answered before it.
 * @returns {boolean} whether any stroke was on its way
 */
export function dry() {
  const wereWet = sent.size > 0;
  sent.forEach((isAnswered, stroke) => isAnswered && sent.delete(stroke));
  return wereWet;
}

/**
 * It keeps its turn until the server answers, so that nothing overtakes it. Its number makes it safe to repeat.
 * @param {Stroke} stroke
 */
export function sendStroke(stroke) {
  const number = ++count;
  sent.set(stroke, false);
  const request = async () => {
    const { token = "", origin = "0,0" } = canvas()?.dataset ?? {};
    const fields = new URLSearchParams({
      do: `paint ${stroke.tool}`,
      label: stroke.label,
      shape: stroke.shape,
      squares: stroke.squares.join(" "),
      painter: [painter, number, stroke.seen, token, origin].join(" "),
    });
    for (let tries = 0, failures = 0; ; tries++) {
      const answer = await ask(here(), fields);
      if (answer) return answer;
      // A server that answers all but this stroke must not be kept from the next, or from Undo, for good.
      if ((await ask(here({ feed: "poll" }))) && ++failures === MOST_FAILURES) return null;
      document.documentElement.classList.add("offline");
      await new Promise((resolve) => setTimeout(resolve, PAUSES[tries] ?? PAUSES.at(-1)));
    }
  };
  inTurn(request, () => sent.set(stroke, true));
}
