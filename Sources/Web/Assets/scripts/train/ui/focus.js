/**
 * Redraws. If that removes or disables the control with the focus, the focus goes to what held the
 * control, or from the dock to the set that is next, so that a keyboard does not start over.
 *
 * @param {HTMLElement} main
 * @param {() => void} redraw
 */
export function keepingFocus(main, redraw) {
  const held = document.activeElement;
  if (!held || !main.contains(held)) return redraw();
  const heirs = [held, held.closest(".set"), held.closest("article")];
  const wasDocked = held.closest(".dock");
  redraw();
  if (document.activeElement !== document.body && !held.matches(":disabled")) return;
  if (wasDocked) heirs.push(main.querySelector("[aria-current=step]"));
  const heir = heirs.find((each) => each?.isConnected && !each.matches(":disabled")) ?? main;
  /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
}
