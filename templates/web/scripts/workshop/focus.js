// The ring on an uncropped photo. It only types into a hidden field, and the server crops the card.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.05;

/** @param {HTMLElement} photo */
function fieldOf(photo) {
  return /** @type {HTMLInputElement} */ (document.getElementById(photo.dataset.focus ?? ""));
}

/** @param {HTMLElement} photo */
function focusOf(photo) {
  return (fieldOf(photo).value || photo.dataset.usual || "").split(",").map(Number);
}

function placeRings() {
  for (const photo of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-focus]"))) {
    const [across, down] = focusOf(photo);
    for (const ring of photo.querySelectorAll("circle")) {
      ring.setAttribute("cx", `${100 * across || 0}%`);
      ring.setAttribute("cy", `${100 * down || 0}%`);
    }
  }
}

/**
 * @param {HTMLElement} photo
 * @param {number[]} shares
 */
function moveTo(photo, shares) {
  fieldOf(photo).value = shares.map((share) => Math.min(1, Math.max(0, share || 0)).toFixed(2)).join(", ");
  fieldOf(photo).dispatchEvent(new Event("input", { bubbles: true }));
  placeRings();
}

/** @param {PointerEvent} event */
function pointed(event) {
  const photo = event.target instanceof Element ? event.target.closest("[data-focus]") : null;
  if (!(photo instanceof HTMLElement)) return;
  if (event.type === "pointerdown") photo.setPointerCapture(event.pointerId);
  if (!photo.hasPointerCapture(event.pointerId)) return;
  const { left, top, width, height } = photo.getBoundingClientRect();
  moveTo(photo, [(event.clientX - left) / width, (event.clientY - top) / height]);
}

export function listenForFocus() {
  document.addEventListener("pointerdown", pointed);
  document.addEventListener("pointermove", pointed);
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target instanceof HTMLElement && target.dataset.focus && key in ARROWS) {
      event.preventDefault();
      moveTo(target, focusOf(target).map((share, axis) => share + STEP * ARROWS[key][axis]));
    }
  });
  document.addEventListener("news", placeRings);
  placeRings();
}
