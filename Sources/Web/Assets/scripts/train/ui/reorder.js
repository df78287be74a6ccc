/** @typedef {{ id: string, name: string }} Item */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { load } from "../../common/load.js";
import { sheet } from "../../common/sheet.js";
import { iconButton } from "./parts.js";

const { button, li, ol, span } = tags;

/** @type {Promise<any> | undefined} */
let sortable;

/**
 * Lets a list be put in order, by dragging or with buttons.
 *
 * @param {string} title
 * @param {Item[]} items
 * @param {(ids: string[]) => void} onMove Called after each move.
 */
export async function reorder(title, items, onMove) {
  let refresh = () => {};
  /** @param {number} from @param {number} to */
  const move = (from, to) => {
    if (!items[to]) return;
    const focused = document.activeElement;
    items.splice(to, 0, ...items.splice(from, 1));
    onMove(items.map(({ id }) => id));
    refresh();
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement) focused.focus();
  };

  /** @param {Item} item @param {number} index */
  const row = ({ id, name }, index) =>
    li(
      { class: "row", "data-key": id },
      span({ class: "handle" }, icon("grip-vertical")),
      span({ class: "grow" }, name),
      iconButton("arrow-up", `Move ${name} up`, () => move(index, index - 1), {
        "aria-disabled": index === 0,
      }),
      iconButton("arrow-down", `Move ${name} down`, () => move(index, index + 1), {
        "aria-disabled": index === items.length - 1,
      }),
    );

  sheet(title, ({ close, redraw }) => {
    refresh = redraw;
    return [
      ol({ class: "list sortable" }, items.map(row)),
      button({ class: "button primary wide", onclick: () => close() }, "Done"),
    ];
  });
  const list = document.querySelector(".sortable");
  (await (sortable ??= loadSortable()))?.create(list, {
    handle: ".handle",
    animation: 150,
    onEnd: (/** @type {Record<string, number>} */ drag) => move(drag.oldIndex, drag.newIndex),
  });
}

/** Resolves with nothing if it cannot be fetched, which leaves the buttons. */
function loadSortable() {
  const src = new URL("../../../vendor/sortable.js", import.meta.url).href;
  return load("script", { src }).then(() => Reflect.get(globalThis, "Sortable"), () => undefined);
}
