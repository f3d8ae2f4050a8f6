// The server draws every page and decides everything. The scripts send taps, patch in news, and animate.

import { listenForArrows } from "./arrows.js";
import { keepingAttention } from "./attention.js";
import { listenForDeeds } from "./deeds.js";
import { Feed } from "./feed.js";
import { listenForGuide, showGuide } from "./guide.js";
import { keepingTheLog, listenForFilter } from "./log.js";
import { patch } from "./patch.js";
import { closeSheet, listenForSheets } from "./sheets.js";
import { listenForTabs } from "./tabs.js";
import { walking } from "./walking.js";
import { listenForZoom } from "./zoom.js";

const root = document.documentElement;

/** @param {import("./feed.js").News} news */
function show(news) {
  if (news.version !== root.dataset.version) {
    location.reload();
    return;
  }
  document.title = news.title;
  root.lang = news.language;
  const wasInTheGame = document.querySelector(".game");
  keepingAttention(() => keepingTheLog(() => walking(() => news.parts.forEach(patch))));
  if (wasInTheGame && !document.querySelector(".game")) closeSheet();
  showGuide();
}

const feed = new Feed(root.dataset.feed ?? "", show);
listenForDeeds(feed);
listenForSheets();
listenForTabs();
listenForZoom();
listenForArrows();
listenForFilter();
listenForGuide();
feed.start();
