// Someone who works by keyboard must not be sent to the top of the page when what they stood on is removed.

// No text fields, since a phone would open its keyboard.
const STOPS = "#main :is(button, a[href], summary)";

/** @returns {() => void} to be called when the page has changed */
export function keepFocus() {
  const focused = document.activeElement;
  if (!focused?.closest("#page")) return () => {};
  const stops = [...document.querySelectorAll(STOPS)];
  const after = stops.filter((stop) => focused.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
  const before = stops.slice(0, stops.length - after.length).reverse();
  return () => {
    // What has changed places is made anew, under the same id.
    if (isLost()) document.getElementById(focused.id)?.focus();
    for (const stop of focused.isConnected ? [] : [...after, ...before]) {
      if (!isLost()) return;
      if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
    }
  };
}

function isLost() {
  return document.activeElement === document.body;
}
