/** @import { PersonalRecord } from "../../rules/types.js" */
/** @import { Training } from "../training.js" */
import { formatSet, formatTotal } from "./wording.js";

/**
 * The set as typed, or the figure worked out from it.
 *
 * @param {Training} training
 * @param {PersonalRecord} record
 */
export function recordValue(training, record) {
  const { kind, score, set, exerciseId } = record;
  const unit = training.unit(exerciseId);
  if (kind === "estimatedMax") return formatTotal(score, unit, 1);
  if (kind === "setVolume") return formatTotal(score, unit);
  return formatSet(set, training.exercise(exerciseId).kind);
}
