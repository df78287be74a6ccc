/** The one script of the server's pages. */

import { attachDevice } from "../device/page.js";
import { rememberTabs } from "../device/tabs.js";
import { memberId } from "./calls.js";
import { catchUpWithSearch, followUnit, showAnswer } from "./conveniences.js";
import { startEvents } from "./events.js";
import { enhance, refresh } from "./refresh.js";
import { submit } from "./submit.js";
import { followUnread } from "./unread.js";

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.path && !form.dataset.answersIn) return;
  event.preventDefault();
  if (form.dataset.path) submit(form);
  else showAnswer(form, { reveal: true });
});

document.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.form?.dataset.answersIn) showAnswer(control.form);
  else if (control.name === "unit" && control.closest("[data-units-follow]")) followUnit(control);
});

for (const zone of document.querySelectorAll('input[type="hidden"][name="timeZone"]')) {
  zone.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}

// On a phone, the chip of the current view may be beyond the edge of its row.
for (const chip of document.querySelectorAll(".chips > [aria-current]")) {
  const overhang = chip.getBoundingClientRect().right - innerWidth * 0.8;
  chip.parentElement?.scrollBy(Math.max(0, overhang), 0);
}

catchUpWithSearch();
const enhanced = enhance();

if (memberId) {
  attachDevice(memberId, { onSynced: refresh });
  rememberTabs();
  followUnread();
  enhanced.finally(startEvents);
}
