/** How values are written for a lifter to read. */

/** @import { Kind, Measures, RecordKind, Target, Unit } from "../../rules/types.js" */
import { formatDecimal } from "../../common/decimal.js";
import { formatClock } from "../../device/clock.js";
import { convert } from "../../rules/units.js";

/** @type {Record<RecordKind, string>} */
export const RECORD_NAMES = {
  heaviest: "Heaviest",
  estimatedMax: "Estimated max",
  setVolume: "Best set volume",
  mostReps: "Most reps",
  longestTime: "Longest time",
  longestDistance: "Longest distance",
};

/**
 * "1 set", "3 sets".
 *
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the parts that are there with dots. @param {unknown[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** "Upper back" for `upperBack`. @param {string} name */
export function inWords(name) {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return name === "ezBar" ? "EZ bar" : words[0].toUpperCase() + words.slice(1);
}

/** Cut short where it would pass the 200 characters of a title. @param {string} title */
export function titleOfCopy(title) {
  return `${[...title].slice(0, 190).join("")} (copy)`;
}

/** @param {{ value: number, unit: string }} quantity */
export function formatQuantity({ value, unit }) {
  return `${formatDecimal(value)} ${unit}`;
}

/**
 * A worked-out weight, such as a volume.
 *
 * @param {number} kilograms
 * @param {Unit} unit
 */
export function formatTotal(kilograms, unit, places = 0) {
  const digits = formatDecimal(convert({ value: kilograms, unit: "kg" }, unit), places);
  // The first use of `toLocaleString` would hold up a tick.
  return `${digits.replace(/\B(?=(\d{3})+(?!\d))/g, ",")} ${unit}`;
}

/** "45 s", "52 min", "1 h 04". @param {number} seconds */
export function formatLength(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")}`;
}

/**
 * "80 kg × 5", "+10 kg × 8", "5 km in 25:00".
 *
 * @param {Measures} set
 * @param {Kind} kind
 * @param {Unit} [understood] A unit that goes without saying.
 */
export function formatSet({ weight, reps, seconds, distance }, kind, understood) {
  const sign = { weighted: "+", assisted: "−" }[/** @type {string} */ (kind)] ?? "";
  const load = weight &&
    sign + (weight.unit === understood ? formatDecimal(weight.value) : formatQuantity(weight));
  const count = reps !== undefined && (load ? String(reps) : counted(reps, "rep"));
  const span = [distance && formatQuantity(distance), seconds && formatClock(seconds)];
  return [load, count, span.filter(Boolean).join(" in ")].filter(Boolean).join(" × ");
}

/** "5", "8–12", or "5+" for as many as possible. @param {Target} target */
export function formatReps({ reps, maxReps, amrap }) {
  return `${reps ?? ""}${maxReps ? `–${maxReps}` : ""}${amrap ? "+" : ""}`;
}
