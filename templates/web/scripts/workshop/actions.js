// Posts what a button or a form says in data-do, after all that has been typed.

import { toast } from "../sheets.js";
import { allSaved, hasUnsaved } from "./fields.js";
import { send } from "./line.js";

/** @type {Set<Element>} so that a double click is one deed */
const underway = new Set();

/**
 * @param {Element} element
 * @param {string} name
 */
function nearest(element, name) {
  return element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

/** @param {Element} doer */
async function act(doer) {
  // Such a button means whatever it says when its turn comes, so each press of Undo goes one step further.
  const isLatest = doer.hasAttribute("data-latest");
  if (underway.has(doer) && !isLatest) return;
  underway.add(doer);
  toast("");
  const form = doer.closest("form");
  const entered = form ? /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))) : {};
  const deed = nearest(doer, "do");
  if (!doer.closest("[data-stay]")) doer.closest("dialog")?.close();
  allSaved();
  const answer = await send(() => ({
    ...entered,
    do: isLatest ? nearest(doer, "do") : deed,
    was: nearest(doer, "was"),
    label: nearest(doer, "label"),
  }));
  if (!answer?.body.go) underway.delete(doer);
  const names = form?.querySelector("[data-enter]");
  if (answer?.body.parts && names instanceof HTMLTextAreaElement) {
    // The next name may be begun already.
    names.value = names.value.replace(entered.names, "");
    names.scrollIntoView({ block: "nearest" });
  }
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { target, shiftKey } = event;
  const key = event.key?.toLowerCase();
  if (target instanceof HTMLTextAreaElement && target.hasAttribute("data-enter") && key === "enter" && !shiftKey) {
    event.preventDefault();
    target.form?.requestSubmit();
  }
  const isTyping = target instanceof HTMLElement && target.matches("textarea, input:not([type=file], [type=color])");
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !isTyping) {
    event.preventDefault();
    document.getElementById(key === "y" || shiftKey ? "redo" : "undo")?.click();
  }
}

export function listenForActions() {
  document.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target : null;
    const doer = target?.closest("[data-do]:not(form, form button)");
    const link = target?.closest("a");
    if (doer) {
      act(doer);
    } else if (link && !link.target && hasUnsaved() && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      allSaved().then(() => location.assign(link.href));
    }
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    act(event.submitter?.dataset.do ? event.submitter : /** @type {Element} */ (event.target));
  });
  document.addEventListener("keydown", pressed);
  // A page that is come back to has no deed on its way.
  addEventListener("pageshow", () => underway.clear());
}
