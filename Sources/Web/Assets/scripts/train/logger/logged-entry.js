/** An exercise in the logger: its notes, last time's numbers, ticks and plates. */

/** @import { LoggedSet, PersonalRecord } from "../../rules/types.js" */
/** @import { Entry, Row } from "../../device/types.js" */
/** @import { Trimmings } from "../editor/set-table.js" */
/** @import { WorkoutEditor } from "./workout-editor.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { toast } from "../../common/toast.js";
import { formatClock } from "../../device/clock.js";
import { MOST_REPS_FOR_ESTIMATE } from "../../rules/one-rep-max.js";
import { addSetButton, cardIfChanged, entryCard } from "../editor/entry-card.js";
import { cellId } from "../editor/keypad.js";
import { platesLine, showPlates } from "../editor/plates-sheet.js";
import { setTable } from "../editor/set-table.js";
import { missingMeasure } from "../session/measures.js";
import { percentageLoad } from "../session/planning.js";
import { matchPrevious, occurrenceAt, previousSets } from "../session/previous.js";
import { nextWork, restSeconds, stopWork, tick, untick } from "../session/ticking.js";
import { iconButton } from "../ui/parts.js";
import { dotted, formatReps, formatSet, RECORD_NAMES } from "../ui/wording.js";
import { editRest, editSettings, entryActions } from "./entry-actions.js";
import { recordsSoFar } from "./workout-editor.js";

const { button, div, p, small, span } = tags;

/** @param {WorkoutEditor} editor */
export function loggedEntries(editor) {
  const records = recordsSoFar(editor);
  const { entries, nextRow, startedAt, work } = editor.draft;
  return entries.map((entry, index) => {
    const occurrence = occurrenceAt(entries, index);
    const marks = entry.rows.map((row) => ({
      records: recordNames(records, row),
      isNext: row.key === (work?.rowKey ?? nextRow) && !row.done,
    }));
    const build = () => loggedEntry(editor, entry, occurrence, marks);
    return cardIfChanged(editor, entry, [occurrence, marks, startedAt], build);
  });
}

/**
 * @param {WorkoutEditor} editor
 * @param {Entry} entry
 * @param {number} occurrence
 * @param {Trimmings[]} marks One for each row.
 */
function loggedEntry(editor, entry, occurrence, marks) {
  const previous = previousSets(editor.app.training, editor.draft, entry.exerciseId, occurrence);
  const matches = matchPrevious(entry.rows, previous);
  const trimmings = entry.rows.map((row, index) => ({
    ...marks[index],
    previous: lastTime(editor, entry, row, matches[index]),
    controls: controls(editor, entry, row),
    remark: (row.reps ?? 0) > MOST_REPS_FOR_ESTIMATE
      ? "More than 12 reps is out of range for an estimated max."
      : undefined,
  }));
  return entryCard(
    editor,
    entry,
    entryActions(editor, entry),
    notes(editor, entry),
    setTable(editor, entry, trimmings),
    plates(editor, entry),
    addSetButton(editor, entry),
  );
}

/** @param {WorkoutEditor} editor @param {Entry} entry */
function notes(editor, entry) {
  const { training } = editor.app;
  const { exerciseId, rows } = entry;
  const rest = restSeconds(training, entry);
  const needsMax = rows.some(({ target, done }) =>
    !done && target?.percent && !percentageLoad(training, exerciseId, target)
  );
  const facts = dotted(
    training.exercise(exerciseId).perHand && "Weight per hand, counted twice",
    rows.some(({ type }) => type === "warmup") && "Warm-ups stay out of volume and records",
  );
  const when = entry.superset === undefined ? "" : " after the round";
  const lasting = training.exerciseSettings(exerciseId).note;
  return div(
    { class: "notes" },
    editor.draft.endedAt === undefined && button(
      { class: "rest-time", onclick: () => editRest(editor, entry) },
      icon("stopwatch"),
      rest ? `Rest ${formatClock(rest)}${when}` : "No rest",
    ),
    [lasting, entry.note].map((note) => note && p({ class: "note" }, note)),
    facts && p(facts),
    entry.reason && p({ class: "good" }, icon("graph-up-arrow"), ` ${entry.reason}`),
    needsMax && button(
      { class: "button accented", onclick: () => editSettings(editor, entry) },
      "Set a training max to fill the percentages",
    ),
  );
}

/**
 * Last time's set and, under it, any part of the target that the fields cannot show.
 *
 * @param {WorkoutEditor} editor
 * @param {Entry} entry
 * @param {Row} row
 * @param {LoggedSet | undefined} last
 */
function lastTime({ app }, { exerciseId, unit }, { target = {} }, last) {
  const { kind } = app.training.exercise(exerciseId);
  const goal = dotted(
    target.percent && `${target.percent}%`,
    (target.maxReps || target.amrap) && `aim ${formatReps(target)}`,
    target.rpe && `RPE ${target.rpe}`,
  );
  return span(
    { class: "previous", "data-key": "previous", "data-blank": !last && !goal },
    last ? span({ class: "last" }, formatSet(last, kind, unit)) : !goal && "–",
    goal && small(goal),
  );
}

/** @param {WorkoutEditor} editor @param {Entry} entry @param {Row} row */
function controls(editor, entry, row) {
  const { timeSet } = editor.subject;
  const timed = editor.app.training.exercise(entry.exerciseId).kind === "time";
  return [
    timed && timeSet &&
    iconButton("play-fill", "Start timer", () => timeSet(row.key), { disabled: row.done }),
    button(
      {
        class: "tick",
        role: "checkbox",
        "aria-label": "Done",
        "aria-checked": Boolean(row.done),
        onclick: () => toggle(editor, entry, row),
      },
      icon(row.done ? "check-lg" : "check2"),
    ),
  ];
}

/** @param {WorkoutEditor} editor @param {Entry} entry @param {Row} row */
function toggle(editor, entry, row) {
  const { training } = editor.app;
  const isTimed = editor.draft.work?.rowKey === row.key;
  const missing = !row.done && !isTimed && missingMeasure(row, training.exercise(entry.exerciseId));
  if (missing) return document.getElementById(cellId(row.key, missing))?.focus();

  editor.keypad.close();
  if (row.done) return editor.changeRow(row, untick);
  editor.change((draft) => isTimed ? stopWork(training, draft) : tick(training, draft, row.key));
  const records = recordNames(recordsSoFar(editor), row);
  if (records) toast(`New record: ${records}`);
  document.getElementById(editor.draft.nextRow ?? "")
    ?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

/**
 * How to load the bar for the set that is next.
 *
 * @param {WorkoutEditor} editor
 * @param {Entry} entry
 */
function plates(editor, entry) {
  const row = nextWork(entry) ?? entry.rows.at(-1);
  if (!row?.weight || editor.draft.endedAt !== undefined) return undefined;
  const loading = editor.app.training.loading(entry.exerciseId, row.weight.unit);
  return loading.bar && button(
    { class: "plates-line", onclick: () => showPlates(editor, entry, row) },
    platesLine(loading, row.weight.value),
  );
}

/** @param {PersonalRecord[]} records @param {Row} row */
function recordNames(records, row) {
  const held = records.filter(({ set }) => set === row);
  return held.map(({ kind }) => RECORD_NAMES[kind].toLowerCase()).join(", ");
}
