/** @import { Activity } from "../../rules/types.js" */
import { tags } from "../../common/element.js";

const { optgroup, option } = tags;

/** The contents of a select, by group. @param {Activity[]} activities */
export function activityOptions(activities) {
  return [...new Set(activities.map(({ group }) => group))].map((label) => {
    const members = activities.filter(({ group }) => group === label);
    return optgroup({ label }, members.map(({ id, name }) => option({ value: id }, name)));
  });
}
