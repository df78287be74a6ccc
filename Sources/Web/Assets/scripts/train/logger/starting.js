/** @import { Routine, Workout } from "../../rules/types.js" */
/** @import { Running, WorkoutDraft } from "../../device/types.js" */
/** @import { App } from "../app.js" */
import { ask } from "../../common/sheet.js";
import { newCircuit } from "../circuit/playing.js";
import { localDate } from "../session/calendar.js";
import { newSession, targetOf, usualTitle } from "../session/drafts.js";
import { outlineOf } from "../session/entries.js";
import { nextWorkout } from "../session/next.js";
import { planRoutine } from "../session/planning.js";
import { findWorkout } from "./find-workout.js";
import { finishRunning, hasProgress, plausibleEnd } from "./finishing.js";

/** @param {App} app */
export function startEmpty(app) {
  return begin(app, () => ({ ...newSession(usualTitle()), kind: "workout", entries: [] }));
}

/** @param {App} app @param {string} id */
export async function startRoutine(app, id) {
  if (app.notebook.running?.routineId === id) return "#/workout";
  await app.catchUp();
  const routine = await wholeRoutine(app, id) ?? await fetched(app, id);
  if (!routine) return "#/";
  return begin(app, () => {
    if (routine.circuit && routine.exercises.length > 0) {
      return newCircuit(routine, routine.circuit);
    }
    const draft = planned(app, routine, routine.id);
    return { ...draft, outline: outlineOf(draft.entries) };
  });
}

/**
 * A routine that the device has. A liked one is first completed, if its author has added an exercise.
 *
 * @param {App} app
 * @param {string} id
 */
export async function wholeRoutine(app, id) {
  const isPartial = app.training.liked(id)?.isWhole === false;
  return isPartial ? await fetched(app, id) : app.training.routine(id);
}

/** @param {App} app @param {string} id */
async function fetched(app, id) {
  return await (await import("./shared-routine.js")).fetchRoutine(app, id);
}

/** Starts whatever the plan has next. @param {App} app */
export async function startNext(app) {
  await app.catchUp();
  const { routine, session } = nextWorkout(app.training);
  if (!routine) return "#/";
  if (!session) return startRoutine(app, routine.id);
  const begun = app.notebook.running?.programmeStep;
  if (begun?.runId === session.step.runId && begun.number === session.step.number) {
    return "#/workout";
  }
  return begin(app, () => ({ ...planned(app, routine), programmeStep: session.step }));
}

/**
 * Starts a workout with an earlier one as its plan.
 *
 * @param {App} app
 * @param {string} id
 */
export async function repeatWorkout(app, id) {
  const workout = await findWorkout(app, id);
  if (!workout) return "#/";
  const { title, activity, routineId } = workout;
  if (activity && workout.exercises.length === 0) {
    return begin(app, () => ({ ...newSession(title), kind: "timer", activity }));
  }
  if (routineId && app.training.routine(routineId)?.circuit) return startRoutine(app, routineId);
  return begin(app, () => planned(app, routineOf(workout), routineId));
}

/**
 * A workout as a plan to follow.
 *
 * @param {Workout} workout
 * @returns {Routine}
 */
export function routineOf({ id, title, exercises }) {
  const plan = exercises.map((entry) => ({ ...entry, sets: entry.sets.map(targetOf) }));
  return { id, title, revision: 0, place: "gym", level: "beginner", exercises: plan };
}

/** @param {App} app @param {Routine} routine @param {string} [routineId] @returns {WorkoutDraft} */
function planned({ training }, routine, routineId) {
  const session = { ...newSession(routine.title), routineId };
  return { ...session, kind: "workout", entries: planRoutine(training, session, routine) };
}

/**
 * Starts something, having asked what to do with whatever is running.
 *
 * @param {App} app
 * @param {() => Running} make Called last, so that it builds on a workout finished on the way.
 * @returns {Promise<string>} The route to go to.
 */
export async function begin(app, make) {
  const { running } = app.notebook;
  if (running) {
    const worthKeeping = hasProgress(running);
    const choice = await ask(`${running.title} is still running`, "", [
      { label: "Go back to it", answer: "resume", look: "primary" },
      { label: `${worthKeeping ? "Finish" : "Drop"} it and start this`, answer: "replace" },
    ]);
    if (choice !== "replace") return "#/workout";
    const current = app.notebook.running;
    if (current && hasProgress(current)) finishRunning(app, plausibleEnd(current));
  }
  const started = make();
  // Kept, so that coming back to it need not wait for time zones to load.
  started.localDate = localDate(started);
  app.store.change((notebook) => {
    // Another tab may have started something in this very moment.
    if (!notebook.running || notebook.running.id === running?.id) {
      notebook.running = structuredClone(started);
    }
  });
  return "#/workout";
}
