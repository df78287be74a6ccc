/** @import { Entry, Row } from "../../device/types.js" */
/** @import { Loading } from "../../rules/loading.js" */
/** @import { Editor } from "./editor.js" */
import { formatDecimal } from "../../common/decimal.js";
import { tags } from "../../common/element.js";
import { sheet } from "../../common/sheet.js";
import { changeExerciseSettings } from "../exercises/exercise-settings.js";
import { findRow } from "../session/entries.js";
import { formatQuantity } from "../ui/wording.js";

const { a, b, button, div, p, span } = tags;

const BARS = { kg: [20, 15, 10, 7.5, 25, 0], lb: [45, 35, 25, 15, 55, 0] };
/** The weights from which a plate is drawn one size larger. */
const SIZES = { kg: [2.5, 5, 10, 15, 20, 25], lb: [5, 10, 25, 35, 45, 55] };

/**
 * "Each side: 25 + 5", or how near the plates come.
 *
 * @param {Loading} loading
 * @param {number} load
 */
export function platesLine(loading, load) {
  const plates = loading.platesPerSide(load) ?? [];
  const nearest = loading.nearest(load);
  const lead = nearest === load ? "Each side: " : `Nearest is ${nearest}. Each side: `;
  return span(lead, b(plates.map((plate) => formatDecimal(plate)).join(" + ") || "empty bar"));
}

/**
 * Shows how to load the bar for a set.
 *
 * @param {Editor} editor
 * @param {Entry} entry
 * @param {Row} row
 */
export function showPlates(editor, { exerciseId, unit: usualUnit }, { key }) {
  const { app, keypad } = editor;
  return sheet("Plates", ({ close, redraw }) => {
    const { entry, row } = findRow(editor.draft.entries, key) ?? {};
    const { value, unit } = row?.weight ?? { value: 0, unit: usualUnit };
    const loading = app.training.loading(exerciseId, unit);
    const field = entry && editor.subject.fields(entry).find(({ name }) => name === "weight");

    /** @param {number} load */
    const useLoad = (load) => {
      close();
      if (!entry || !row || !field) return;
      keypad.open(entry, row, field);
      keypad.enter(String(load), true);
    };
    /** @param {number} value */
    const useBar = (value) => {
      changeExerciseSettings(app, exerciseId, { bar: { value, unit } });
      redraw();
    };

    const bar = loading.bar?.weight;
    const loadable = loading.nearest(value) === value;
    const neighbours = [loading.below(value), loading.above(value)].filter((load) =>
      load !== value
    );
    return [
      bar === undefined ? p("If this is loaded with plates, choose what it weighs empty.") : [
        p({ class: "plates-total" }, formatQuantity({ value, unit })),
        drawing(loading.platesPerSide(value) ?? [], SIZES[unit]),
        p({ class: "centred", role: "status" }, platesLine(loading, value)),
        !loadable && div(
          { class: "actions even" },
          neighbours.map((load) =>
            button({ class: "button", onclick: () => useLoad(load) }, `Use ${load} ${unit}`)
          ),
        ),
      ],
      div(
        { class: "chips", role: "group", "aria-label": "Bar" },
        [...new Set([...BARS[unit], bar ?? 0])].map((weight) =>
          button(
            { class: "chip", "aria-pressed": weight === bar, onclick: () => useBar(weight) },
            weight ? `${weight} ${unit} bar` : "No bar",
          )
        ),
      ),
      p(
        { class: "muted" },
        "The plates you own are in ",
        a({ href: "/settings" }, "Settings"),
        ".",
      ),
    ];
  });
}

/** @param {number[]} plates @param {number[]} sizes */
function drawing(plates, sizes) {
  const plate = (/** @type {number} */ weight) =>
    span({ "data-size": sizes.filter((size) => size <= weight).length }, weight);
  return div({ class: "sleeve", "aria-hidden": true }, plates.map(plate));
}
