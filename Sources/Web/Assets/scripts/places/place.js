/**
 * How a place is shown, on the map's page and beside a routine.
 *
 * @typedef {{ latitude: number, longitude: number }} Position
 * @typedef {"gym" | "park" | "station" | "facility"} Kind
 * @typedef {"complete" | "loading" | "unavailable" | "rationed" | "offline"} Coverage
 *
 * @typedef {object} Place
 * @property {string} id
 * @property {Kind} kind
 * @property {string} name
 * @property {Position} position
 * @property {number} metres
 * @property {string | null} address
 * @property {string | null} hours
 * @property {{ googleMaps: string, appleMaps: string }} directions
 * @property {"openStreetMap" | "google" | "imported" | "campus"} source
 * @property {string[]} credits
 */

import { tags } from "../common/element.js";
import { icon } from "../common/icon.js";
import { sheet } from "../common/sheet.js";

const { a, button, div, h3, li, p, span, strong } = tags;

const METRES_IN_MILE = 1609.344;
const KINDS = {
  gym: { label: "Gym", icon: "lightning-charge-fill" },
  park: { label: "Park", icon: "tree-fill" },
  station: { label: "Fitness station", icon: "activity" },
  facility: { label: "Campus facility", icon: "mortarboard-fill" },
};

/** "350 m", "1.2 km" or "0.8 mi". @param {number} metres @param {string} unit */
export function formatDistance(metres, unit) {
  if (unit !== "mi" && metres < 995) return `${Math.round(metres / 10) * 10} m`;
  const distance = metres / (unit === "mi" ? METRES_IN_MILE : 1000);
  return `${distance.toFixed(distance < 9.95 ? 1 : 0)} ${unit}`;
}

/** The coloured disc that stands for a kind, on the map and in lists. @param {Kind} kind */
export function mark(kind) {
  return span({ class: `place-mark ${kind}` }, icon(KINDS[kind].icon));
}

/**
 * @param {Place} place
 * @param {string} unit
 * @param {() => unknown} onclick
 */
export function placeRow({ id, kind, name, address, metres }, unit, onclick) {
  const detail = [KINDS[kind].label, address].filter((part) => part && part !== name).join(" · ");
  return li(
    { "data-key": id },
    button(
      { type: "button", class: "row place-row", onclick },
      mark(kind),
      span({ class: "grow" }, strong(name), span({ class: "muted" }, detail)),
      span({ class: "muted" }, formatDistance(metres, unit)),
    ),
  );
}

/** Whom the places' sources ask to be named. @param {Pick<Place, "source" | "credits">[]} places */
export function credits(places) {
  const has = (/** @type {string} */ name) => places.some(({ source }) => source === name);
  const names = [
    has("google") && span({ translate: "no" }, "Google Maps"),
    has("openStreetMap") &&
    away("https://www.openstreetmap.org/copyright", "© OpenStreetMap contributors"),
    ...new Set(places.flatMap((place) => place.credits)),
  ].filter(Boolean);
  return names.length > 0 &&
    p({ class: "hint" }, names.map((name, index) => [index ? ", " : "Data: ", name]));
}

/** A place's address, hours and directions. @param {Place} place @param {string} unit */
export function showPlace(place, unit) {
  const { id, kind, name, metres, address, hours, directions } = place;
  return sheet(name, () => [
    p({ class: "muted" }, `${KINDS[kind].label} · ${formatDistance(metres, unit)} away`),
    address && p(address),
    hours && div(h3("Hours"), hours.split("\n").map((rule) => p(rule))),
    kind === "facility" && a({ class: "button", href: `/facilities/${id}` }, "Hours and occupancy"),
    h3("Directions"),
    div(
      { class: "actions even" },
      away(directions.googleMaps, "Google Maps", "button"),
      away(directions.appleMaps, "Apple Maps", "button"),
    ),
    credits([place]),
  ]);
}

/** @param {string} href @param {string} text @param {string} [look] */
function away(href, text, look) {
  return a({ class: look, href, target: "_blank", rel: "noreferrer" }, text);
}
