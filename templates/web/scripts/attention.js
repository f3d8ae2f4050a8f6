// Around news: a buzz when the seat is wanted, and the focus on the new question if it was on the old.

const BUZZ = [120, 80, 120];

/** @param {() => void} change */
export function keepingAttention(change) {
  const called = () => document.querySelector("#status.called")?.textContent ?? "";
  const before = called();
  const focused = document.activeElement;
  const wasAnswering = Boolean(focused?.closest("#prompt, #reach"));
  change();
  // A browser that has not been touched yet refuses to buzz, and complains.
  if (called() && !before && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ);
  if (wasAnswering ? !focused?.isConnected : called() && !before && focused === document.body) {
    /** @type {HTMLElement | null} */ (document.querySelector("#prompt h2"))?.focus({ preventScroll: true });
  }
}
