/** What the logger adds to an exercise's menu. */

/** @import { DistanceUnit } from "../../rules/types.js" */
/** @import { Entry, Row } from "../../device/types.js" */
/** @import { MenuItem } from "../ui/parts.js" */
/** @import { Editor } from "../editor/editor.js" */
import { tags } from "../../common/element.js";
import { toast } from "../../common/toast.js";
import { newId } from "../../device/id.js";
import { convert, round } from "../../rules/units.js";
import { warmups } from "../../rules/warmups.js";
import { changeExerciseSettings, editExerciseSettings } from "../exercises/exercise-settings.js";
import { MOST } from "../session/entries.js";
import { measuresOf } from "../session/measures.js";
import { inUnit, percentageLoad } from "../session/planning.js";
import { role } from "../session/previous.js";
import { restSeconds } from "../session/ticking.js";
import { field, formSheet, notesInput, restInput } from "../ui/forms.js";

const { div, p } = tags;

/** @param {Editor<any>} editor @param {Entry} entry @returns {(MenuItem | false)[]} */
export function entryActions(editor, entry) {
  const { training } = editor.app;
  const exercise = training.exercise(entry.exerciseId);
  const measures = measuresOf(exercise, entry.rows);
  const unit = entry.unit === "kg" ? "lb" : "kg";
  const distanceUnit = entry.distanceUnit === "m" ? training.settings.distanceUnit : "m";
  return [
    exercise.kind === "weight" &&
    { label: "Add warm-up sets", icon: "fire", run: () => addWarmups(editor, entry) },
    {
      label: entry.note ? "Edit note" : "Add note",
      icon: "pencil",
      run: () => editNote(editor, entry),
    },
    {
      label: "Exercise settings",
      hint: "Lasting note, rests, bar, training max",
      icon: "sliders",
      run: () => editSettings(editor, entry),
    },
    measures.includes("weight") && {
      label: `Switch to ${unit}`,
      icon: "arrow-repeat",
      run: () => {
        changeExerciseSettings(editor.app, entry.exerciseId, { unit });
        followUnit(editor, entry);
      },
    },
    measures.includes("distance") && {
      label: `Switch to ${distanceUnit}`,
      icon: "arrow-repeat",
      run: () => switchDistanceUnit(editor, entry, distanceUnit),
    },
  ];
}

/**
 * Replaces any warm-ups still to do.
 *
 * @param {Editor} editor
 * @param {Entry} entry
 */
function addWarmups(editor, entry) {
  const work = entry.rows.find((row) => role(row) === "work" && row.weight)?.weight;
  if (!work) return toast("Enter the weight of a work set first.");
  const { unit } = work;
  /** @type {Row[]} */
  const added = warmups(work.value, editor.app.training.loading(entry.exerciseId, unit))
    .slice(0, MOST - entry.rows.length)
    .map(({ value, reps }) => ({ key: newId(), type: "warmup", weight: { value, unit }, reps }));
  if (added.length === 0) return toast("That weight is too light to need a warm-up.");
  const replaced = entry.rows.filter(isWarmupToDo);
  setWarmups(editor, entry, added);
  if (replaced.length === 0) return;
  toast("Warm-ups replaced", { label: "Undo", run: () => setWarmups(editor, entry, replaced) });
}

/** @param {Editor} editor @param {Entry} entry @param {Row[]} rows */
function setWarmups(editor, entry, rows) {
  editor.changeEntry(entry, (entry) => {
    entry.rows = entry.rows.filter((row) => !isWarmupToDo(row));
    const firstWork = entry.rows.findIndex((row) => row.type !== "warmup");
    entry.rows.splice(Math.max(firstWork, 0), 0, ...structuredClone(rows));
  });
}

/** @param {Row} row */
function isWarmupToDo(row) {
  return row.type === "warmup" && !row.done;
}

/** @param {Editor} editor @param {Entry} entry */
async function editNote(editor, entry) {
  const answers = await formSheet("Note", field("Note", notesInput("note", entry.note)));
  if (answers) editor.changeEntry(entry, (entry) => entry.note = answers.note || undefined);
}

/** @param {Editor<any>} editor @param {Entry} entry */
export async function editRest(editor, entry) {
  const { app } = editor;
  const [rest, warmupRest] = [false, true].map((warmup) =>
    restSeconds(app.training, entry, warmup)
  );
  const answers = await formSheet("Rest", [
    div(
      { class: "fields" },
      field("After a set", restInput("rest", rest)),
      field("After a warm-up", restInput("warmupRest", warmupRest)),
    ),
    p(
      { class: "hint" },
      "The screen stays on while you train. For an alert on a locked phone, turn pushes on under Me → Notifications.",
    ),
  ]);
  if (!answers) return;
  const changes = {
    ...+answers.rest !== rest && { restSeconds: +answers.rest },
    ...+answers.warmupRest !== warmupRest && { warmupRestSeconds: +answers.warmupRest },
  };
  changeExerciseSettings(app, entry.exerciseId, changes);
  editor.changeEntry(entry, (entry) => entry.restSeconds = +answers.rest);
}

/**
 * Applies what was changed to the sets still to do.
 *
 * @param {Editor<any>} editor
 * @param {Entry} entry
 */
export async function editSettings(editor, entry) {
  const { app } = editor;
  const { exerciseId } = entry;
  const before = app.training.exerciseSettings(exerciseId);
  if (!await editExerciseSettings(app, exerciseId)) return;
  const { training } = app;
  const after = training.exerciseSettings(exerciseId);
  if (after.unit !== before.unit) followUnit(editor, entry);
  editor.changeEntry(entry, (entry) => {
    if (after.restSeconds !== before.restSeconds) entry.restSeconds = after.restSeconds;
    if (after.trainingMax?.value === before.trainingMax?.value) return;
    for (const row of entry.rows.filter(({ done }) => !done)) {
      row.weight = percentageLoad(training, exerciseId, row.target ?? {}) ?? row.weight;
    }
  });
}

/**
 * Sets already done keep the unit they were done in.
 *
 * @param {Editor} editor
 * @param {Entry} entry
 */
function followUnit(editor, entry) {
  const { training } = editor.app;
  editor.changeEntry(entry, (entry) => {
    entry.unit = training.unit(entry.exerciseId);
    for (const row of entry.rows.filter(({ done }) => !done)) {
      row.weight &&= inUnit(training, entry.exerciseId, row.weight, entry.unit);
    }
  });
}

/** @param {Editor} editor @param {Entry} entry @param {DistanceUnit} unit */
function switchDistanceUnit(editor, entry, unit) {
  editor.changeEntry(entry, (entry) => {
    entry.distanceUnit = unit;
    for (const row of entry.rows.filter(({ done }) => !done)) {
      row.distance &&= { value: round(convert(row.distance, unit), unit === "m" ? 0 : 3), unit };
    }
  });
}
