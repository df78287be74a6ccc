/** @import { Child } from "../../common/element.js" */
/** @import { WorkoutDraft } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Screen } from "../router.js" */
/** @import { WorkoutEditor } from "./workout-editor.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { liveText } from "../../common/live.js";
import { ask } from "../../common/sheet.js";
import { activeSeconds, formatClock, isForgotten, pause, resume } from "../../device/clock.js";
import { addExerciseButton, editorFrame } from "../editor/entry-card.js";
import { wallTime } from "../session/calendar.js";
import { loggedIn, totalVolumeKg } from "../session/figures.js";
import { stopWork } from "../session/ticking.js";
import { field, formSheet, nameInput, notesInput } from "../ui/forms.js";
import { emptyState, notice } from "../ui/parts.js";
import { formatTotal } from "../ui/wording.js";
import { LIFTING, videoOffer } from "../videos/offer.js";
import {
  afterwards,
  discardRunning,
  finishRunning,
  hasProgress,
  plausibleEnd,
} from "./finishing.js";
import { loggedEntries } from "./logged-entry.js";
import { editLoggerSettings } from "./logger-settings.js";
import { sessionHead, warnings } from "./session-head.js";
import { timerBar } from "./timers.js";
import { settleOpenSets, workoutEditor } from "./workout-editor.js";

const { button, div, p, span } = tags;

/** @param {App} app @param {WorkoutDraft} draft @returns {Screen} */
export function loggerScreen(app, draft) {
  const editor = workoutEditor(
    app,
    draft,
    ({ running }) => running?.id === draft.id && running.kind === "workout" ? running : undefined,
  );
  const offer = videoOffer(app);
  const videos = () => offer(LIFTING, (shelf, some) => shelf.folded(some));
  return {
    title: draft.title,
    focused: true,
    view: () => editorFrame(editor, content(editor, videos()), timerBar(editor)),
    exit: () => editor.isGone ? afterwards(app, draft.id) : undefined,
    shown: () => document.getElementById(draft.nextRow ?? "")?.scrollIntoView({ block: "center" }),
  };
}

/** @param {WorkoutEditor} editor @param {Child} videos */
function content(editor, videos) {
  const { app, draft } = editor;
  const routineNotes = app.training.routine(draft.routineId)?.notes;
  return [
    sessionHead(draft.title, status(editor), { label: "Finish", run: () => finish(editor) }),
    warnings(app),
    isForgotten(draft) &&
    notice("clock-history", "Nothing logged for over an hour. Did you forget to finish?"),
    [routineNotes, draft.notes].map((notes) => notes && p({ class: "muted note" }, notes)),
    loggedEntries(editor),
    draft.entries.length === 0 &&
    emptyState("list-check", "Ready when you are", "Add an exercise, then tick off each set."),
    addExerciseButton(editor),
    videos,
    div(
      { class: "actions even", "data-key": "foot" },
      button({ class: "button quiet", onclick: () => editDetails(editor) }, "Name and notes"),
      button({ class: "button quiet", onclick: () => editLoggerSettings(app) }, "Settings"),
      button(
        { class: "button quiet danger", onclick: () => discardRunning(app, draft) },
        "Discard",
      ),
    ),
  ];
}

/** @param {WorkoutEditor} editor */
function status(editor) {
  const { app: { training, sync, store }, draft } = editor;
  const paused = draft.pausedAt !== undefined;
  const volumeKg = totalVolumeKg(training, loggedIn(draft));
  const onclick = () => editor.change((draft) => (paused ? resume : pause)(draft, Date.now()));
  return [
    button(
      { class: paused ? "elapsed paused" : "elapsed", onclick },
      icon(paused ? "play-fill" : "pause-fill"),
      span({ class: "visually-hidden" }, paused ? "Resume " : "Pause "),
      liveText((now) => formatClock(activeSeconds(draft, now))),
    ),
    volumeKg > 0 && span(formatTotal(volumeKg, training.settings.unit)),
    sync.obstacle && !store.failing && span(icon("cloud-slash"), " saved here"),
  ];
}

/** @param {WorkoutEditor} editor */
async function editDetails(editor) {
  const answers = await formSheet("Name and notes", [
    field("Name", nameInput("title", editor.draft.title)),
    field("Notes", notesInput("notes", editor.draft.notes)),
  ]);
  if (!answers) return;
  const details = { title: answers.title, notes: answers.notes || undefined };
  editor.change((draft) => Object.assign(draft, details));
}

/** @param {WorkoutEditor} editor */
async function finish(editor) {
  const { app } = editor;
  if (editor.draft.work) editor.change((draft) => stopWork(app.training, draft));
  if (!await settleOpenSets(editor, "Finish") || editor.isGone) return;
  const { draft } = editor;
  if (!hasProgress(draft)) return discardRunning(app, draft);

  const [now, likely] = [Date.now(), plausibleEnd(draft)];
  const time = wallTime(likely, draft.timeZone).slice(-5);
  const end = likely >= now ? now : await ask("When did it end?", "", [
    { label: `At the last set, ${time}`, answer: likely, look: "primary" },
    { label: "Just now", answer: now },
  ]);
  if (end) finishRunning(app, end);
}
