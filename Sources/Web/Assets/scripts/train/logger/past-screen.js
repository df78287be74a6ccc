/** The logger for a workout that is over: one being corrected, or one logged after the event. */

/** @import { Summary } from "../../rules/types.js" */
/** @import { WorkoutDraft } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Destination, Screen } from "../router.js" */
/** @import { WorkoutEditor } from "./workout-editor.js" */
import { tags } from "../../common/element.js";
import { toast } from "../../common/toast.js";
import { addExerciseButton, editorFrame } from "../editor/entry-card.js";
import { discardDraft, openDraft } from "../editor/stored-drafts.js";
import { deviceTimeZone, momentOf } from "../session/calendar.js";
import { draftOf, newSession } from "../session/drafts.js";
import { planRoutine } from "../session/planning.js";
import { menu } from "../ui/parts.js";
import { findWorkout } from "./find-workout.js";
import { file, hasProgress } from "./finishing.js";
import { loggedEntries } from "./logged-entry.js";
import { pastDetails } from "./past-details.js";
import { sessionHead, warnings } from "./session-head.js";
import { settleOpenSets, workoutEditor } from "./workout-editor.js";

const { button } = tags;

const HOUR = 3_600_000;
const UNNAMED = "Workout";

/** @param {App} app @param {string} date Blank for an hour ago. @returns {Destination} */
export function newPastWorkout(app, date) {
  const dated = /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date);
  const noon = dated ? momentOf(`${date}T12:00`, deviceTimeZone()) : Infinity;
  const startedAt = Math.min(noon, Date.now() - HOUR);
  const draft = { ...newSession(UNNAMED, startedAt), endedAt: startedAt + HOUR, entries: [] };
  if (app.notebook.workoutDrafts.new?.touchedAt) toast("This is the one you left unsaved.");
  return pastScreen(app, "new", { ...draft, kind: "workout" });
}

/** @param {App} app @param {string} id @returns {Promise<Destination>} */
export async function editWorkout(app, id) {
  const begun = app.notebook.workoutDrafts[id];
  if (begun?.touchedAt) return pastScreen(app, id, begun);
  const workout = await findWorkout(app, id);
  if (!workout) return "#/";

  app.sync.server("GET", `/workouts/${id}/summary`).then(({ ok, body }) => {
    const { earlierRecords } = /** @type {Summary} */ (ok ? body : {});
    app.store.change(({ workoutDrafts }) =>
      Object.assign(workoutDrafts[id] ?? {}, { earlierRecords })
    );
  }, () => {/* With no signal, records are judged against today's. */});
  return pastScreen(app, id, draftOf(app.training, workout));
}

/**
 * @param {App} app
 * @param {string} slot
 * @param {WorkoutDraft} fresh Used unless the slot holds unsaved changes.
 * @returns {Screen}
 */
function pastScreen(app, slot, fresh) {
  openDraft(app, "workoutDrafts", slot, fresh);
  const editor = workoutEditor(app, fresh, ({ workoutDrafts }) => workoutDrafts[slot]);
  const title = slot === "new" ? "Log a past workout" : "Edit workout";
  let saved = false;

  const save = async () => {
    const form = /** @type {HTMLFormElement} */ (document.querySelector("main form"));
    if (!form.reportValidity() || !await settleOpenSets(editor, "Save")) return;
    const { training } = app;
    if (!hasProgress(editor.draft) && !editor.draft.activity) return toast("Tick a set first.");
    saved = true;
    app.changeAndSend((notebook) => {
      const draft = notebook.workoutDrafts[slot];
      if (draft) file(training, notebook, draft, draft.endedAt ?? draft.startedAt);
      delete notebook.workoutDrafts[slot];
    });
  };
  const cancel = () => discardDraft(app, "workoutDrafts", slot);
  const exit = () => {
    if (saved) return "#/done";
    return editor.draft.revision && !app.sync.obstacle ? `/workouts/${slot}` : "#/";
  };

  return {
    title,
    focused: true,
    exit: () => editor.isGone ? exit() : undefined,
    view: () =>
      editorFrame(editor, [
        sessionHead(title, undefined, { label: "Save", run: save }),
        warnings(app),
        pastDetails(editor),
        loggedEntries(editor),
        addExerciseButton(editor),
        slot === "new" && waysToFill(editor),
        button({ class: "button quiet danger", "data-key": "cancel", onclick: cancel }, "Cancel"),
      ]),
  };
}

/** @param {WorkoutEditor} editor */
function waysToFill(editor) {
  const { draft: { entries, activity }, app: { training } } = editor;
  const makeActivity = () =>
    editor.change((draft) => {
      draft.activity = { id: "walking", intensity: "moderate" };
      if (draft.title === UNNAMED) draft.title = "Walking";
    });
  return entries.length === 0 && !activity && [
    button({ class: "button", onclick: () => fillFromRoutine(editor) }, "Fill from a routine"),
    !training.settings.logOnly &&
    button({ class: "button", onclick: makeActivity }, "A walk, a class or a game"),
  ];
}

/** @param {WorkoutEditor} editor */
function fillFromRoutine(editor) {
  const { training } = editor.app;
  const routines = [...training.known.routines, ...training.catalogue.starters];
  const items = routines.map((routine) => ({
    label: routine.title,
    icon: "list-check",
    run: () =>
      editor.change((draft) => {
        Object.assign(draft, { title: routine.title, routineId: routine.id });
        // Progression looks forward from today, which says nothing about a past workout.
        draft.entries = planRoutine(training, draft, { ...routine, id: "" });
      }),
  }));
  menu("Fill from a routine", items);
}
