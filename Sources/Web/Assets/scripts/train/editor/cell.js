/** @import { Entry, Row } from "../../device/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Field } from "./fields.js" */
import { tags } from "../../common/element.js";
import { cellId } from "./keypad.js";

const { input, small, span } = tags;

/**
 * One value of a set. It is a real input, for hardware keyboards and screen readers, but one that
 * never calls up the phone's own keyboard.
 *
 * @param {Editor<any>} editor
 * @param {Entry} entry
 * @param {Row} row
 * @param {Field} field
 */
export function cell({ keypad }, entry, row, field) {
  const nearby = keypad.typingIn(entry);
  const typing = nearby?.rowKey === row.key && nearby.name === field.name ? nearby : undefined;
  const value = typing?.text ?? field.read(row);
  const otherUnit = field.otherUnit?.(row);
  /** @type {Partial<Record<string, () => void>>} */
  const keys = {
    ArrowUp: () => keypad.step(1),
    ArrowDown: () => keypad.step(-1),
    Enter: () => keypad.next(),
    Escape: () => keypad.close(),
  };
  return span(
    { class: "cell", "data-key": field.name },
    input({
      id: cellId(row.key, field.name),
      class: typing && (typing.fresh ? "typing fresh" : "typing"),
      value,
      "data-long": value.length > 4,
      "data-empty": !value,
      inputmode: "none",
      autocomplete: "off",
      "aria-label": otherUnit ? field.label.replace(/\w+$/, otherUnit) : field.label,
      "aria-invalid": typing && !field.parse(value, row),
      onfocus: () => keypad.open(entry, row, field),
      // Opening scrolls the list, so it waits for the release, which would else land elsewhere.
      onmousedown: (event) => event.preventDefault(),
      onclick: ({ target }) =>
        target === document.activeElement ? keypad.open(entry, row, field) : target.focus(),
      oninput: (event) => keypad.enter(event.target.value),
      onkeydown: (event) => {
        if (keys[event.key]) event.preventDefault();
        keys[event.key]?.();
      },
    }),
    otherUnit && small({ "aria-hidden": true }, otherUnit),
  );
}
