// Pieces glide to where news has put them, and a pawn that has walked goes square by square.

const A_SQUARE = 110;
const A_GLIDE = 600;

/** @param {Element} piece its transform attribute, as CSS */
function place(piece) {
  const [x, y, scale] = piece.getAttribute("transform")?.match(/-?[\d.]+/g) ?? [];
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {() => void} change */
export function walking(change) {
  const before = new Map([...document.querySelectorAll(".piece")].map((piece) => [piece, place(piece)]));
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [piece, from] of before) {
    if (!piece.isConnected || place(piece) === from) continue;
    const squares = (piece.getAttribute("data-walk") ?? "").split(" ").filter(Boolean);
    const steps = squares.map((square) => `translate(${square.replace(",", "px, ")}px) scale(1.2)`);
    piece.animate(
      [from, ...steps, place(piece)].map((transform) => ({ transform })),
      { duration: steps.length ? A_SQUARE * (steps.length + 2) : A_GLIDE, easing: "ease-in-out" },
    );
  }
}
