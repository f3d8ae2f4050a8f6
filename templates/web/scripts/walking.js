// Pieces glide to where news has put them, and a pawn that has walked goes square by square.

const A_SQUARE = 110;
const A_GLIDE = 600;

/** @param {Element} piece its transform attribute, as a point and a scale */
function place(piece) {
  const [x, y, scale] = piece.getAttribute("transform")?.match(/-?[\d.]+/g) ?? [];
  return { point: `${x},${y}`, scale: Number(scale) };
}

/** @param {string} one @param {string} other */
function areStairs(one, other) {
  return document.querySelector(`[data-stairs="${one} ${other}"], [data-stairs="${other} ${one}"]`) !== null;
}

/**
 * On stairs, a pawn shrinks away at one end and grows at the other, and so crosses no wall.
 * @param {{ point: string, scale: number }} from @param {string[]} squares
 */
function stepsOf(from, squares) {
  return squares.flatMap((point, index) => {
    const [last, step] = [squares[index - 1] ?? from.point, { point, scale: 1.2 }];
    return areStairs(last, point) ? [{ point: last, scale: 0 }, { point, scale: 0 }, step] : [step];
  });
}

/** @param {() => void} change */
export function walking(change) {
  const before = new Map([...document.querySelectorAll(".piece")].map((piece) => [piece, place(piece)]));
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [piece, from] of before) {
    const to = place(piece);
    if (!piece.isConnected || (to.point === from.point && to.scale === from.scale)) continue;
    const steps = stepsOf(from, (piece.getAttribute("data-walk") ?? "").split(" ").filter(Boolean));
    piece.animate(
      [from, ...steps, to].map(({ point, scale }) => ({
        transform: `translate(${point.replace(",", "px, ")}px) scale(${scale})`,
      })),
      { duration: steps.length ? A_SQUARE * (steps.length + 2) : A_GLIDE, easing: "ease-in-out" },
    );
  }
}
