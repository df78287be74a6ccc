/** @import { Entry, Row } from "../../device/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Field } from "./fields.js" */
import { findRow } from "../session/entries.js";
import { missingMeasure } from "../session/measures.js";
import { role } from "../session/previous.js";

/**
 * @typedef {object} Typing
 * @property {string} rowKey
 * @property {Field["name"]} name
 * @property {string} text As typed, which may be half a number.
 * @property {boolean} fresh Whether the next digit replaces the text.
 * @property {Row} before The row as it was, which stands while the text is not valid.
 * @property {string[]} followers Later rows that take the same value.
 */

/**
 * The id of a cell's input.
 *
 * @param {string} rowKey
 * @param {string} name
 */
export function cellId(rowKey, name) {
  return `${name}-${rowKey}`;
}

/** Types into one cell at a time, from the on-screen keys or a hardware keyboard. */
export class Keypad {
  #editor;
  /** @type {Typing | undefined} */
  #typing;

  /** @param {Editor<any>} editor */
  constructor(editor) {
    /** @type {Editor} */
    this.#editor = editor;
  }

  /** The cell being typed in, unless it has been removed. */
  get active() {
    const typing = this.#typing;
    const found = typing && findRow(this.#editor.draft.entries, typing.rowKey);
    const fields = found ? this.#editor.subject.fields(found.entry) : [];
    const field = fields.find(({ name }) => name === typing?.name);
    return found && field && { ...typing, ...found, field };
  }

  /** What is being typed in an exercise, if anything. @param {Entry} entry */
  typingIn({ rows }) {
    return rows.some(({ key }) => key === this.#typing?.rowKey) ? this.#typing : undefined;
  }

  /** @param {Entry} entry @param {Row} row @param {Field} field */
  open({ rows }, row, field) {
    const follows = (/** @type {Row} */ later) =>
      field.carries?.(row, later) ?? (field.read(row) === "" && field.read(later) === "");
    const followers = rows
      .slice(rows.indexOf(row) + 1)
      .filter((later) => !later.done && role(later) === role(row) && follows(later))
      .map(({ key }) => key);
    const [text, before] = [field.read(row), structuredClone(row)];
    this.#typing = { rowKey: row.key, name: field.name, text, fresh: true, before, followers };
    this.#editor.app.redraw();
    this.#input?.select();
    this.#input?.scrollIntoView({ block: "nearest" });
  }

  close() {
    const input = this.#input;
    if (!this.#typing) return;
    this.#typing = undefined;
    // A field that kept the focus would take typing that nothing records.
    const held = document.activeElement;
    if (held === input || held?.closest(".keypad")) input?.parentElement?.closest("div")?.focus();
    this.#editor.app.redraw();
  }

  /** Moves to the next cell, or closes after the last one of the exercise. */
  next() {
    const inputs = [...this.#input?.closest("article")?.querySelectorAll(".cell input") ?? []];
    const next = inputs[inputs.findIndex((input) => input === this.#input) + 1];
    if (next instanceof HTMLElement) next.focus();
    else this.close();
  }

  /** Changes the digits, and leaves a suffix such as "%" in place. @param {string} key */
  press(key) {
    const { text = "", fresh } = this.#typing ?? {};
    const [, digits, suffix] = text.match(/^(.*?)([%+]?)$/) ?? [];
    if (key === "Backspace") this.enter(fresh ? suffix : digits.slice(0, -1) + suffix);
    else if (key === "%" || key === "+") this.enter(suffix ? digits : digits + key);
    else this.enter((fresh && key !== "–" ? "" : digits) + key + suffix);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { active } = this;
    if (!active) return;
    this.enter(active.field.step(active.row, direction), true);
    if (this.#input === document.activeElement) this.#input?.select();
  }

  /** Replaces the cell's text, unless it could never become a value. @param {string} text */
  enter(text, fresh = false) {
    const { active } = this;
    if (!active || !this.#typing) return;
    if (!active.field.typing.test(text)) {
      if (this.#input) this.#input.value = this.#typing.text;
      return;
    }
    Object.assign(this.#typing, { text, fresh });
    const { field, before, entry, rowKey, followers } = active;
    const exercise = this.#editor.app.training.exercise(entry.exerciseId);
    const typed = field.parse(text, before);
    const emptiesDoneSet = before.done && !text &&
      missingMeasure({ ...before, ...typed }, exercise);
    const values = typed && !emptiesDoneSet ? typed : field.parse(field.read(before), before);
    this.#editor.changeEntry(entry, ({ rows }) => {
      for (const row of rows) {
        const changes = row.key === rowKey || (followers.includes(row.key) && !row.done);
        if (changes) Object.assign(row, structuredClone(values));
      }
    });
  }

  get #input() {
    const id = this.#typing && cellId(this.#typing.rowKey, this.#typing.name);
    return /** @type {HTMLInputElement | null} */ (id ? document.getElementById(id) : null);
  }
}
