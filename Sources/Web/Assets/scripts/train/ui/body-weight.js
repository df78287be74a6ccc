/** @import { App } from "../app.js" */
import { parseDecimal } from "../../common/decimal.js";
import { today } from "../session/calendar.js";
import { decimalInput, field, formSheet } from "./forms.js";

const RANGES = { kg: { min: 20, max: 450 }, lb: { min: 45, max: 990 } };

/** Asks for today's weight, which calories are worked out from. @param {App} app */
export async function askBodyWeight(app) {
  const { unit } = app.training.settings;
  const control = decimalInput("weight", undefined, { ...RANGES[unit], required: true });
  const hint = "Calories are estimated from it. It is private.";
  const answers = await formSheet("What do you weigh?", field(`Weight (${unit})`, control, hint));
  if (answers) app.send("bodyWeight", today(), { value: parseDecimal(answers.weight), unit });
}
