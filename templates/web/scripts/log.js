// The log follows the latest turn, unless someone has scrolled back to read; and it can be filtered.

const NEAR_THE_END = 40;

export function scrollToTheLatest() {
  const turns = document.getElementById("turns");
  turns?.scrollTo(0, turns.scrollHeight);
}

function filter() {
  const wanted = /** @type {HTMLSelectElement | null} */ (document.querySelector(".log-filter"))?.value;
  for (const turn of document.querySelectorAll("#turns > li")) {
    turn.toggleAttribute("hidden", !!wanted && !turn.querySelector(`[data-about~="${CSS.escape(wanted)}"]`));
  }
}

/** @param {() => void} change */
export function keepingTheLog(change) {
  const turns = document.getElementById("turns");
  const wasAtTheEnd = !turns || turns.scrollHeight - turns.scrollTop - turns.clientHeight < NEAR_THE_END;
  change();
  filter();
  if (wasAtTheEnd) scrollToTheLatest();
}

export function listenForFilter() {
  document.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(".log-filter")) {
      filter();
      scrollToTheLatest();
    }
  });
}
