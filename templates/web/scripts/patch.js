// Makes an element like its new markup with the fewest changes, so that scrolling, focus and typing survive.

/** @param {string} markup one element, with an id */
export function patch(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup;
  const fresh = holder.content.firstElementChild;
  if (!fresh) return;
  const old = document.getElementById(fresh.id);
  if (old) morph(old, fresh);
  else document.getElementById(fresh.getAttribute("data-into") ?? "")?.append(fresh);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = fresh instanceof HTMLSelectElement && fresh.dataset.do ? fresh.value : null;
  if (!old.hasAttribute("data-keep")) morphChildren(old, fresh);
  if (old instanceof HTMLSelectElement && chosen !== null && old.value !== chosen) old.value = chosen;
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  const ids = new Set([...fresh.children].map((child) => child.id));
  for (const child of [...old.children]) {
    if (child.id && !ids.has(child.id)) child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    // Only for an id is it worth skipping ahead. Nothing is ever moved, which would close a dialog.
    let match = next;
    while (match && idOf(child) && idOf(match) !== idOf(child)) match = match.nextSibling;
    if (!match || match.nodeName !== child.nodeName || idOf(match) !== idOf(child)) {
      old.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = removed(next);
    morph(match, child);
    next = match.nextSibling;
  }
  while (next) next = removed(next);
}

/**
 * @param {ChildNode | null} node
 * @returns {ChildNode | null} the one after it
 */
function removed(node) {
  const after = node?.nextSibling ?? null;
  node?.remove();
  return after;
}
