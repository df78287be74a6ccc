/** @import { ExerciseSettings, Unit } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
import { parseDecimal } from "../../common/decimal.js";
import { tags } from "../../common/element.js";
import { measuresOf } from "../session/measures.js";
import { decimalInput, field, formSheet, notesInput, restInput, segmented } from "../ui/forms.js";

const { div } = tags;

/** @param {App} app @param {string} exerciseId @param {ExerciseSettings} changes */
export function changeExerciseSettings(app, exerciseId, changes) {
  const settings = { ...app.training.exerciseSettings(exerciseId), ...changes };
  app.send("exerciseSettings", exerciseId, settings);
}

/**
 * Edits what the member keeps about an exercise from one workout to the next.
 *
 * @param {App} app
 * @param {string} exerciseId
 * @returns {Promise<boolean>} Whether it was saved.
 */
export async function editExerciseSettings(app, exerciseId) {
  const { training } = app;
  const exercise = training.exercise(exerciseId);
  const own = training.exerciseSettings(exerciseId);
  const { restSeconds, warmupRestSeconds } = training.settings;
  const unit = training.unit(exerciseId);
  const loading = training.loading(exerciseId);

  /** @param {"bar" | "step" | "trainingMax"} name @param {string} text @param {number} [usual] */
  const weightField = (name, text, usual) => {
    const rules = { min: name === "bar" ? 0 : 0.01, max: 2000, placeholder: usual?.toString() };
    return field(
      `${text} (${own[name]?.unit ?? unit})`,
      decimalInput(name, own[name]?.value, rules),
    );
  };
  const answers = await formSheet(exercise.name, [
    field("Lasting note", notesInput("note", own.note), "Shown every time, such as a rack height."),
    div(
      { class: "fields" },
      field("Rest", restInput("rest", own.restSeconds, restSeconds)),
      field("Warm-up rest", restInput("warmupRest", own.warmupRestSeconds, warmupRestSeconds)),
    ),
    measuresOf(exercise).includes("weight") && [
      div(
        { class: "fields" },
        weightField("bar", "Bar", loading.bar?.weight),
        weightField("step", "Weight step", loading.bar ? undefined : loading.step),
        weightField("trainingMax", "Training max"),
      ),
      segmented("Unit", "unit", unit, [["kg", "kg"], ["lb", "lb"]]),
    ],
  ]);
  if (!answers) return false;

  /** In the unit its label showed. @param {"bar" | "step" | "trainingMax"} name */
  const weight = (name) => {
    const value = parseDecimal(answers[name] ?? "");
    return value === undefined ? undefined : { value, unit: own[name]?.unit ?? unit };
  };
  changeExerciseSettings(app, exerciseId, {
    note: answers.note || undefined,
    restSeconds: parseDecimal(answers.rest),
    warmupRestSeconds: parseDecimal(answers.warmupRest),
    unit: answers.unit === unit ? own.unit : /** @type {Unit | undefined} */ (answers.unit),
    bar: weight("bar"),
    step: weight("step"),
    trainingMax: weight("trainingMax"),
  });
  return true;
}
