/** The axis of dates. A date is a number of days since 1970, so no time zone can shift it. */

const DAY_MILLISECONDS = 86_400_000;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 600, 1200];
const MOST_TICKS = 5;
/** A shorter span has too few firsts of the month to mark. */
const MONTHLY_FROM_DAYS = 70;

/** @param {number} day */
function parts(day) {
  const date = new Date(day * DAY_MILLISECONDS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth(), day: date.getUTCDate() };
}

/**
 * Such as `2 Feb 2026`.
 *
 * @param {number} dayNumber
 */
export function dateLabel(dayNumber) {
  const { year, month, day } = parts(dayNumber);
  return `${day} ${MONTHS[month]} ${year}`;
}

/**
 * A few round dates from `first` to `last`, with their labels.
 *
 * @param {number} first
 * @param {number} last
 * @param {number} least The fewest days between two of them, such as a bar's.
 * @returns {Map<number, string>}
 */
export function dateTicks(first, last, least) {
  const ticks = new Map();
  const span = last - first;
  if (span < MONTHLY_FROM_DAYS) {
    const step = span < 14 ? Math.ceil((span + 1) / MOST_TICKS) : 7 * Math.ceil((span + 1) / 35);
    for (let tick = first; tick <= last; tick += Math.max(step, least)) {
      const { month, day } = parts(tick);
      ticks.set(tick, `${day} ${MONTHS[month]}`);
    }
    return ticks;
  }
  const step = MONTH_STEPS.find((months) => span / (months * 30.5) <= MOST_TICKS) ?? 1200;
  for (let months = 0;; months += step) {
    const tick = Date.UTC(parts(first).year, months) / DAY_MILLISECONDS;
    if (tick > last) return ticks;
    const { year, month } = parts(tick);
    if (tick >= first) ticks.set(tick, month === 0 ? String(year) : MONTHS[month]);
  }
}
