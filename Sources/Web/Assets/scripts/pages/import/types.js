/**
 * @typedef {{ unit?: string, dateOrder?: string, preview?: string }} Answers
 * @typedef {{ id: string, name: string }} Brief
 * @typedef {{ name: string, sets: number, exercise: Brief, isNew: boolean }} Match
 * @typedef {{ kind: "unreadable" | "absurd", line: number, message: string }} Remark
 *
 * @typedef {object} Report
 * @property {string} id
 * @property {string} source
 * @property {"preview" | "running" | "done" | "undoing"} state
 * @property {number} workouts
 * @property {number} sets
 * @property {number} volumeKg
 * @property {string | null} firstDate
 * @property {string | null} lastDate
 * @property {"kg" | "lb"} [unit]
 * @property {number} duplicates
 * @property {number} newWorkouts
 * @property {number} written
 * @property {number} measurements
 * @property {Match[]} exercises
 * @property {Remark[]} problems
 * @property {number} problemCount
 */

export {};
