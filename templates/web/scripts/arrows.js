// The notepad and the lit squares are one stop each for Tab. Inside, the arrow keys go to the nearest.

/** @type {Record<string, [number, number] | undefined>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function listenForArrows() {
  document.addEventListener("keydown", (event) => {
    const way = WAYS[event.key];
    const from = event.target;
    const field = from instanceof Element ? from.closest("[data-arrows]") : null;
    if (!way || !field || !(from instanceof Element)) return;
    event.preventDefault();
    const here = middle(from);
    let best = { cost: Infinity, element: from };
    for (const element of field.querySelectorAll("[tabindex]")) {
      const there = middle(element);
      const ahead = (there.x - here.x) * way[0] + (there.y - here.y) * way[1];
      const aside = Math.abs((there.x - here.x) * way[1] + (there.y - here.y) * way[0]);
      if (ahead > 2 && ahead + 3 * aside < best.cost) best = { cost: ahead + 3 * aside, element };
    }
    /** @type {HTMLElement} */ (best.element).focus();
  });
}
