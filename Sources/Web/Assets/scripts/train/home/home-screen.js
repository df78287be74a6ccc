/** @import { App } from "../app.js" */
/** @import { Screen } from "../router.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { outboxNotice } from "../../device/outbox-notice.js";
import { needsAttention, unsent } from "../../device/outbox.js";
import { warnings } from "../logger/session-head.js";
import { emptyState, iconButton, notice } from "../ui/parts.js";
import { installCard } from "./install-card.js";
import { nextUp } from "./next-up.js";
import { reorderRoutines, routineList } from "./routine-list.js";
import { usualWorkouts } from "./usual-workouts.js";

const { a, details, div, h1, h2, header, nav, span, summary } = tags;

/** @param {App} app @returns {Screen} */
export function homeScreen(app) {
  return {
    title: "Train",
    view: () => [
      header({ class: "page-head" }, h1("Train")),
      warnings(app),
      connection(app),
      unsavedDrafts(app),
      div(
        { class: "columns" },
        div({ class: "stack" }, nextUp(app), shortcuts(app)),
        div(
          { class: "stack" },
          ownRoutines(app),
          usualWorkouts(app),
          likedRoutines(app),
          starters(app),
          installCard(app),
        ),
      ),
    ],
  };
}

/** Says nothing of changes that are simply on their way. @param {App} app */
function connection({ notebook, sync }) {
  const waiting = unsent(notebook);
  if (waiting.some(needsAttention) || (sync.obstacle && waiting.length > 0)) {
    return outboxNotice(notebook);
  }
  return sync.obstacle === "unreachable" &&
    notice("cloud-slash", "No connection to the server. What you log is saved on this device.");
}

/** @param {App} app */
function unsavedDrafts({ notebook }) {
  /**
   * @param {Record<string, { title: string, touchedAt?: number }>} drafts
   * @param {string} noun
   * @param {(slot: string) => string} route
   */
  const notices = (drafts, noun, route) =>
    Object.entries(drafts).map(([slot, { title, touchedAt }]) =>
      touchedAt && notice(
        "pencil",
        `${title || `A new ${noun}`} has unsaved changes.`,
        a({ class: "button", href: route(slot) }, "Continue"),
      )
    );
  return [
    notices(
      notebook.workoutDrafts,
      "workout",
      (slot) => slot === "new" ? "#/past" : `#/edit/${slot}`,
    ),
    notices(notebook.routineDrafts, "routine", (slot) => `#/routines/${slot}`),
    notices(notebook.programmeDrafts, "programme", (slot) => `#/programmes/${slot}`),
  ];
}

/** @param {App} app */
function shortcuts({ training }) {
  /** @param {string} href @param {string} symbol @param {string} label */
  const shortcut = (href, symbol, label) => a({ class: "card", href }, icon(symbol), span(label));
  return nav(
    { class: "shortcuts", "aria-label": "More ways to train" },
    shortcut("#/start", "plus-lg", "Empty workout"),
    shortcut("#/exercises", "search", "Exercises"),
    shortcut("#/past", "calendar-plus", "Past workout"),
    !training.settings.logOnly && shortcut("#/timer", "stopwatch", "Activity timer"),
  );
}

/** @param {App} app */
function ownRoutines(app) {
  const { routines } = app.training.known;
  const advice = "Build your own, or begin with one below.";
  return [
    div(
      { class: "section-head" },
      h2({ class: "grow" }, "Your routines"),
      routines.length > 1 &&
        iconButton("arrow-down-up", "Reorder routines", () => reorderRoutines(app)),
      a(
        { class: "button", href: "#/routines/new", "aria-label": "New routine" },
        icon("plus-lg"),
        "New",
      ),
    ),
    routines.length > 0
      ? routineList(app, routines, "Your routines")
      : emptyState("list-check", "No routines yet", advice),
  ];
}

/** @param {App} app */
function likedRoutines(app) {
  const routines = app.training.known.likedRoutines?.map(({ routine }) => routine) ?? [];
  return routines.length > 0 && [
    div({ class: "section-head" }, h2("Liked routines")),
    routineList(app, routines, "Liked routines"),
  ];
}

/**
 * Those for the member's usual place first, and folded away once they have their own.
 *
 * @param {App} app
 */
function starters(app) {
  const { known: { member, routines }, catalogue } = app.training;
  const away = (/** @type {{ place: string }} */ { place }) => Number(place !== member.place);
  const sorted = catalogue.starters.toSorted((first, second) => away(first) - away(second));
  return details(
    { open: routines.length === 0 },
    summary(h2("Starter routines")),
    routineList(app, sorted, "Starter routines"),
  );
}
