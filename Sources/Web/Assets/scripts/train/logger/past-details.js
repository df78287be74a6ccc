/** @import { WorkoutDraft } from "../../device/types.js" */
/** @import { WorkoutEditor } from "./workout-editor.js" */
import { tags } from "../../common/element.js";
import { activeSeconds } from "../../device/clock.js";
import { deviceTimeZone, momentOf, wallTime } from "../session/calendar.js";
import { activityOptions } from "../timer/activity-options.js";
import { field, INTENSITIES, nameInput, notesInput, segmented } from "../ui/forms.js";

const { div, form, input, select } = tags;

const MINUTES_IN_A_YEAR = 525_600;

/** A past workout's name, start, length, activity and notes. @param {WorkoutEditor} editor */
export function pastDetails(editor) {
  const { draft, draft: { timeZone, activity } } = editor;
  /**
   * Stores a field while it is valid.
   *
   * @param {(draft: WorkoutDraft, text: string) => unknown} edit
   */
  const storing = (edit) => ({
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const { value, validity } = target;
      if (validity.valid) editor.change((draft) => edit(draft, value));
    },
    "data-own-value": true,
  });

  const start = input({
    type: "datetime-local",
    name: "start",
    required: true,
    min: "1970-01-02T00:00",
    max: `${wallTime(Math.max(Date.now(), draft.startedAt), timeZone).slice(0, 10)}T23:59`,
    value: wallTime(draft.startedAt, timeZone),
    ...storing((draft, text) => moveTo(draft, momentOf(text, timeZone))),
  });
  const minutes = input({
    type: "number",
    name: "minutes",
    inputmode: "numeric",
    required: true,
    min: 0,
    max: MINUTES_IN_A_YEAR,
    value: String(Math.round(activeSeconds(draft, draft.endedAt ?? 0) / 60)),
    ...storing((draft, text) => {
      draft.endedAt = draft.startedAt + (Number(text) * 60 + draft.pausedSeconds) * 1000;
    }),
  });
  const zoneHint = timeZone === deviceTimeZone() ? undefined : `As in ${timeZone}.`;
  const storingTitle = storing((draft, text) => draft.title = text.trim());
  const storingNotes = storing((draft, text) => draft.notes = text.trim() || undefined);
  const storingIntensity = storing(({ activity }, intensity) => {
    Object.assign(activity ?? {}, { intensity });
  });

  const { activities } = editor.app.training.catalogue;
  const storingActivity = storing((draft, id) => {
    const nameOf = (/** @type {unknown} */ id) => activities.find((each) => each.id === id)?.name;
    if (draft.title === nameOf(draft.activity?.id)) draft.title = nameOf(id) ?? draft.title;
    Object.assign(draft.activity ?? {}, { id });
  });

  return form(
    // Keyed, so that filling from a routine, or choosing an activity, shows its name.
    { class: "card", "data-key": draft.routineId, onsubmit: (event) => event.preventDefault() },
    field("Name", nameInput("title", draft.title, { "data-key": activity?.id, ...storingTitle })),
    div({ class: "fields when" }, field("Started", start, zoneHint), field("Minutes", minutes)),
    activity && [
      field(
        "Activity",
        select(
          { name: "activity", value: activity.id, ...storingActivity },
          activityOptions(activities),
        ),
      ),
      segmented("Intensity", "intensity", activity.intensity, INTENSITIES, storingIntensity),
    ],
    field("Notes", notesInput("notes", draft.notes, { rows: 2, ...storingNotes })),
  );
}

/**
 * Moves the end and every set along with the start.
 *
 * @param {WorkoutDraft} draft
 * @param {number} startedAt
 */
function moveTo(draft, startedAt) {
  const shift = startedAt - draft.startedAt;
  draft.endedAt = (draft.endedAt ?? draft.startedAt) + shift;
  draft.startedAt = startedAt;
  for (const row of draft.entries.flatMap(({ rows }) => rows)) {
    row.completedAt &&= new Date(Date.parse(row.completedAt) + shift).toISOString();
  }
}
