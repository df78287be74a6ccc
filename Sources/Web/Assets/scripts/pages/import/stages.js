/** What the import page shows around the preview. */

/** @import { Answers, Report } from "./types.js" */
import { tags } from "../../common/element.js";

const { a, button, div, h2, p, progress, section } = tags;

/** @type {Record<string, { title: string, choices: Record<string, string> }>} */
const QUESTIONS = {
  unit: { title: "Kilograms or pounds?", choices: { kg: "Kilograms", lb: "Pounds" } },
  dateOrder: {
    title: "Day or month first?",
    choices: { dayFirst: "Day first (31/12)", monthFirst: "Month first (12/31)" },
  },
};

/** Such as "1 set" or "2,702 sets". @param {number} count @param {string} noun */
export function counting(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} doing @param {number} [share] From 0 to 1, if that is known. */
export function working(doing, share) {
  // An element that has had a value never goes back to showing that it has none.
  const key = share === undefined ? "waiting" : "counting";
  const bar = progress({ "data-key": key, "aria-label": doing, value: share });
  return section({ class: "card", "data-key": "working" }, h2(doing), bar);
}

/** @param {string} reason */
export function failure(reason) {
  return section({ class: "card", role: "alert" }, h2("That did not work"), p(reason));
}

/**
 * Asks what the file leaves unsaid, if that is what the server's complaint is about.
 *
 * @param {{ field: string, message: string } | undefined} complaint
 * @param {(answers: Answers) => unknown} answer
 */
export function question(complaint, answer) {
  if (!complaint || !Object.hasOwn(QUESTIONS, complaint.field)) return undefined;
  const { title, choices } = QUESTIONS[complaint.field];
  const buttons = Object.entries(choices).map(([value, label]) =>
    button({ class: "button", onclick: () => answer({ [complaint.field]: value }) }, label)
  );
  return section(
    { class: "card" },
    h2(title),
    p(complaint.message),
    div({ class: "fields" }, buttons),
  );
}

/**
 * @param {Report} report
 * @param {{ undo(): unknown, adoptUnit?: () => unknown }} actions
 */
export function outcome(report, { undo, adoptUnit }) {
  const isBodyOnly = report.workouts === 0 && report.measurements > 0;
  const [path, label] = isBodyOnly
    ? ["/health", "See your health"]
    : ["/progress", "See your progress"];
  const title = isBodyOnly
    ? "Measurements imported"
    : `${counting(report.newWorkouts, "workout")} imported`;
  return section(
    { class: "card" },
    h2(title),
    !isBodyOnly && report.source !== "keepFit" && p(
      { class: "muted" },
      "An export holds no routines. ",
      a({ href: "/train" }, "Train"),
      " offers to make them from the named workouts that you repeat.",
    ),
    adoptUnit && div(
      { class: "notice" },
      p({ class: "grow" }, `This history is in ${report.unit}, and your settings are not.`),
      button({ class: "button", onclick: adoptUnit }, `Use ${report.unit}`),
    ),
    a({ class: "button primary", href: path }, label),
    button({ class: "button quiet", onclick: undo }, "Undo"),
  );
}
