/** @import { DayDraft, Notebook } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Destination } from "../router.js" */
import { tags } from "../../common/element.js";
import { Editor } from "../editor/editor.js";
import { addExerciseButton, cardIfChanged, editorFrame } from "../editor/entry-card.js";
import { sessionHead, warnings } from "../logger/session-head.js";
import { plannedSets } from "../routines/planned-entry.js";
import { newTargetEntry } from "../routines/routine-drafts.js";
import { targetFields } from "../routines/target-fields.js";
import { field, nameInput } from "../ui/forms.js";
import { Builder } from "./builder.js";

const { div } = tags;

/**
 * One day of a programme that is being built, edited as a routine is.
 *
 * @param {App} app
 * @param {string} key
 * @returns {Destination}
 */
export function editDay(app, key) {
  const found = findDay(app.notebook, key);
  if (!found) return "#/";
  // The editor marks only the day as changed, and a programme that is not would be cleared away.
  new Builder(app, found.slot).change(() => {});
  /** @type {Editor<DayDraft>} */
  const editor = new Editor(app, found.day, {
    locate: (notebook) => findDay(notebook, key)?.day,
    fields: (entry) => targetFields(app.training, entry, false),
    plan: (planned) => newTargetEntry(app.training, planned, false),
    targetOf: (row) => row,
    hasSupersets: () => true,
  });
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) =>
    editor.change((day) => day.title = value);
  const done = () => location.replace(`#/programmes/${found.slot}`);

  return {
    title: found.name,
    focused: true,
    exit: () => editor.isGone ? "#/" : undefined,
    view: () =>
      editorFrame(editor, [
        sessionHead(found.name, undefined, { label: "Done", run: done }),
        warnings(app),
        div(
          { class: "card" },
          field(
            "Name",
            nameInput("title", editor.draft.title, { oninput, "data-own-value": true }),
          ),
        ),
        editor.draft.entries.map((entry) =>
          cardIfChanged(editor, entry, undefined, () => plannedSets(editor, entry))
        ),
        addExerciseButton(editor),
      ]),
  };
}

/** @param {Notebook} notebook @param {string} key */
function findDay({ programmeDrafts }, key) {
  for (const [slot, { weeks }] of Object.entries(programmeDrafts)) {
    for (const [week, { days }] of weeks.entries()) {
      const index = days.findIndex((day) => day.key === key);
      if (index >= 0) return { slot, day: days[index], name: `Week ${week + 1}, day ${index + 1}` };
    }
  }
}
