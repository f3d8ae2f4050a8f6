// Hides the translations that were done when the switch was turned on. One that is done since stays where it is.

/** @type {Set<string>} */
let hidden = new Set();

function doneRows() {
  return [...document.querySelectorAll(".twin:not([data-left])")].map((row) => row.id);
}

/** A row that needs work again is shown, and from then on stays. */
function hide() {
  hidden = new Set(doneRows().filter((id) => hidden.has(id)));
  for (const row of document.querySelectorAll(".twin")) row.toggleAttribute("hidden", hidden.has(row.id));
}

export function listenForTranslating() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.id === "only-left")) return;
    hidden = new Set(target.checked ? doneRows() : []);
    hide();
  });
  document.addEventListener("news", hide);
  // "It is still right" goes away once it is pressed, and the keyboard must not lose its place with it.
  document.addEventListener("click", ({ target, detail }) => {
    const then = target instanceof HTMLElement && detail === 0 && target.dataset.then;
    if (then) document.getElementById(then)?.focus();
  });
}
