/** Takes a file from choosing it to having it imported: questions, preview, progress and outcome. */

/** @import { Child } from "../../common/element.js" */
/** @import { Answers, Match, Report } from "../import/types.js" */
import { tags } from "../../common/element.js";
import { patch } from "../../common/patch.js";
import { aloud, call, quietly } from "../calls.js";
import { chooseExercise } from "../import/correction.js";
import { previewOf } from "../import/preview.js";
import { failure, outcome, question, working } from "../import/stages.js";
import { refresh } from "../refresh.js";
import { sendFile } from "../send-file.js";

const POLL_MILLISECONDS = 400;

/** It outlives a refresh of the page, which is how the list of past imports is kept up. */
const stage = tags.div({ class: "stack import", "aria-live": "polite" });

/** Counts attempts, so that the answer about one file cannot replace that about the next. */
let latest = 0;

/** @param {HTMLElement} element */
export function enhance(element) {
  element.append(stage);
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  const take = () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = "";
    const limit = Number(element.dataset.limit);
    if (file && file.size > limit) show(failure(`A file can hold ${limit / 1e6} MB at most.`));
    else if (file) preview(file, {}, element.dataset.unit ?? "kg");
  };
  input.onchange = take;
  // On a slow connection, a file can be chosen before this script has arrived.
  take();
}

/** @param {Child} content */
function show(content) {
  patch(stage, content);
}

/** @param {File} file @param {Answers} answers @param {string} unit The member's own. */
async function preview(file, answers, unit) {
  const turn = ++latest;
  const { ok, body } = await sendFile(
    "/imports",
    file,
    { ...answers, preview: "true" },
    (share) => {
      if (turn === latest && !stage.querySelector(".matches")) {
        show(working(`Reading ${file.name}`, share < 1 ? share : undefined));
      }
    },
  );
  if (turn !== latest) return;
  if (!ok) {
    const answer = (/** @type {Answers} */ more) => preview(file, { ...answers, ...more }, unit);
    return show(question(body.errors?.[0], answer) ?? failure(body.detail));
  }
  show(previewOf(body, unit, {
    confirm: () => run(file, answers, body, unit),
    cancel: () => show([]),
    correct: async (/** @type {Match} */ match) => {
      if (await chooseExercise(match)) await preview(file, answers, unit);
    },
  }));
}

/**
 * @param {File} file
 * @param {Answers} answers
 * @param {Report} expected
 * @param {string} unit
 */
async function run(file, answers, expected, unit) {
  const turn = ++latest;
  let isRunning = true;
  const sending = sendFile("/imports", file, answers, (share) => {
    show(working("Sending the file", share < 1 ? share : undefined));
  }).finally(() => isRunning = false);
  show(working("Sending the file", 0));

  const poll = setInterval(async () => {
    /** @type {Report | undefined} */
    const newest = (await quietly("GET", "/imports?limit=1"))?.items[0];
    if (!isRunning || newest?.state !== "running") return;
    const count = `${newest.written} of ${expected.newWorkouts}`;
    show(working(`Importing: ${count} workouts`, newest.written / (expected.newWorkouts || 1)));
  }, POLL_MILLISECONDS);
  const { ok, body } = await sending;
  clearInterval(poll);

  if (turn === latest) show(ok ? finished(body, unit) : failure(body.detail));
  await refresh();
}

/** @param {Report} report @param {string} unit The member's own. */
function finished(report, unit) {
  const adoptUnit = async () => {
    if (!await aloud("PATCH", "/me", { unit: report.unit })) return;
    show(finished(report, report.unit ?? unit));
  };
  // An archive brings its own settings.
  const differs = report.unit && report.unit !== unit && report.source !== "keepFit";
  return outcome(report, { undo: () => undo(report), adoptUnit: differs ? adoptUnit : undefined });
}

/** @param {Report} report */
async function undo(report) {
  show(working("Undoing the import"));
  const { ok, body } = await call("DELETE", `/imports/${report.id}`);
  show(ok ? tags.p({ class: "notice" }, "Import undone.") : failure(body.detail));
  await refresh();
}
