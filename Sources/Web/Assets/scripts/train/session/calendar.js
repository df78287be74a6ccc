/** A workout keeps the time zone it was done in, so its times are read and written in that zone. */

/** @type {Map<string, Intl.DateTimeFormat>} Making a formatter is slow. */
const formatters = new Map();

export function deviceTimeZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * "2026-03-12T18:05".
 *
 * @param {number} moment
 * @param {string} timeZone
 */
export function wallTime(moment, timeZone) {
  // Swedish writes dates and times as ISO 8601 does.
  const formatter = formatters.get(timeZone) ??
    new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  formatters.set(timeZone, formatter);
  return formatter.format(moment).replace(" ", "T");
}

/**
 * The moment at which a zone's clocks show a time.
 *
 * @param {string} wall
 * @param {string} timeZone
 */
export function momentOf(wall, timeZone) {
  const wanted = Date.parse(`${wall}Z`);
  const correct = (/** @type {number} */ guess) =>
    guess + wanted - Date.parse(`${wallTime(guess, timeZone)}Z`);
  // Twice, as the first guess may fall on the far side of a clock change.
  return correct(correct(wanted));
}

/**
 * The date a session is filed under. The server's workouts and a running one come with theirs.
 *
 * @param {{ startedAt: number | string, timeZone: string, localDate?: string }} _
 */
export function localDate({ startedAt, timeZone, localDate }) {
  return localDate ?? wallTime(new Date(startedAt).getTime(), timeZone).slice(0, 10);
}

export function today(now = Date.now()) {
  return localDate({ startedAt: now, timeZone: deviceTimeZone() });
}

/** The first use of time zones is slow, so it is got over while a reply is awaited. */
export function prepareCalendar() {
  setTimeout(() => today());
}

/** "Thu 12 Mar", with the year if it is another. @param {string} date */
export function formatDate(date) {
  const year = date.startsWith(String(new Date().getFullYear())) ? undefined : "numeric";
  const parts = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  return new Date(date).toLocaleDateString("en-GB", { ...parts, year, timeZone: "UTC" });
}
