/** The plan's next workout, counting the workouts that the server has not seen. */

/** @import { Routine, TrainingPlan } from "../../rules/types.js" */
/** @import { Training } from "../training.js" */
import { agendaOf } from "../../rules/agenda.js";
import { sessionAt } from "../../rules/programme.js";
import { convert } from "../../rules/units.js";
import { localDate, today } from "./calendar.js";

/** @type {TrainingPlan} For a snapshot that has none. */
const NO_PLAN = {
  workoutsPerDay: 1,
  trainingDays: [],
  schedule: "rotation",
  rotation: [],
  dayRoutines: [],
};

/**
 * `routine` is the workout to do. For a programme it is `session` in the shape of a routine.
 *
 * @param {Training} training
 */
export function nextWorkout(training, now = Date.now()) {
  const { plan = NO_PLAN, routines, workouts } = training.known;
  const date = today(now);
  const done = workouts.filter((workout) => localDate(workout) === date).length;
  const usable = idsOf([...routines, ...training.catalogue.starters]);
  const agenda = agendaOf(plan, date, done, usable, turn(training, plan, usable));
  const session = nextSession(training);
  const routine = session ? routineOf(session) : training.routine(agenda.routineId);
  return { agenda, session, routine };
}

/** @param {Training} training @param {TrainingPlan} plan @param {string[]} usable */
function turn({ known: { member, routines, workouts }, catalogue }, plan, usable) {
  const rotation = [
    plan.rotation.filter((id) => usable.includes(id)),
    idsOf(routines),
    idsOf(catalogue.starters.filter(({ place }) => place === (member.place ?? "gym"))),
  ].find(({ length }) => length > 0) ?? [];
  const last = workouts.find(({ routineId = "" }) => rotation.includes(routineId));
  return rotation[(rotation.indexOf(last?.routineId ?? "") + 1) % rotation.length];
}

/** @param {Training} training */
function nextSession(training) {
  const { progress, workouts } = training.known;
  if (!progress) return undefined;
  const after = workouts.map(({ programmeStep: step }) =>
    step?.runId === progress.run.id ? step.number + 1 : 0
  );
  const next = Math.max(progress.loggedTo, progress.run.skippedTo, ...after);
  return sessionAt(progress, next, (share, exerciseId) => {
    const unit = training.unit(exerciseId);
    return { value: training.loading(exerciseId).nearest(convert(share, unit)), unit };
  });
}

/**
 * It has the run's id, as the server's suggestions for the day do.
 *
 * @param {ReturnType<typeof sessionAt>} session
 * @returns {Routine}
 */
function routineOf({ step, title, isDeload, exercises }) {
  const entries = exercises.map((entry) => isDeload ? { ...entry, progression: undefined } : entry);
  return {
    id: step.runId,
    revision: 0,
    title,
    place: "gym",
    level: "beginner",
    exercises: entries,
  };
}

/** Of the routines that have something to do. @param {Routine[]} routines */
function idsOf(routines) {
  return routines.filter(({ exercises }) => exercises.length > 0).map(({ id }) => id);
}
