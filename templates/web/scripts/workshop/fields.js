// Saves what has data-field as it is typed, and keeps it in step with the server while nobody types in it.

import { allAnswered, isSending, send } from "./line.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {{was: string, isTyped: boolean, isQueued: boolean, isSent: boolean, timer: number}} State */

const PAUSE = 120;
/** @type {Map<Control, State>} those that have been touched */
const touched = new Map();

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof HTMLElement && target.dataset.field ? /** @type {Control} */ (target) : null;
}

/** @param {Control} control what the server has */
function savedValue(control) {
  if (control instanceof HTMLSelectElement) return [...control.options].find((own) => own.defaultSelected)?.value ?? "";
  return control.defaultValue;
}

/** @param {State} state */
function isUnsaved(state) {
  return state.isTyped || state.isSent;
}

/** @param {Control} control */
function typed(control) {
  const state = touched.get(control) ?? { was: control.dataset.was ?? "", isTyped: false, isQueued: false, isSent: false, timer: 0 };
  touched.set(control, state);
  state.isTyped = true;
  // Not begun anew at each key, or nothing would show until the typing stopped.
  state.timer ||= setTimeout(() => save(control, state), PAUSE);
}

/**
 * @param {Control} control
 * @param {State} state
 */
function save(control, state) {
  clearTimeout(state.timer);
  state.timer = 0;
  if (!state.isTyped || state.isQueued) return;
  state.isQueued = true;
  const { field = "", label = "" } = control.dataset;
  const fields = () => {
    Object.assign(state, { isQueued: false, isTyped: false, isSent: true });
    return { do: field, label, value: control.value, was: state.was };
  };
  send(fields, (answer) => {
    state.isSent = false;
    if (answer?.body.parts) state.was = control.dataset.was ?? "";
    // Without an answer, it is sent again when the server is back.
    else state.isTyped = !answer;
  });
}

function saveAll() {
  touched.forEach((state, control) => save(control, state));
}

/** What is being typed keeps its own spaces and line breaks, until it is left or another changes it. */
function showSavedValues() {
  for (const control of /** @type {NodeListOf<Control>} */ (document.querySelectorAll("[data-field]"))) {
    const state = touched.get(control);
    if (state && (isUnsaved(state) || (control === document.activeElement && state.was === control.dataset.was))) continue;
    touched.delete(control);
    if (control.value !== savedValue(control)) control.value = savedValue(control);
  }
}

/** @returns {Promise<unknown>} when all that has been typed is answered */
export function allSaved() {
  saveAll();
  return allAnswered();
}

export function hasUnsaved() {
  return isSending() || [...touched.values()].some(isUnsaved);
}

export function listenForFields() {
  document.addEventListener("input", ({ target }) => {
    const control = controlOf(target);
    if (control) typed(control);
  });
  document.addEventListener("focusout", ({ target }) => {
    if (controlOf(target)) allSaved().then(showSavedValues);
  });
  document.addEventListener("news", () => {
    showSavedValues();
    touched.forEach((state, control) => state.timer || save(control, state));
  });
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
}
