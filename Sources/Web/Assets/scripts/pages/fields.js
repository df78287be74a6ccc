/** Turns a form's fields into the API's JSON, and puts the API's complaints beside them. */

import { parseDecimal } from "../common/decimal.js";
import { isAbout, lists, nested } from "./lists.js";

/** @typedef {{ field: string, message: string }} FieldError */

/** Such as 1,200 or 1.200 or 1 200. */
const GROUPED = /^[1-9]\d{0,2}([,.\s]\d{3})+$/;

/**
 * A reader gives undefined for an empty field. What is not a number goes to the server as it was
 * typed, so that every complaint comes from one place.
 *
 * @type {Record<string, (controls: HTMLInputElement[]) => unknown>}
 */
const READERS = {
  text: (controls) => controls.find((one) => one.type !== "radio" || one.checked)?.value,
  number: ([input]) => number(input),
  whole: ([input]) =>
    GROUPED.test(input.value.trim()) ? Number(input.value.replace(/\D/g, "")) : number(input),
  signed([{ value }]) {
    const read = Number(value.replace(",", ".").replace("−", "-"));
    return value.trim() ? (Number.isFinite(read) ? read : value) : undefined;
  },
  list: ([{ value }]) => value.split(",").map((item) => item.trim()).filter(Boolean),
  instant: ([{ value, dataset }]) => value && instant(value, dataset.zone),
  flag: ([input]) => input.type === "hidden" ? input.value === "true" : input.checked,
  null: () => null,
  weight: ([input, unit]) => quantity(number(input), unit.value),
  height([centimetres, feet, inches, unit]) {
    if (unit.value === "cm") return quantity(number(centimetres), "cm");
    const parts = [number(feet), number(inches)];
    if (parts.every((part) => part === undefined)) return undefined;
    const unreadable = parts.find((part) => typeof part === "string");
    return quantity(unreadable ?? Number(parts[0] ?? 0) * 12 + Number(parts[1] ?? 0), "in");
  },
  plates: (inputs) =>
    inputs.map((input) => ({ weight: Number(input.dataset.weight), pairs: number(input) }))
      .filter(({ pairs }) => pairs),
};

/** @param {HTMLInputElement} input */
function number({ value }) {
  return value.trim() ? parseDecimal(value) ?? value : undefined;
}

/**
 * A date and time in the member's zone, which need not be the device's, as an instant.
 *
 * @param {string} local Such as 2026-03-12T18:00.
 * @param {string | undefined} timeZone
 */
function instant(local, timeZone) {
  const zone = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const at = (/** @type {number} */ near) =>
    Date.parse(local + (zone.format(near).split("GMT")[1] || "Z"));
  const guess = Date.parse(`${local}Z`);
  // Twice, as the offset at the first guess may lie across a change of the clocks.
  return Number.isNaN(guess) ? local : new Date(at(at(guess))).toISOString();
}

/** @param {unknown} value @param {string} unit */
function quantity(value, unit) {
  return value === undefined ? undefined : { value, unit };
}

/** @param {HTMLFormElement} form @returns {Record<string, unknown>} */
export function readFields(form) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const field of fieldsOf(form)) {
    const controls = controlsOf(field);
    const isHidden = controls[0].type === "hidden";
    if ("onlyChanges" in form.dataset && !isHidden && !controls.some(isTouched)) continue;
    const value = READERS[field.dataset.reading ?? "text"](controls);
    const isBlank = value === undefined || value === "";
    if (isBlank && isHidden) continue;
    values[field.dataset.field ?? ""] = isBlank && "clears" in field.dataset ? null : value;
  }
  return { ...nested(values), ...lists(form) };
}

/**
 * Shows each error beside its field, clears the others, and moves to the first.
 *
 * @param {HTMLFormElement} form
 * @param {FieldError[]} errors
 * @returns {boolean} Whether any error found its field.
 */
export function markFields(form, errors) {
  /** @type {HTMLElement | undefined} */
  let first;
  for (const field of fieldsOf(form)) {
    const error = errors.find((one) => isAbout(one.field, field.dataset.field ?? ""));
    const place = field.querySelector(".error");
    if (!place) continue;
    place.textContent = error?.message ?? "";
    const control = controlsOf(field).find((one) => one.offsetParent);
    if (error) control?.setAttribute("aria-invalid", "true");
    else control?.removeAttribute("aria-invalid");
    if (error) first ??= control;
  }
  first?.focus();
  return first !== undefined;
}

/** @param {HTMLFormElement} form @returns {HTMLElement[]} */
function fieldsOf(form) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-field]"))];
}

/** A select or a text area is read just as an input is. @param {HTMLElement} field */
function controlsOf(field) {
  const controls = field.matches("input")
    ? [field]
    : [...field.querySelectorAll("input, select, textarea")];
  return /** @type {HTMLInputElement[]} */ (controls);
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function isTouched(control) {
  if (control instanceof HTMLSelectElement) {
    const original = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex !== Math.max(0, original);
  }
  return control.value !== control.defaultValue && control.type !== "checkbox" ||
    control.checked !== control.defaultChecked;
}
