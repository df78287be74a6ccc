/** @import { App } from "./app.js" */
/** @import { Route } from "./router.js" */
import { homeScreen } from "./home/home-screen.js";
import { finishScreen } from "./logger/finish-screen.js";
import { finishTimer } from "./logger/finishing.js";
import { loggerScreen } from "./logger/logger-screen.js";
import { repeatWorkout, startEmpty, startNext, startRoutine } from "./logger/starting.js";

/** The screens that a plain workout does not need, loaded on first use. */
export const EXTRAS = {
  circuit: () => import("./circuit/circuit-screen.js"),
  day: () => import("./programmes/day-screen.js"),
  exercise: () => import("./exercises/exercise-screen.js"),
  exercises: () => import("./exercises/exercises-screen.js"),
  past: () => import("./logger/past-screen.js"),
  programme: () => import("./programmes/programme-screen.js"),
  routine: () => import("./routines/routine-screen.js"),
  timer: () => import("./timer/timer-screen.js"),
  unsent: () => import("./home/unsent-screen.js"),
  watching: () => import("./videos/watching.js"),
};

/** @param {App} app */
async function whateverIsRunning(app) {
  const { running } = app.notebook;
  if (!running) return "#/";
  if (running.kind === "circuit") return (await EXTRAS.circuit()).circuitScreen(app, running);
  if (running.kind === "timer") return (await EXTRAS.timer()).timerScreen(app, running);
  return loggerScreen(app, running);
}

/** @type {Record<string, Route>} */
export const ROUTES = {
  "/": homeScreen,
  "/start": startEmpty,
  "/start/*": startRoutine,
  "/next": startNext,
  "/repeat/*": repeatWorkout,
  "/workout": whateverIsRunning,
  "/finish/*": finishTimer,
  "/done": finishScreen,
  "/past": async (app) => (await EXTRAS.past()).newPastWorkout(app, ""),
  "/past/*": async (app, date) => (await EXTRAS.past()).newPastWorkout(app, date),
  "/edit/*": async (app, id) => (await EXTRAS.past()).editWorkout(app, id),
  "/routines/*": async (app, id) => (await EXTRAS.routine()).editRoutine(app, id),
  "/routine-from/*": async (app, id) => (await EXTRAS.routine()).routineFromWorkout(app, id),
  "/programmes/*": async (app, slot) => (await EXTRAS.programme()).editProgramme(app, slot),
  "/programme-from/*": (_, id) => `#/programmes/copy-${id}`,
  "/programme-day/*": async (app, key) => (await EXTRAS.day()).editDay(app, key),
  "/exercises": async (app) => (await EXTRAS.exercises()).exercisesScreen(app),
  "/exercises/new": async (app) => (await EXTRAS.exercises()).exercisesScreen(app, true),
  "/exercises/*": async (app, id) => (await EXTRAS.exercise()).exerciseScreen(app, id),
  "/timer": async (app) => (await EXTRAS.timer()).activityScreen(app),
  "/unsent": async (app) => (await EXTRAS.unsent()).unsentScreen(app),
  "/watch/*": async (app, id) => (await EXTRAS.watching()).startVideo(app, id),
};
