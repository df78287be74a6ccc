/** @import { Child } from "../../common/element.js" */
/** @import { Entry } from "../../device/types.js" */
/** @import { MenuItem } from "../ui/parts.js" */
/** @import { Editor } from "./editor.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { remembered } from "../../common/patch.js";
import { newId } from "../../device/id.js";
import { techniqueButton } from "../exercises/technique-button.js";
import { addRow, MOST } from "../session/entries.js";
import { iconButton } from "../ui/parts.js";
import { addExercises, showEntryMenu } from "./entry-menu.js";
import { keypadView } from "./keypad-view.js";

const { a, article, button, div, h2, p, section } = tags;

const SUPERSET_COLOURS = 4;

/**
 * Builds an exercise's card only if it has changed, so that a long workout is as quick as a short.
 *
 * @param {Editor<any>} editor
 * @param {Entry} entry
 * @param {unknown} context Whatever else the card shows, as plain data.
 * @param {() => Element} build
 */
export function cardIfChanged(editor, entry, context, build) {
  const content = JSON.stringify([entry, editor.keypad.typingIn(entry), context]);
  return remembered(entry.key, [editor.app.training, entry, content], build);
}

/**
 * One exercise: its name and menu, then whatever the screen puts in it.
 *
 * @param {Editor<any>} editor
 * @param {Entry} entry
 * @param {(MenuItem | false | undefined)[]} items The screen's own additions to the menu.
 * @param {Child[]} content
 */
export function entryCard(editor, entry, items, ...content) {
  const { id, name } = editor.app.training.exercise(entry.exerciseId);
  const { superset } = entry;
  return article(
    {
      class: "card entry",
      "data-key": entry.key,
      "data-superset": superset === undefined ? undefined : superset % SUPERSET_COLOURS,
      tabindex: -1,
      "aria-label": name,
    },
    superset !== undefined &&
      p({ class: "superset" }, `Superset ${String.fromCharCode(65 + superset % 26)}`),
    div(
      { class: "spread", "data-key": "title" },
      h2(a({ href: `#/exercises/${id}` }, name)),
      techniqueButton(editor.app, id),
      iconButton("three-dots", "Exercise options", () => showEntryMenu(editor, entry, items)),
    ),
    content,
  );
}

/** @param {Editor<any>} editor @param {Entry} entry */
export function addSetButton(editor, entry) {
  const onclick = () => {
    const key = newId();
    editor.changeEntry(entry, (entry) => addRow(entry, key));
  };
  return button(
    { class: "button wide", "data-key": "add", disabled: entry.rows.length >= MOST, onclick },
    icon("plus-lg"),
    "Add set",
  );
}

/** @param {Editor<any>} editor */
export function addExerciseButton(editor) {
  const { length } = editor.draft.entries;
  return button(
    {
      class: length > 0 ? "button wide accented" : "button wide primary",
      disabled: length >= MOST,
      onclick: () => addExercises(editor),
    },
    icon("plus-lg"),
    "Add exercise",
  );
}

/**
 * An editor's screen: the content, and under it a dock for the keypad.
 *
 * @param {Editor<any>} editor
 * @param {Child} content
 * @param {Child} [docked] What sits above the keypad.
 */
export function editorFrame(editor, content, docked) {
  // On click rather than on press, so that nothing moves under the finger.
  const onclick = (/** @type {{ target: Element }} */ { target }) => {
    if (!target.closest(".cell, [role=checkbox]")) editor.keypad.close();
  };
  const keypad = keypadView(editor);
  return [
    div({ class: "stack", onclick }, content),
    (docked || keypad) && section({ class: "dock", "aria-label": "Controls" }, docked, keypad),
  ];
}
