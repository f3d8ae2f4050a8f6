// The one line to the server. Requests go one at a time, so that an old page never follows a newer one.

import { ask } from "../feed.js";
import { patch } from "../patch.js";
import { openSheet, toast } from "../sheets.js";
import { keepFocus } from "./keep_focus.js";

/** @typedef {{ok: boolean, status: number, tag: string, body: any} | null} Answer null if none came */
/** @typedef {() => Promise<Answer>} Request */

const POLL = 2000;
const HURRIED_POLL = 300;
const root = document.documentElement;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unsaved = 0;
let tag = "";
let timer = 0;
let isKeptUpToDate = false;

/**
 * The page's own address, with more in its query.
 * @param {Record<string, string>} [more]
 */
export function here(more = {}) {
  return `${location.pathname}?${new URLSearchParams([...new URLSearchParams(location.search), ...Object.entries(more)])}`;
}

/**
 * Posts a deed. Its fields are worked out when its turn has come, so they can say what the page shows then.
 * @param {() => Record<string, string>} fields
 * @param {(answer: Answer) => void} [then] runs when the page has the answer, just before "news" is told
 */
export function send(fields, then) {
  return inTurn(() => ask(here(), new URLSearchParams(fields())), then);
}

/**
 * @param {Request} request
 * @param {(answer: Answer) => void} [then]
 * @returns {Promise<Answer>}
 */
export function inTurn(request, then) {
  root.classList.toggle("saving", ++unsaved > 0);
  const answered = queue.then(async () => {
    const answer = await request();
    root.classList.toggle("saving", --unsaved > 0);
    root.classList.toggle("offline", !answer);
    tag = "";
    show(answer, then);
    return answer;
  });
  queue = answered.catch(reportError);
  return answered;
}

/** @returns {Promise<unknown>} when all that has been sent is answered */
export function allAnswered() {
  return queue;
}

export function isSending() {
  return unsaved > 0;
}

/**
 * @param {Answer} answer
 * @param {(answer: Answer) => void} [then]
 */
function show(answer, then) {
  const body = answer?.body;
  if (body?.parts) showNews(body, () => then?.(answer));
  else then?.(answer);
  root.classList.toggle("all-is-well", Boolean(body?.said));
  if (body?.said) toast(body.said);
  else if (!body || body.error) toast(body?.message ?? null);
  else if (body.go) location.assign(body.go);
  else if (body.afresh) location.reload();
  else if (body.sheet) showSheet(body.sheet);
  pollIn(body?.parts ? undefined : 0);
}

/** @param {string} markup */
function showSheet(markup) {
  openSheet(markup);
  /** @type {HTMLElement | null} */ (document.querySelector("#sheet [autofocus]"))?.focus();
}

/**
 * Other scripts hear of it as "before-news" and "news" on the document.
 * @param {import("../feed.js").News} news
 * @param {() => void} [then]
 */
function showNews(news, then) {
  const refocus = keepFocus();
  document.dispatchEvent(new Event("before-news"));
  document.title = news.title;
  news.parts.forEach(patch);
  refocus();
  then?.();
  document.dispatchEvent(new Event("news"));
}

/** Another tab, a phone or another program may change the pack. */
export function keepUpToDate() {
  isKeptUpToDate = true;
  document.addEventListener("visibilitychange", () => pollIn(0));
  addEventListener("focus", () => pollIn(0));
  pollIn();
}

/** @param {number} [delay] */
function pollIn(delay = document.querySelector("#page.hurried") ? HURRIED_POLL : POLL) {
  clearTimeout(timer);
  if (isKeptUpToDate && !document.hidden) timer = setTimeout(() => (queue = queue.then(poll).catch(reportError)), delay);
}

async function poll() {
  if (isSending()) return;
  const answer = await ask(here({ feed: "poll", has: tag }));
  root.classList.toggle("offline", !answer);
  // The pack is gone, or the key is. The page itself says which.
  if (answer?.status === 401 || answer?.status === 404) return location.reload();
  if (answer?.status === 200) {
    tag = answer.tag;
    showNews(answer.body);
  }
  pollIn();
}
