/** Outside a chat: keeps the count of unread messages up to date, and sends what was left unsent. */

import { quietly } from "../calls.js";
import { Outbox } from "../chat/outbox.js";
import { onEvent } from "../events.js";

const outbox = new Outbox();

/** Counts requests, so that a slow answer cannot replace a later one. */
let latest = 0;

/** @param {HTMLElement} element */
export function enhance(element) {
  if (element.querySelector("[data-unread-messages]")) onEvent("chat", recount);
  outbox.deliver();
}

async function recount() {
  const turn = ++latest;
  const unread = await quietly("GET", "/me/unread-messages");
  const figure = document.querySelector("[data-unread-messages]");
  if (!unread || !figure || turn !== latest) return;
  const { count } = unread;
  figure.textContent = count > 99 ? "99+" : String(count);
  figure.parentElement?.toggleAttribute("hidden", count === 0);
}
