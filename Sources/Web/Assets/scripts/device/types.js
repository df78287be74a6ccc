/**
 * What a device stores, as docs/offline.md describes it. Imported only by JSDoc.
 * Moments are milliseconds since 1970, except in values bound for the API.
 *
 * @import { Bests, Circuit, DistanceUnit, LoggedSet, PersonalRecord } from "../rules/types.js"
 * @import { Placing, Prescription, Programme, Routine, Unit, Workout } from "../rules/types.js"
 */

/**
 * @typedef {object} Notebook Everything that exists only on this device.
 * @property {string} stamp Changes with every write, which shows a tab that another has written.
 * @property {Running} [running]
 * @property {Record<string, WorkoutDraft>} workoutDrafts By workout id, or "new".
 * @property {Record<string, RoutineDraft>} routineDrafts By routine id, or "new".
 * @property {Record<string, ProgrammeDraft>} programmeDrafts By id, "copy-" and an id, or "new".
 * @property {Parcel[]} outbox
 * @property {Finished} [finished]
 */

/**
 * @typedef {"settings" | "bodyWeight" | "exercise" | "exerciseSettings" | "routineRestoration"
 *   | "routine" | "workout" | "skip" | "routineDeletion" | "exerciseDeletion"
 *   | "routineOrder"} ParcelKind
 *
 * @typedef {object} Parcel A change on its way to the server.
 * @property {ParcelKind} kind
 * @property {string} id What it changes.
 * @property {string} stamp Tells this version from a later edit of the same thing.
 * @property {any} body Its type follows the kind.
 * @property {any} [unconfirmed] A body that went out and got no reply.
 * @property {boolean} [delivered] Kept until a snapshot includes it.
 * @property {string} [refusal] The server's reason for not taking it.
 * @property {{ theirs?: Workout | Routine }} [conflict] Without `theirs`, it was deleted.
 */

/**
 * @typedef {LoggedSet & Prescription & { key: string, done?: boolean }} Row A set in an editor.
 *
 * @typedef {object} Table
 * @property {string} key
 * @property {Row[]} rows
 * @property {Unit} unit For weights yet to be typed; each row keeps its own.
 * @property {DistanceUnit} distanceUnit
 * @property {string} [reason] Why progression chose this load.
 *
 * @typedef {Placing & Table} Entry An exercise in an editor.
 *
 * @typedef {object} Clock
 * @property {number} startedAt
 * @property {number} pausedSeconds Of the pauses that are over.
 * @property {number} [pausedAt]
 *
 * @typedef {{ videoId?: string }} Watching The video that is playing along.
 * @typedef {Clock & Watching & Omit<Workout, "startedAt" | "endedAt" | "exercises">} Session
 */

/**
 * @typedef {object} Logging
 * @property {"workout"} kind
 * @property {Entry[]} entries
 * @property {number} [touchedAt] When the member last changed it.
 * @property {number} [endedAt] Only in a past workout.
 * @property {Bests[]} [earlierRecords] The records as they stood before a past workout.
 * @property {string} [outline] Its structure at the start, to tell whether that has changed.
 * @property {string} [nextRow]
 * @property {{ endsAt: number, seconds: number }} [rest]
 * @property {{ rowKey: string, startedAt: number, seconds?: number }} [work] A timed set under way.
 *
 * @typedef {Session & Logging} WorkoutDraft
 * @typedef {Omit<Routine, "exercises"> & { entries: Entry[], touchedAt?: number }} RoutineDraft
 * @typedef {{ key: string, title: string, entries: Entry[], touchedAt?: number }} DayDraft
 * @typedef {{ key: string, isDeload?: boolean, days: DayDraft[] }} WeekDraft
 * @typedef {Omit<Programme, "weeks"> & { weeks: WeekDraft[], touchedAt?: number }} ProgrammeDraft
 */

/**
 * @typedef {object} Phase
 * @property {"ready" | "work" | "rest"} stage
 * @property {number} step The work interval it is or leads to, counted through all rounds.
 * @property {number} seconds
 * @property {number} endsAt
 *
 * @typedef {object} Playing
 * @property {"circuit"} kind
 * @property {Circuit} circuit
 * @property {Routine["exercises"]} stations
 * @property {Workout["exercises"]} exercises What has been logged at each station.
 * @property {Phase} phase
 *
 * @typedef {Session & Playing} RunningCircuit
 *
 * @typedef {object} Timing
 * @property {"timer"} kind
 * @property {NonNullable<Workout["activity"]>} activity
 * @property {string} [liveId] The live session on whose page it was started.
 *
 * @typedef {Session & Timing} RunningTimer
 * @typedef {WorkoutDraft | RunningCircuit | RunningTimer} Running
 */

/**
 * @typedef {object} Finished What the finish screen shows.
 * @property {Workout} workout
 * @property {PersonalRecord[]} records
 * @property {Routine["exercises"]} [restructured] The routine as it was done, if that differs.
 */

export {};
