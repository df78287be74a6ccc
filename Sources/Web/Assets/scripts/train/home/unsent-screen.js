/** @import { Routine, Workout } from "../../rules/types.js" */
/** @import { Parcel, ParcelKind } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Screen } from "../router.js" */
import { tags } from "../../common/element.js";
import { confirm } from "../../common/sheet.js";
import { newId } from "../../device/id.js";
import { settle, unsent, withdraw } from "../../device/outbox.js";
import { warnings } from "../logger/session-head.js";
import { formatDate, localDate, wallTime } from "../session/calendar.js";
import { emptyState, pageHead } from "../ui/parts.js";
import { dotted, formatLength, formatSet } from "../ui/wording.js";

const { a, article, b, button, div, h2, h3, p } = tags;

/** @type {Record<ParcelKind, string>} */
const KINDS = {
  settings: "Settings",
  bodyWeight: "Body weight",
  exercise: "Exercise",
  exerciseSettings: "Exercise settings",
  routineRestoration: "Restored routine",
  routine: "Routine",
  workout: "Workout",
  skip: "Skipped day",
  routineDeletion: "Deleted routine",
  exerciseDeletion: "Deleted exercise",
  routineOrder: "Order of routines",
};

/** Where each kind can be mended. @type {Partial<Record<ParcelKind, string>>} */
const EDITORS = {
  workout: "#/edit",
  routine: "#/routines",
  exercise: "#/exercises",
  exerciseSettings: "#/exercises",
};

/** What is waiting in the outbox, and the choices for whatever is stuck. @param {App} app */
export function unsentScreen(app) {
  return /** @satisfies {Screen} */ ({
    title: "Waiting to be sent",
    view: () => {
      const parcels = unsent(app.notebook);
      const send = button({ class: "button", onclick: () => app.sync.run() }, "Send now");
      return [
        pageHead("Waiting to be sent", parcels.length > 0 && send),
        warnings(app),
        parcels.map((parcel) => parcelCard(app, parcel)),
        parcels.length === 0 &&
        emptyState("cloud-check", "All sent", "Everything on this device has reached the server."),
      ];
    },
  });
}

/** @param {App} app @param {Parcel} parcel */
function parcelCard(app, parcel) {
  const { kind, id, body, refusal, conflict } = parcel;
  const name = body?.title ?? body?.name ?? app.training.findExercise(id)?.name ?? KINDS[kind];
  const href = EDITORS[kind] && `${EDITORS[kind]}/${id}`;
  const discard = async () => {
    if (!await confirm(`Discard ${name}?`, "This change exists only on this device.", "Discard")) {
      return;
    }
    app.store.change((notebook) => withdraw(notebook, parcel));
  };
  return article(
    { class: "card", "data-key": `${kind} ${id}`, "aria-label": name },
    div(
      p(
        { class: "eyebrow" },
        dotted(KINDS[kind], kind === "workout" && formatDate(localDate(body))),
      ),
      h2(name),
    ),
    conflict ? conflictChoice(app, parcel, conflict.theirs) : [
      refusal && p({ class: "error" }, `The server did not take it: ${refusal}`),
      div(
        { class: "actions" },
        href && a({ class: "button", href }, "Edit"),
        refusal && button({ class: "button danger", onclick: discard }, "Discard"),
      ),
    ],
  );
}

/** @param {App} app @param {Parcel} parcel @param {Workout | Routine} [theirs] */
function conflictChoice(app, parcel, theirs) {
  /** @param {string} label @param {"mine" | "theirs" | "both"} choice */
  const keep = (label, choice) => {
    const onclick = () => {
      const copyId = newId();
      app.changeAndSend((notebook) => settle(notebook, parcel, choice, copyId));
    };
    return button({ class: "button", onclick }, label);
  };
  return [
    p(`This was ${theirs ? "changed" : "deleted"} on another device. Which do you want to keep?`),
    div(
      { class: "columns" },
      version(app, "On this device", parcel.body, keep("Keep this device’s", "mine")),
      version(
        app,
        "On the server",
        theirs,
        keep(theirs ? "Keep the server’s" : "Leave it deleted", "theirs"),
      ),
    ),
    theirs && keep("Keep both", "both"),
  ];
}

/**
 * @param {App} app
 * @param {string} heading
 * @param {Workout | Routine | undefined} content
 * @param {HTMLElement} action
 */
function version({ training }, heading, content, action) {
  const exercises = content?.exercises.map(({ exerciseId, sets }) => {
    const { name, kind } = training.exercise(exerciseId);
    return p({ class: "muted" }, b(name), ` ${sets.map((set) => formatSet(set, kind)).join(", ")}`);
  });
  return div(
    { class: "card version" },
    h3(heading),
    p(content ? dotted(content.title, "startedAt" in content && when(content)) : "Deleted"),
    content?.notes && p({ class: "muted note" }, content.notes),
    exercises,
    action,
  );
}

/** @param {Workout} workout */
function when({ startedAt, endedAt, timeZone }) {
  const [start, end] = [Date.parse(startedAt), Date.parse(endedAt)];
  const [date, time] = wallTime(start, timeZone).split("T");
  return dotted(`${formatDate(date)}, ${time}`, formatLength(Math.round((end - start) / 1000)));
}
