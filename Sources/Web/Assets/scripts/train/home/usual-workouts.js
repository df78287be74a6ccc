/** @import { App } from "../app.js" */
import { tags } from "../../common/element.js";
import { formatDate, localDate } from "../session/calendar.js";
import { counted, dotted } from "../ui/wording.js";

const { a, div, h2, li, span, strong, ul } = tags;

/** The device holds this many of the newest workouts, and only some of those before. */
const NEWEST = 10;

/** What this app and others call a workout that was given no name. */
const UNNAMED = /^(early morning|morning|midday|afternoon|evening|night|late night)? ?workout$/i;

/**
 * Offers a routine for each recent workout that recurs without one. An import brings no routines,
 * but its titles are theirs.
 *
 * @param {App} app
 */
export function usualWorkouts({ training }) {
  const { workouts, routines } = training.known;
  const usual = workouts.slice(0, NEWEST).filter((workout) => {
    const { title, exercises, routineId, programmeStep } = workout;
    const [latest, earlier] = workouts.filter((each) => each.title === title);
    return workout === latest && earlier && exercises.length > 0 && !routineId && !programmeStep &&
      !UNNAMED.test(title) && !routines.some((routine) => routine.title === title);
  });
  const rows = usual.map(({ id, title, exercises, startedAt, timeZone }) =>
    li(
      { class: "row", "data-key": id },
      span(
        { class: "grow" },
        strong(title),
        span(
          { class: "muted" },
          dotted(
            counted(exercises.length, "exercise"),
            formatDate(localDate({ startedAt, timeZone })),
          ),
        ),
      ),
      a(
        { class: "button", href: `#/routine-from/${id}`, "aria-label": `Make routine: ${title}` },
        "Make routine",
      ),
    )
  );
  return rows.length > 0 && [
    div({ class: "section-head" }, h2("From your history")),
    ul({ class: "card list", "aria-label": "From your history" }, rows),
  ];
}
