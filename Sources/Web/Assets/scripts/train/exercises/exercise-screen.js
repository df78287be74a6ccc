/** @import { Exercise, PersonalRecord } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
/** @import { Destination } from "../router.js" */
import { tags } from "../../common/element.js";
import { confirm } from "../../common/sheet.js";
import { toast } from "../../common/toast.js";
import { formatClock } from "../../device/clock.js";
import { MOST_REPS_FOR_ESTIMATE } from "../../rules/one-rep-max.js";
import { formatDate, localDate } from "../session/calendar.js";
import { recordsIn } from "../session/figures.js";
import { entriesOf, previousWorkout } from "../session/previous.js";
import { removalNotice } from "../ui/audience.js";
import { recordValue } from "../ui/records.js";
import { iconButton, menu, pageHead, stats } from "../ui/parts.js";
import { dotted, formatQuantity, formatSet, inWords, RECORD_NAMES } from "../ui/wording.js";
import { editExerciseSettings } from "./exercise-settings.js";
import { editOwnExercise, setArchived } from "./own-exercise.js";
import { techniqueButton } from "./technique-button.js";

const { a, b, button, div, h2, li, ol, p, section, span, ul } = tags;

/** @param {App} app @param {string} id @returns {Promise<Destination>} */
export async function exerciseScreen(app, id) {
  if (!app.training.findExercise(id)) await app.catchUp();
  if (!app.training.findExercise(id)) {
    toast("That exercise is not on this device.");
    return "#/exercises";
  }
  return {
    title: app.training.exercise(id).name,
    view: () => view(app, app.training.exercise(id)),
  };
}

/** @param {App} app @param {Exercise} exercise */
function view(app, exercise) {
  const editable = exercise.status === "own" || exercise.status === "archived";
  const options = iconButton("three-dots", "Exercise options", () => showMenu(app, exercise));
  const { running } = app.notebook;
  const isUnderWay = running && "entries" in running &&
    running.entries.some(({ exerciseId }) => exerciseId === exercise.id);
  const back = isUnderWay
    ? { label: "Workout", href: "#/workout" }
    : { label: "Exercises", href: "#/exercises" };
  return [
    pageHead(exercise.name, editable && options, back),
    removalNotice(app.training, "exercise", exercise.id),
    div(
      { class: "columns" },
      div({ class: "stack" }, about(app, exercise), settings(app, exercise)),
      div({ class: "stack" }, records(app, exercise), lastTime(app, exercise)),
    ),
  ];
}

/** @param {App} app @param {Exercise} exercise */
function about(app, { id, muscles, otherMuscles, zones, equipment, perHand, cues, status }) {
  const main = (muscles.length > 0 ? muscles : zones).map(inWords).join(", ");
  const others = otherMuscles.map(inWords).join(", ").toLowerCase();
  const retired = (status === "archived" || status === "deleted") && inWords(status);
  const kit = equipment === "none" ? "No equipment" : inWords(equipment);
  return section(
    { class: "card" },
    div({ class: "spread" }, h2(main || "About"), techniqueButton(app, id)),
    p({ class: "muted" }, dotted(retired, others && `Also ${others}`, kit)),
    perHand && p({ class: "muted" }, "The weight is per hand, and counts twice in volume."),
    cues.length > 0 && ul({ class: "cues" }, cues.map((cue) => li(cue))),
  );
}

/** @param {App} app @param {Exercise} exercise */
function settings(app, { id }) {
  const { note, restSeconds, bar, step, trainingMax, unit } = app.training.exerciseSettings(id);
  const onclick = () => editExerciseSettings(app, id);
  return section(
    { class: "card" },
    div({ class: "spread" }, h2("Your settings"), button({ class: "button", onclick }, "Change")),
    note && p({ class: "note" }, note),
    stats({
      Rest: formatClock(restSeconds ?? app.training.settings.restSeconds),
      Unit: unit,
      Bar: bar && formatQuantity(bar),
      Step: step && formatQuantity(step),
      "Training max": trainingMax && formatQuantity(trainingMax),
    }),
  );
}

/** @param {App} app @param {Exercise} exercise */
function records({ training }, { id, kind }) {
  /** @type {Map<string, PersonalRecord>} */
  const best = new Map();
  const known = training.known.records.flatMap((each) => each.best);
  for (
    const record of [
      ...known,
      ...training.recent.flatMap((each) => recordsIn(training, each)),
    ]
  ) {
    const beats = record.score > (best.get(record.kind)?.score ?? -Infinity);
    if (record.exerciseId === id && beats) best.set(record.kind, record);
  }
  const longSets = (best.get("mostReps")?.score ?? 0) > MOST_REPS_FOR_ESTIMATE;
  const row = (/** @type {PersonalRecord} */ record) =>
    li(
      { class: "row" },
      span({ class: "grow" }, RECORD_NAMES[record.kind]),
      b(recordValue(training, record)),
      span({ class: "muted" }, formatDate(record.date)),
    );
  return section(
    { class: "card" },
    h2("Records"),
    best.size > 0
      ? ul({ class: "list" }, [...best.values()].map(row))
      : p({ class: "muted" }, "Log a set, and your records will appear here."),
    longSets && kind === "weight" &&
      p({ class: "muted" }, "Sets of more than 12 reps are out of range for an estimated max."),
    a({ class: "button", href: `/exercises/${id}` }, "All records and sessions"),
  );
}

/** @param {App} app @param {Exercise} exercise */
function lastTime({ training }, { id, kind }) {
  const workout = previousWorkout(training, { id: "", startedAt: Infinity }, id);
  const sets = workout && entriesOf(workout, id).flatMap((entry) => entry.sets);
  return workout && section(
    { class: "card" },
    h2("Last time"),
    p({ class: "muted" }, dotted(workout.title, formatDate(localDate(workout)))),
    ol(
      { class: "cues" },
      sets?.map((set) => li(dotted(formatSet(set, kind), set.type === "warmup" && "warm-up"))),
    ),
  );
}

/** @param {App} app @param {Exercise} exercise */
function showMenu(app, exercise) {
  const archived = exercise.status === "archived";
  const remove = async () => {
    const warning = "Past workouts keep it, but it cannot be chosen again.";
    if (!await confirm(`Delete ${exercise.name}?`, warning, "Delete")) return;
    app.send("exerciseDeletion", exercise.id);
    location.replace("#/exercises");
  };
  menu(exercise.name, [
    { label: "Rename or edit", icon: "pencil", run: () => editOwnExercise(app, exercise) },
    {
      label: archived ? "Bring back" : "Archive",
      hint: archived ? undefined : "Hides it from search and keeps its history",
      icon: "archive",
      run: () => setArchived(app, exercise, !archived),
    },
    { label: "Delete", icon: "trash3", danger: true, run: remove },
  ]);
}
