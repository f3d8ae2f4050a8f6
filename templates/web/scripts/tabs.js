// The open tab is in the address, so a reload keeps it, and Back leads from any tab to the table.

import { scrollToTheLatest } from "./log.js";

const TABS = ["play", "cards", "notes", "log", "menu"];
const root = document.documentElement;

function showTab() {
  const named = location.hash.slice(1);
  root.dataset.tab = TABS.includes(named) ? named : "play";
  if (named === "log") scrollToTheLatest();
}

/** @param {string} tab */
function goToTab(tab) {
  if (tab === root.dataset.tab) return;
  if (tab === "play" && history.state === "tab") {
    history.back();
    return;
  }
  if (root.dataset.tab === "play") history.pushState("tab", "", `#${tab}`);
  else history.replaceState(history.state, "", `#${tab}`);
  showTab();
}

export function listenForTabs() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      goToTab(link.hash.slice(1));
    }
  });
  addEventListener("popstate", showTab);
  showTab();
}
