/** Edits to a past workout, a routine or a programme, kept on the device until saved or discarded. */

/** @import { Notebook } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @typedef {"workoutDrafts" | "routineDrafts" | "programmeDrafts"} Shelf */
import { confirm } from "../../common/sheet.js";

/**
 * Puts a fresh draft in a slot, unless that holds unsaved changes. Drafts that were only looked at
 * are cleared away.
 *
 * @template {Shelf} Name
 * @param {App} app
 * @param {Name} shelf
 * @param {string} slot
 * @param {Notebook[Name][string]} fresh
 */
export function openDraft(app, shelf, slot, fresh) {
  app.store.change((notebook) => {
    /** @type {Record<string, { touchedAt?: number }>} */
    const drafts = notebook[shelf];
    for (const [key, { touchedAt }] of Object.entries(drafts)) if (!touchedAt) delete drafts[key];
    drafts[slot] ??= structuredClone(fresh);
  });
}

/** Asks, if anything was changed. @param {{ touchedAt?: number } | undefined} draft */
export async function mayDiscard(draft) {
  const warning = "What you changed here will be lost.";
  return !draft?.touchedAt || await confirm("Discard changes?", warning, "Discard");
}

/** @param {App} app @param {Shelf} shelf @param {string} slot */
export async function discardDraft(app, shelf, slot) {
  if (!await mayDiscard(app.notebook[shelf][slot])) return;
  app.store.change((notebook) => delete notebook[shelf][slot]);
}
