import { tags } from "./element.js";

const { button, div, span } = tags;

const READING_MILLISECONDS = 3500;
const ACTING_MILLISECONDS = 8000;

// Screen readers announce only changes to a live region that was already on the page.
const region = document.body.appendChild(div({ class: "toasts", "aria-live": "polite" }));

/**
 * Shows a passing message in place of the last one, with an optional action such as Undo.
 *
 * @param {string} message
 * @param {{ label: string, run: () => unknown }} [action]
 */
export function toast(message, action) {
  const origin = /** @type {HTMLElement | null} */ (document.activeElement?.closest("[tabindex]"));
  const act = () => {
    if (shown.contains(document.activeElement)) origin?.focus({ preventScroll: true });
    shown.remove();
    action?.run();
  };
  const shown = div(
    { class: "toast" },
    span({ class: "grow" }, message),
    action && button({ type: "button", onclick: act }, action.label),
  );
  region.replaceChildren(shown);
  const wait = action ? ACTING_MILLISECONDS : READING_MILLISECONDS;
  // It stays for as long as a keyboard is on its action.
  const expire = () =>
    shown.contains(document.activeElement) ? setTimeout(expire, wait) : shown.remove();
  setTimeout(expire, wait);
}
