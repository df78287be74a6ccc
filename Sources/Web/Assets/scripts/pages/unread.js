/** Keeps the count of unread notices up to date: on the bell, the Today tab and the app's icon. */

import { quietly } from "./calls.js";
import { onEvent } from "./events.js";

/** Counts requests, so that a slow answer cannot replace a later one. */
let latest = 0;

export function followUnread() {
  onEvent("notifications", recount);
}

async function recount() {
  const turn = ++latest;
  const unread = await quietly("GET", "/notifications/unread");
  if (unread && turn === latest) show(unread.count);
}

/** @param {number} count */
function show(count) {
  const text = count > 99 ? "99+" : String(count);
  for (const figure of document.querySelectorAll("[data-unread-count]")) {
    figure.textContent = text;
    figure.parentElement?.toggleAttribute("hidden", count === 0);
  }
  const tab = document.querySelector('[data-tab="today"]');
  tab?.toggleAttribute("data-unread", count > 0);
  tab?.setAttribute("aria-description", count > 0 ? `${text} unread` : "");
  Reflect.get(navigator, "setAppBadge")?.call(navigator, count).catch(() => {});
}
