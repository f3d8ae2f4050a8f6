// What lies over a page: sheets that the server has drawn, the page's own dialogs, and a passing message.

const TOAST = 7000;
let toastTimer = 0;

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (document.getElementById(id));
}

/** @param {string} markup */
export function openSheet(markup) {
  const body = /** @type {HTMLElement} */ (document.getElementById("sheet-body"));
  body.innerHTML = markup;
  if (!dialog("sheet").open) dialog("sheet").showModal();
  body.scrollTop = 0;
  body.focus();
}

export function closeSheet() {
  dialog("sheet").close();
}

/** @param {string | null} text null when the server gave no answer, and so no words */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = text ?? element.dataset.failed ?? "";
  clearTimeout(toastTimer);
  if (element.textContent) toastTimer = setTimeout(() => toast(""), TOAST);
}

export function listenForSheets() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const shown = target.closest("[data-show]")?.getAttribute("data-show");
    if (shown) dialog(shown).showModal();
    // A tap on the dialog itself is one beside its paper.
    if (target instanceof HTMLDialogElement || target.closest("[data-close]")) target.closest("dialog")?.close();
    if (target.id === "toast") toast("");
  });
}
