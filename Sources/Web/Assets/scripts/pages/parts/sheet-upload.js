/** Previews a roster or a timetable, and then loads it. `SheetUpload.swift` writes the attributes. */

/** @import { Answers } from "../import/types.js" */
import { tags } from "../../common/element.js";
import { patch } from "../../common/patch.js";
import { failure, question, working } from "../import/stages.js";
import { refresh } from "../refresh.js";
import { sendFile } from "../send-file.js";

/**
 * @typedef {{ line: number, cells: string[], skipped: string | null }} Row
 * @typedef {{ line: number, message: string }} LineProblem
 * @typedef {{ columns: string[], rows: Row[], problems: LineProblem[], added: number }} Report
 */

const { button, div, h2, li, p, section, table, tbody, td, th, thead, tr, ul } = tags;

const MOST_SHOWN = 200;

/** It outlives a refresh of the page. */
const stage = div({ class: "stack import", "aria-live": "polite" });

/** Counts attempts, so that the answer about one file cannot replace that about the next. */
let latest = 0;

/** @param {HTMLElement} element */
export function enhance(element) {
  element.append(stage);
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) send(file, { preview: "true" }, element.dataset);
  };
  // On a slow connection, a file can be chosen before this script has arrived.
  input.dispatchEvent(new Event("change"));
}

/** @param {File} file @param {Answers} answers @param {DOMStringMap} words */
async function send(file, answers, words) {
  const turn = ++latest;
  patch(stage, working(`Reading ${file.name}`));
  const { ok, body } = await sendFile(words.path ?? "", file, answers);
  if (turn !== latest) return;
  const again = (/** @type {Answers} */ more) => send(file, { ...answers, ...more }, words);
  if (!ok) return patch(stage, question(body.errors?.[0], again) ?? failure(body.detail));
  const count = `${body.added.toLocaleString("en")} ${body.added === 1 ? words.one : words.many}`;
  if (answers.preview === "true") {
    const load = () => again({ preview: "false" });
    return patch(stage, preview(body, `${words.verb} ${count}`, load));
  }
  patch(stage, p({ class: "notice" }, `${words.done} ${count}.`));
  await refresh();
}

/** @param {Report} report @param {string} action @param {() => unknown} load */
function preview({ columns, rows, problems, added }, action, load) {
  const clash = columns.indexOf("Clashes with");
  const clashing = rows.filter(({ cells }) => cells[clash]).length;
  const lines = rows.slice(0, MOST_SHOWN).map(({ cells, skipped }) => {
    const [look, status] = cells[clash] ? ["conflict", "Clashes"] : ["good", "New"];
    return tr(
      { class: skipped && "skipped" },
      td(skipped ?? tags.span({ class: look }, status)),
      cells.map((cell) => td(cell)),
    );
  });
  return section(
    { class: "card", "data-key": "preview" },
    h2(added ? "Preview" : "Nothing new in this file"),
    clashing > 0 && p(
      { class: "notice" },
      `${clashing} of these would share a facility with another class. You can still add them.`,
    ),
    rows.length > 0 && div(
      { class: "sheet-rows", tabindex: 0, role: "region", "aria-label": "The file’s rows" },
      table(thead(tr(["Status", ...columns].map((name) => th(name)))), tbody(lines)),
    ),
    rows.length > MOST_SHOWN && p({ class: "muted" }, `And ${rows.length - MOST_SHOWN} more rows.`),
    problems.length > 0 && [
      p({ class: "error" }, "These rows cannot be read, and are left out:"),
      ul(
        { class: "problems", tabindex: 0 },
        problems.map(({ line, message }) => li(`Line ${line}: ${message}`)),
      ),
    ],
    added > 0 && button({ class: "button primary", onclick: load }, action),
    button({ class: "button quiet", onclick: () => patch(stage, []) }, "Cancel"),
  );
}
