/** Changing course: adding, swapping, reordering, pairing and removing exercises. */

/** @import { Entry } from "../../device/types.js" */
/** @import { MenuItem } from "../ui/parts.js" */
/** @import { Editor } from "./editor.js" */
import { toast } from "../../common/toast.js";
import { pickExercises } from "../exercises/picker.js";
import { joinNext, MOST, tidySupersets } from "../session/entries.js";
import { menu } from "../ui/parts.js";
import { reorder } from "../ui/reorder.js";
import { swap } from "./swap.js";

/** @param {Editor} editor @param {Entry} entry @param {(MenuItem | false | undefined)[]} items */
export function showEntryMenu(editor, entry, items) {
  const { entries } = editor.draft;
  const next = entries.at(entries.indexOf(entry) + 1);
  const paired = entry.superset !== undefined;
  const pairable = next && !(paired && next.superset === entry.superset);
  return menu(nameOf(editor, entry), [
    ...items,
    pairable && editor.subject.hasSupersets() && {
      label: "Superset with next",
      hint: nameOf(editor, next),
      icon: "link-45deg",
      run: () => editor.changeEntry(entry, (entry, entries) => joinNext(entries, entry)),
    },
    paired && { label: "Leave superset", icon: "scissors", run: () => unpair(editor, entry) },
    { label: "Swap exercise", icon: "arrow-left-right", run: () => swap(editor, entry) },
    entries.length > 1 &&
    { label: "Reorder exercises", icon: "arrow-down-up", run: () => reorderEntries(editor) },
    { label: "Remove exercise", icon: "trash3", danger: true, run: () => remove(editor, entry) },
  ]);
}

/** @param {Editor} editor */
export async function addExercises(editor) {
  const ids = await pickExercises(editor.app, { title: "Add exercises", several: true });
  const added = ids
    .slice(0, MOST - editor.draft.entries.length)
    .map((exerciseId) => editor.subject.plan({ exerciseId, sets: [] }));
  if (added.length === 0) return;
  editor.change(({ entries }) => entries.push(...structuredClone(added)));
  const firstSet = document.getElementById(added[0].rows[0].key);
  firstSet?.focus({ preventScroll: true });
  firstSet?.scrollIntoView({ block: "center" });
}

/** @param {Editor} editor @param {Entry} entry */
function unpair(editor, entry) {
  editor.changeEntry(entry, (entry, entries) => {
    delete entry.superset;
    tidySupersets(entries);
  });
}

/** @param {Editor} editor */
function reorderEntries(editor) {
  const items = editor.draft.entries.map((each) => ({ id: each.key, name: nameOf(editor, each) }));
  const supersets = supersetsByKey(editor);
  reorder("Reorder exercises", items, (keys) =>
    editor.change(({ entries }) => {
      entries.sort((first, second) => keys.indexOf(first.key) - keys.indexOf(second.key));
      restoreSupersets(entries, supersets);
    }));
}

/** @param {Editor} editor @param {Entry} entry */
function remove(editor, entry) {
  const index = editor.draft.entries.findIndex(({ key }) => key === entry.key);
  const supersets = supersetsByKey(editor);
  editor.changeEntry(entry, (entry, entries) => {
    entries.splice(entries.indexOf(entry), 1);
    tidySupersets(entries);
  });
  const run = () =>
    editor.change(({ entries }) => {
      entries.splice(index, 0, entry);
      restoreSupersets(entries, supersets);
    });
  toast(`${nameOf(editor, entry)} removed`, { label: "Undo", run });
}

/** @param {Editor} editor */
function supersetsByKey({ draft }) {
  return new Map(draft.entries.map(({ key, superset }) => [key, superset]));
}

/**
 * Rejoins partners that are neighbours again, having been parted on the way.
 *
 * @param {Entry[]} entries
 * @param {Map<string, number | undefined>} supersets
 */
function restoreSupersets(entries, supersets) {
  for (const entry of entries) entry.superset = supersets.get(entry.key);
  tidySupersets(entries);
}

/** @param {Editor} editor @param {Entry} entry */
function nameOf({ app }, { exerciseId }) {
  return app.training.exercise(exerciseId).name;
}
