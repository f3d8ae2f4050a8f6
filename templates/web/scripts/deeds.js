// Posts what an element's data-do says, with its form's fields and the revision that it was drawn at.

import { ask } from "./feed.js";
import { useSecretsInTheLink } from "./secret.js";
import { openSheet, toast } from "./sheets.js";

/** @typedef {import("./feed.js").Feed} Feed */

// The second half of a double tap must not land on the next question.
const CALM = 400;
const root = document.documentElement;
let queue = Promise.resolve();

/** @param {Feed} feed */
export function listenForDeeds(feed) {
  document.addEventListener("click", ({ target }) => {
    const doer = target instanceof Element ? target.closest("[data-do]:not(form, select, form button)") : null;
    if (doer) send(feed, doer);
  });
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target instanceof SVGElement && target.dataset.do && (key === "Enter" || key === " ")) {
      event.preventDefault();
      send(feed, target);
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.do) send(feed, target, ` ${target.value}`);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send(feed, event.submitter?.dataset.do ? event.submitter : /** @type {Element} */ (event.target));
  });
  useSecretsInTheLink(["key", "seat"], (deed) => post(feed, location.pathname, new URLSearchParams({ do: deed })));
}

/**
 * @param {Feed} feed
 * @param {Element} doer
 * @param {string} [more]
 */
function send(feed, doer, more = "") {
  const form = doer.closest("form");
  const body = new URLSearchParams(form ? /** @type {any} */ (new FormData(form)) : "");
  body.set("do", doer.getAttribute("data-do") + more);
  body.set("revision", doer.closest("[data-revision]")?.getAttribute("data-revision") ?? "");
  const address = form?.dataset.to ?? location.pathname;
  // Marks and settings can be made as fast as one likes, and are sent in order.
  if (doer.closest("table, select")) {
    queue = queue.then(() => post(feed, address, body));
  } else if (!root.classList.contains("busy")) {
    root.classList.add("busy");
    if (doer.matches("#sheet *, [data-do=editions]")) doer.closest("dialog")?.close();
    const calm = new Promise((resolve) => setTimeout(resolve, CALM));
    Promise.all([post(feed, address, body), calm]).then(() => root.classList.remove("busy"));
  }
}

/**
 * @param {Feed} feed
 * @param {string} address
 * @param {URLSearchParams} body
 */
async function post(feed, address, body) {
  toast("");
  const answer = (await ask(address, body))?.body;
  if (!answer) {
    toast(null);
    feed.poll();
  } else if (answer.error) {
    toast(answer.message);
    feed.start();
  } else if (answer.go) {
    location.assign(answer.go);
  } else if (answer.sheet) {
    openSheet(answer.sheet);
  } else if (!answer.afresh) {
    feed.catchUp();
  } else if (feed.kind === "stream") {
    feed.start();
  } else {
    location.reload();
  }
}
