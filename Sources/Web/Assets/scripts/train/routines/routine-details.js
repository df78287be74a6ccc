/** @import { Circuit } from "../../rules/types.js" */
/** @import { RoutineEditor } from "./routine-screen.js" */
import { tags } from "../../common/element.js";
import { toast } from "../../common/toast.js";
import { option } from "../exercises/finder.js";
import { audienceField, audiences, removalNotice } from "../ui/audience.js";
import { field, nameInput, notesInput, restInput, segmented, toggle } from "../ui/forms.js";
import { setCircuit } from "./routine-drafts.js";

const { details, div, form, input, span, summary } = tags;

const PLACES = ["home", "park", "gym"].map(option);
const LEVELS = ["beginner", "medium", "expert"].map(option);
const OWN_VALUE = { "data-own-value": true };

/** A routine's name, and whether and how it plays as a circuit. @param {RoutineEditor} editor */
export function routineDetails(editor) {
  const { title, notes, caption, place, level, circuit, audience = "private" } = editor.draft;
  const { training } = editor.app;
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { name, value } }) =>
    editor.change((draft) => Reflect.set(draft, name, value));
  const typed = { oninput, ...OWN_VALUE };
  const circuitSwitch = {
    checked: Boolean(circuit),
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      switchCircuit(editor, target.checked),
  };
  const hint = span({ class: "muted" }, "Plays hands-free, in timed rounds");

  return form(
    { class: "card", onsubmit: (event) => event.preventDefault() },
    field("Name", nameInput("title", title, { placeholder: "Push day", ...typed })),
    toggle(span({ class: "grow" }, "Circuit", hint), circuitSwitch),
    circuit && circuitFields(editor, circuit),
    details(
      summary(audiences(training) ? "Notes, level and sharing" : "Notes, place and level"),
      div(
        { class: "stack" },
        field("Notes", notesInput("notes", notes, typed)),
        segmented("Place", "place", place, PLACES, { oninput }),
        segmented("Level", "level", level, LEVELS, { oninput }),
        removalNotice(training, "routine", editor.draft.id) ??
          audienceField(training, "Who sees this routine", audience, { oninput }),
        audience !== "private" && audiences(training) && field(
          "Caption",
          input({ name: "caption", value: caption ?? "", maxlength: 300, ...typed }),
        ),
      ),
    ),
  );
}

/** @param {RoutineEditor} editor @param {Circuit} circuit */
function circuitFields(editor, { rounds, restSeconds, roundRestSeconds }) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const { name, value, validity } = target;
    if (validity.valid) editor.change(({ circuit = {} }) => Reflect.set(circuit, name, +value));
  };
  const count = { type: "number", inputmode: "numeric", min: 1, max: 100, required: true };
  return div(
    { class: "fields thirds", oninput },
    field("Rounds", input({ name: "rounds", value: rounds, ...count, ...OWN_VALUE })),
    field("Rest", restInput("restSeconds", restSeconds)),
    field("Round rest", restInput("roundRestSeconds", roundRestSeconds)),
  );
}

/**
 * The switch rewrites every exercise's sets, so it comes with an undo.
 *
 * @param {RoutineEditor} editor
 * @param {boolean} isCircuit
 */
function switchCircuit(editor, isCircuit) {
  const { entries, circuit } = structuredClone(editor.draft);
  const { training } = editor.app;
  editor.change((draft) => setCircuit(training, draft, isCircuit));
  if (entries.length === 0) return;
  toast(isCircuit ? "Each exercise now has one timed set." : "Each exercise now has three sets.", {
    label: "Undo",
    run: () => editor.change((draft) => Object.assign(draft, { entries, circuit })),
  });
}
