// Saves the file at a button's data-download. It is fetched first, so that a failure is told, and not saved.

import { toast } from "../sheets.js";
import { allSaved } from "./fields.js";

const TIME_TO_SAVE = 60_000;
/** @type {Set<string>} the ids of the buttons whose files are on their way */
const underway = new Set();

function showWhatIsUnderway() {
  for (const button of document.querySelectorAll("[data-download]")) {
    button.setAttribute("aria-busy", String(underway.has(button.id)));
  }
}

/** @param {HTMLElement} button */
async function download(button) {
  await allSaved();
  const { download: address = "", name = "" } = button.dataset;
  const answer = await fetch(address);
  if (!answer.ok) return toast((await answer.json()).message);
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await answer.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_SAVE);
}

export function listenForDownloads() {
  document.addEventListener("news", showWhatIsUnderway);
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-download]") : null;
    if (!(button instanceof HTMLElement) || underway.has(button.id)) return;
    underway.add(button.id);
    showWhatIsUnderway();
    toast("");
    await download(button).catch(() => toast(null));
    underway.delete(button.id);
    showWhatIsUnderway();
  });
}
