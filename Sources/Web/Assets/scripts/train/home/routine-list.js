/** @import { Routine, Target } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
/** @import { Training } from "../training.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { sheet } from "../../common/sheet.js";
import { toast } from "../../common/toast.js";
import { formatClock } from "../../device/clock.js";
import { newId } from "../../device/id.js";
import { wholeRoutine } from "../logger/starting.js";
import { audiences } from "../ui/audience.js";
import { reorder } from "../ui/reorder.js";
import { counted, dotted, formatLength, formatReps, inWords, titleOfCopy } from "../ui/wording.js";
import { nearestPlaces } from "./nearest-places.js";

const { a, button, div, li, p, span, strong, ul } = tags;

/** Allowed for a set that is not timed. */
const SET_SECONDS = 40;

/** @param {App} app @param {Routine[]} routines @param {string} label */
export function routineList(app, routines, label) {
  const row = (/** @type {Routine} */ routine) => {
    const origin = app.training.liked(routine.id)?.author ??
      (!app.training.ownRoutine(routine.id) && inWords(routine.place));
    return li(
      { class: "row", "data-key": routine.id },
      button(
        { class: "grow", onclick: () => showRoutine(app, routine) },
        strong(routine.title),
        span({ class: "muted" }, dotted(origin, describeRoutine(app.training, routine))),
      ),
      a(
        { class: "button", href: `#/start/${routine.id}`, "aria-label": `Start ${routine.title}` },
        "Start",
      ),
    );
  };
  return ul({ class: "card list", "aria-label": label }, routines.map(row));
}

/**
 * "5 exercises · 50 min".
 *
 * @param {Training} training
 * @param {Routine} routine
 */
export function describeRoutine({ settings }, { exercises, circuit }) {
  const seconds = exercises.flatMap(({ sets, restSeconds = settings.restSeconds }) =>
    sets.map(({ seconds = SET_SECONDS }) => seconds + (circuit?.restSeconds ?? restSeconds))
  ).reduce((total, each) => total + each, 0);
  const length = circuit
    ? circuit.rounds * (seconds - circuit.restSeconds + circuit.roundRestSeconds) -
      circuit.roundRestSeconds
    : seconds;
  const size = circuit ? counted(circuit.rounds, "round") : counted(exercises.length, "exercise");
  // To five minutes, as it is only a guess.
  return dotted(size, formatLength(Math.max(1, Math.round(length / 300)) * 300));
}

/** @param {App} app */
export function reorderRoutines(app) {
  const items = app.training.known.routines.map(({ id, title }) => ({ id, name: title }));
  reorder("Reorder routines", items, (ids) => app.send("routineOrder", "", { ids }));
}

/**
 * What is in a routine, and what can be done with it.
 *
 * @param {App} app
 * @param {Routine} routine
 */
function showRoutine(app, routine) {
  const { id, title, notes, exercises } = routine;
  const isOwn = Boolean(app.training.ownRoutine(id));
  sheet(title, ({ close }) => {
    /** @param {string} label @param {(app: App, routine: Routine) => void} run */
    const action = (label, run, look = "") =>
      button({ class: `button ${look}`, onclick: () => (close(), run(app, routine)) }, label);
    const rows = exercises.map(({ exerciseId, sets }) =>
      li(a(
        { class: "row", href: `#/exercises/${exerciseId}` },
        span({ class: "grow" }, app.training.exercise(exerciseId).name),
        span({ class: "muted" }, describeSets(sets)),
      ))
    );
    return [
      nearestPlaces(app, routine),
      notes && p({ class: "muted note" }, notes),
      ul({ class: "list" }, rows),
      a({ class: "button primary", href: `#/start/${id}` }, icon("play-fill"), "Start"),
      div(
        { class: "actions even" },
        isOwn
          ? [
            a({ class: "button", href: `#/routines/${id}` }, "Edit"),
            action("Duplicate", duplicate),
            action("Delete", remove, "danger"),
          ]
          : action("Copy to my routines", duplicate),
      ),
      audiences(app.training) && a(
        { class: "button quiet", href: `/routines/${id}${isOwn ? "/share" : ""}` },
        isOwn ? "Share" : "Open its page",
      ),
    ];
  });
}

/** "3 × 8–12" if the work sets are alike, or else "3 sets". @param {Target[]} sets */
function describeSets(sets) {
  const goals = sets
    .filter(({ type }) => type !== "warmup")
    .map((set) => set.seconds ? formatClock(set.seconds) : formatReps(set));
  const alike = goals[0] && goals.every((goal) => goal === goals[0]);
  return alike ? `${goals.length} × ${goals[0]}` : counted(sets.length, "set");
}

/** @param {App} app @param {Routine} shown */
async function duplicate(app, shown) {
  const routine = await wholeRoutine(app, shown.id) ?? shown;
  const isOwn = app.training.ownRoutine(routine.id);
  const title = isOwn ? titleOfCopy(routine.title) : routine.title;
  const id = newId();
  const credit = !isOwn && { copiedFrom: routine.id, caption: undefined, pictureId: undefined };
  app.send("routine", id, { ...routine, id, title, revision: 0, audience: undefined, ...credit });
  toast(`${title} added`, { label: "Edit", run: () => location.assign(`#/routines/${id}`) });
}

/** @param {App} app @param {Routine} routine */
function remove(app, routine) {
  app.send("routineDeletion", routine.id);
  const run = () => app.send("routineRestoration", routine.id, routine);
  toast(`${routine.title} deleted`, { label: "Undo", run });
}
