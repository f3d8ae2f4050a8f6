// Scrolls the booklet beside a form to what has just changed in it.

/** @returns {HTMLElement[]} */
function lines() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-follow] :is(h2, h3, p, li, img)"))];
}

/** @param {HTMLElement} line */
function contentOf(line) {
  return line.getAttribute("src") ?? line.textContent;
}

export function followChanges() {
  let before = new Set(lines().map(contentOf));
  document.addEventListener("news", () => {
    const changed = lines().filter((line) => !before.has(contentOf(line)));
    // The count of the box's contents changes with much else, and stands first.
    const line = changed.at(-1);
    const booklet = line?.closest("[data-follow]");
    if (line && booklet && changed.length < before.size) {
      const [own, around] = [line.getBoundingClientRect(), booklet.getBoundingClientRect()];
      if (own.top < around.top || own.bottom > around.bottom) booklet.scrollBy({ top: own.top - around.top - around.height / 3 });
      for (const each of changed) each.animate([{ background: "#e9cf8b" }, {}], 2500);
    }
    before = new Set(lines().map(contentOf));
  });
}
