// Sends a file that is chosen, dropped or pasted.

import { toast } from "../sheets.js";
import { allSaved } from "./fields.js";
import { here, inTurn } from "./line.js";

/**
 * @param {HTMLInputElement} chooser
 * @param {File} file
 */
function upload(chooser, file) {
  toast("");
  allSaved();
  const place = chooser.closest("[data-drop]");
  const mark = () => place?.setAttribute("aria-busy", "true");
  mark();
  document.addEventListener("news", mark);
  const request = async () => {
    const was = chooser.closest("[data-was]")?.getAttribute("data-was") ?? "";
    try {
      const answer = await fetch(here({ upload: chooser.dataset.upload ?? "", name: file.name, was }), { method: "POST", body: file });
      return { ok: answer.ok, status: answer.status, tag: "", body: await answer.json() };
    } catch {
      return null;
    }
  };
  inTurn(request, () => {
    document.removeEventListener("news", mark);
    place?.removeAttribute("aria-busy");
  });
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLInputElement | null}
 */
function chooserAround(target) {
  return (target instanceof Element && target.closest("[data-drop]")?.querySelector("[data-upload]")) || null;
}

/** @param {EventTarget | null} target */
function lightUp(target) {
  const place = chooserAround(target)?.closest("[data-drop]");
  for (const own of document.querySelectorAll("[data-drop]")) own.classList.toggle("under-a-file", own === place);
}

export function listenForUploads() {
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.upload && target.files?.length) {
      upload(target, target.files[0]);
      target.value = "";
    }
  });
  // Also beside a card, where the browser would leave the page to show the file.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = chooserAround(event.target) ? "copy" : "none";
    lightUp(event.target);
  });
  document.addEventListener("dragleave", () => lightUp(null));
  document.addEventListener("drop", (event) => {
    const [chooser, file] = [chooserAround(event.target), event.dataTransfer?.files[0]];
    if (file) event.preventDefault();
    if (chooser && file) upload(chooser, file);
    lightUp(null);
  });
  document.addEventListener("paste", (event) => {
    const [chooser, file] = [chooserAround(event.target), event.clipboardData?.files[0]];
    // A spreadsheet offers a picture of its cells too.
    if (chooser && file && !event.clipboardData?.types.includes("text/plain")) upload(chooser, file);
  });
}
