/** Touches that save a tap. Every form works without them. */

import { refresh } from "./refresh.js";

/**
 * Shows a calculator's answer, or a search's results, while its form is being filled in.
 *
 * @param {HTMLFormElement} form
 * @param {{ reveal?: boolean }} options `reveal` scrolls to the answer.
 */
export async function showAnswer(form, { reveal = false } = {}) {
  const id = form.dataset.answersIn ?? "";
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(fields.filter(([, value]) => value));
  const address = `${location.pathname}?${query}`.replace(/\?$/, "");
  history.replaceState(null, "", address);
  await refresh(address, id);
  if (reveal) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
}

/** Searches for what was typed or chosen before this script had loaded. */
export function catchUpWithSearch() {
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector('[role="search"][data-answers-in]');
  if (!form) return;
  const asked = new URLSearchParams(location.search);
  const fields = [...new FormData(form)];
  if (fields.some(([name, value]) => value && value !== asked.get(name))) showAnswer(form);
}

/**
 * Moves the form's distances and empty quantities to the system of units that was just chosen.
 *
 * @param {HTMLInputElement} choice
 */
export function followUnit(choice) {
  const units = choice.value === "kg" ? ["kg", "cm", "km"] : ["lb", "in", "mi"];
  for (const radio of choice.form?.querySelectorAll("input") ?? []) {
    if (radio.name === "distanceUnit") radio.checked = units.includes(radio.value);
  }
  for (const quantity of choice.form?.querySelectorAll(".quantity") ?? []) {
    if ([...quantity.querySelectorAll("input")].some((input) => input.value)) continue;
    for (const option of quantity.querySelectorAll("option")) {
      if (units.includes(option.value)) option.selected = true;
    }
  }
}
