// Sets the board's page up, and again after each news. The server knows what a stroke does; this only where it went.

import { announce, cancel, chosen, show } from "./brush.js";
import { goTo, listenForKeys } from "./keys.js";
import { listenForPointers } from "./pointers.js";
import { canvas, fit, keepInSight, numbers, resized, showView, zoom } from "./view.js";
import { dry } from "./wet.js";

const sizes = new ResizeObserver(resized);
/** @type {HTMLElement | null} */
let known = null;
/** @type {Set<string>} */
let tools = new Set();
let bounds = "";
// The board that a new one is about to take the place of.
/** @type {string | null} */
let replaced = null;
let isAdding = false;

/** What has just been added is what the painter wants to paint. */
function chooseTool() {
  const all = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#studio [name=tool]"))];
  const added = isAdding ? all.find((own) => !tools.has(own.id)) : undefined;
  const isEmptied = canvas()?.dataset.bounds?.endsWith(",0,0") && chosen("tool")?.value === "hand" && bounds !== canvas()?.dataset.bounds;
  const tool = added ?? (chosen("tool") && !isEmptied ? undefined : all.find((own) => own.hasAttribute("data-first")));
  tools = new Set(all.map((own) => own.id));
  if (!tool) return;
  tool.checked = true;
  cancel();
  if (added) {
    isAdding = false;
    canvas()?.scrollIntoView({ block: "nearest" });
    added.scrollIntoView({ block: "nearest", inline: "center" });
  }
}

function refresh() {
  const wasPainting = dry();
  const element = canvas();
  if (!element) return;
  const isReplaced = replaced !== null && replaced !== element.dataset.token && !wasPainting;
  if (element !== known) {
    sizes.disconnect();
    sizes.observe(element);
  }
  if (element !== known || isReplaced) {
    replaced = null;
    fit();
  } else if (!wasPainting && bounds !== element.dataset.bounds) {
    keepInSight();
  } else {
    showView();
  }
  chooseTool();
  [known, bounds] = [element, element.dataset.bounds ?? ""];
  show();
  if (element.matches(":focus-visible")) announce();
}

/** @param {MouseEvent} event */
function clicked({ target }) {
  const button = target instanceof Element ? target.closest("[data-view], [data-square], [data-fit]") : null;
  if (!(button instanceof HTMLElement)) return;
  const { view, square } = button.dataset;
  if (square) {
    cancel();
    goTo(/** @type {[number, number]} */ (numbers(square)));
    canvas()?.focus();
  } else if (view === "fit") {
    fit();
  } else if (view) {
    zoom(view === "in" ? 1.4 : 1 / 1.4);
  } else {
    replaced = canvas()?.dataset.token ?? "";
  }
}

export function setUpTheEasel() {
  if (!document.querySelector(".board-section")) return;
  listenForPointers();
  listenForKeys();
  document.addEventListener("click", clicked);
  document.addEventListener("submit", ({ target }) => (isAdding = target instanceof Element && target.matches(".adding")));
  document.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && target.name === "tool" && cancel());
  document.addEventListener("news", refresh);
  refresh();
}
