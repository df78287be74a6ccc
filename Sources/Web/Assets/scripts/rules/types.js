/**
 * The API's values, as JSON. Imported only by JSDoc, so browsers never run this file.
 *
 * @typedef {"kg" | "lb"} Unit
 * @typedef {"m" | "km" | "mi"} DistanceUnit
 * @typedef {{ value: number, unit: Unit }} Weight
 * @typedef {{ value: number, unit: DistanceUnit }} Distance
 * @typedef {"normal" | "warmup" | "drop" | "failure"} SetType
 * @typedef {"light" | "moderate" | "vigorous"} Intensity
 * @typedef {"weight" | "bodyweight" | "weighted" | "assisted" | "time" | "distance"} Kind
 * @typedef {"epley" | "brzycki" | "lombardi" | "mayhew" | "oconner" | "wathen" | "lander"} Formula
 * @typedef {{ weight: number, pairs: number }} Plate
 * @typedef {{ date: string, weight: Weight }} WeighIn
 */

/**
 * @typedef {object} Measures What a set measures.
 * @property {number} [reps]
 * @property {Weight} [weight]
 * @property {number} [seconds]
 * @property {Distance} [distance]
 * @property {number} [rpe]
 *
 * @typedef {{ maxReps?: number, amrap?: boolean, percent?: number }} Prescription
 * @typedef {Measures & Prescription & { type?: SetType }} Target A routine's set.
 * @typedef {Measures & { type: SetType, completedAt?: string, target?: Target }} LoggedSet
 */

/**
 * @typedef {object} Placing An exercise's place in a workout or routine.
 * @property {string} exerciseId
 * @property {string} [note]
 * @property {number} [superset]
 * @property {number} [restSeconds]
 * @property {boolean} [progression] In routines only.
 */

/**
 * @typedef {object} Workout
 * @property {string} id
 * @property {number} [revision]
 * @property {string} title
 * @property {string} startedAt
 * @property {string} endedAt
 * @property {string} timeZone
 * @property {string} [localDate]
 * @property {string} [audience]
 * @property {string} [notes]
 * @property {string} [routineId]
 * @property {{ runId: string, number: number }} [programmeStep]
 * @property {number} [pausedSeconds]
 * @property {{ id: string, intensity: Intensity }} [activity]
 * @property {(Placing & { sets: LoggedSet[] })[]} exercises
 */

/**
 * @typedef {{ rounds: number, restSeconds: number, roundRestSeconds: number }} Circuit
 *
 * @typedef {object} Routine
 * @property {string} id
 * @property {number} revision
 * @property {string} [guide]
 * @property {string} title
 * @property {string} place
 * @property {string} level
 * @property {string} [audience]
 * @property {string} [notes]
 * @property {string | null} [caption] Left out of a save it stays, and null clears it.
 * @property {string} [pictureId]
 * @property {string} [copiedFrom]
 * @property {Circuit} [circuit]
 * @property {(Placing & { sets: Target[] })[]} exercises
 */

/**
 * @typedef {Pick<Routine, "title" | "exercises">} ProgrammeDay
 *
 * @typedef {object} Programme
 * @property {string} id
 * @property {number} revision
 * @property {string} title
 * @property {string} [notes]
 * @property {number} [startingPercent]
 * @property {Routine["place"]} [place]
 * @property {Routine["level"]} [level]
 * @property {string} [guide]
 * @property {string} [copiedFrom]
 * @property {{ isDeload?: boolean, days: ProgrammeDay[] }[]} weeks
 * @property {{ exerciseId: string, weight: Weight }[]} increments
 *
 * @typedef {object} ProgrammeRun
 * @property {string} id
 * @property {{ exerciseId: string, trainingMax: Weight, increment?: Weight }[]} lifts
 * @property {number} liftsCycle
 * @property {number} skippedTo
 * @property {number} shift
 *
 * @typedef {{ programme: Programme, run: ProgrammeRun, loggedTo: number }} ProgrammeProgress
 */

/**
 * @typedef {object} TrainingPlan
 * @property {number} workoutsPerDay
 * @property {string[]} trainingDays
 * @property {"rotation" | "weekly"} schedule
 * @property {string[]} rotation
 * @property {{ weekday: string, routineId: string }[]} dayRoutines
 * @property {ProgrammeRun} [run]
 */

/**
 * @typedef {object} Exercise
 * @property {string} id
 * @property {string} name
 * @property {Kind} kind
 * @property {string} equipment
 * @property {boolean} perHand
 * @property {string[]} zones
 * @property {string[]} muscles
 * @property {string[]} otherMuscles
 * @property {number} popularity
 * @property {string[]} aliases
 * @property {string[]} cues
 * @property {"builtIn" | "own" | "archived" | "deleted"} status
 * @property {string} [audience]
 * @property {string | null} [pictureId]
 * @property {string | null} [videoId]
 */

/**
 * @typedef {object} ExerciseSettings
 * @property {string} [note]
 * @property {number} [restSeconds]
 * @property {number} [warmupRestSeconds]
 * @property {Unit} [unit]
 * @property {Weight} [bar]
 * @property {Weight} [step]
 * @property {Weight} [trainingMax]
 */

/**
 * @typedef {object} Settings
 * @property {Unit} unit
 * @property {"km" | "mi"} distanceUnit
 * @property {string} timeZone
 * @property {boolean} logOnly
 * @property {string} audience
 * @property {boolean} hasChosenAudience
 * @property {number} restSeconds
 * @property {number} warmupRestSeconds
 * @property {"anyWorkout" | "sameRoutine"} previous
 * @property {"off" | "rpe" | "rir"} effort
 * @property {Formula} formula
 * @property {"off" | "on" | "always"} sound
 * @property {Plate[]} kgPlates
 * @property {Plate[]} lbPlates
 */

/**
 * @typedef {"heaviest" | "estimatedMax" | "setVolume" | "mostReps" | "longestTime"
 *   | "longestDistance"} RecordKind
 *
 * @typedef {object} PersonalRecord
 * @property {RecordKind} kind
 * @property {number} score Higher is better.
 * @property {string} exerciseId
 * @property {string} workoutId
 * @property {string} date
 * @property {LoggedSet} set
 *
 * @typedef {{ exerciseId: string, best: PersonalRecord[] }} Bests
 * @typedef {{ records: PersonalRecord[], earlierRecords: Bests[] }} Summary
 */

/**
 * @typedef {object} Suggestion The next load and reps under double progression.
 * @property {string} routineId
 * @property {number} position
 * @property {string} exerciseId
 * @property {Weight} weight
 * @property {number} reps
 * @property {boolean} advances Whether the load is a step harder than last time.
 * @property {string} reason
 * @property {string} basedOn
 */

/**
 * @typedef {object} Snapshot All that Train needs from the server.
 * @property {{ id: string, name: string, place?: string, level?: string }} member
 * @property {Settings} settings
 * @property {WeighIn[]} bodyWeights Oldest first.
 * @property {Exercise[]} exercises
 * @property {(ExerciseSettings & { exerciseId: string })[]} exerciseSettings
 * @property {{ exerciseId: string, pictureId?: string, videoId?: string }[]} [techniques]
 * @property {Routine[]} routines
 * @property {{ routine: Routine, author?: string, isWhole: boolean }[]} [likedRoutines]
 * @property {TrainingPlan} [plan]
 * @property {ProgrammeProgress} [progress]
 * @property {Workout[]} workouts Newest first.
 * @property {Bests[]} records
 * @property {Suggestion[]} suggestions
 * @property {Sharing} [sharing]
 * @property {string[]} [features] What is switched on.
 */

/**
 * @typedef {{ id: string, name: string, group: string }
 *   & Record<Intensity, { met: number, meaning: string }>} Activity
 *
 * @typedef {object} Catalogue
 * @property {Exercise[]} exercises
 * @property {Activity[]} activities
 * @property {Routine[]} starters
 * @property {Record<string, string>} shorthand
 */

export {};

/**
 * @typedef {object} Sharing
 * @property {boolean} hasCampus
 * @property {boolean} serverHasCampus
 * @property {boolean} approvesFollowers
 * @property {{ kind: string, id: string }[]} keptPrivate What an admin has removed.
 */
