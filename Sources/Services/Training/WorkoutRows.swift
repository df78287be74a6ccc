import KeepFitCore
import SQL

/// A workout with all that is derived from it, ready to be written. Making this is most of the work
/// of a save, and needs no database.
struct WorkoutRows: Sendable {
  fileprivate struct Session {
    let exercise: Exercise
    let workSets: Int
    let volume: (loadKg: Double, bodyReps: Int)
    let topSets: [WorkoutSet]
  }

  let workout: Workout
  let document: Encoded<Workout>
  fileprivate let foldedText: String
  fileprivate let metHours: Double
  fileprivate let sessions: [Session]

  init(_ workout: Workout, exercises: [Exercise.ID: Exercise], library: Library) throws {
    self.workout = workout
    document = try workout.document
    foldedText =
      ([workout.title.rawValue] + workout.allNotes.map(\.rawValue))
      .joined(separator: "\n").folded
    metHours = library.metHours(of: workout)
    sessions = workout.exerciseIds.compactMap { exercises[$0] }.map { exercise in
      let (lift, sets) = (Lift(exercise, bodyKg: nil), workout.sets(of: exercise.id))
      return Session(
        exercise: exercise, workSets: sets.count { $0.type != .warmup },
        volume: lift.volumeParts(of: sets), topSets: lift.topSets(among: sets))
    }
  }
}

extension Connection {
  /// Adds a workout, or replaces one whose derived rows have been removed. Totals must be
  /// recounted after replacing one.
  func write(_ rows: WorkoutRows, of viewer: Viewer, importedBy tag: Import.ID?) throws {
    let workout = rows.workout
    let written = try run(
      """
      INSERT INTO workouts (id, user_id, started_at, local_date, audience, routine_id, set_count,
        rep_count, active_seconds, met_hours, import_id, folded_text, document, run_id, run_step,
        was_imported)
      VALUES (\(workout.id), \(viewer.id), \(workout.startedAt), \(workout.localDate),
        \(workout.audience), \(workout.routineId), \(workout.setCount), \(workout.repCount),
        \(workout.countedSeconds), \(rows.metHours), \(tag), \(rows.foldedText), \(rows.document),
        \(workout.programmeStep?.runId), \(workout.programmeStep?.number), \(tag != nil))
      ON CONFLICT (id) DO UPDATE SET started_at = excluded.started_at,
        local_date = excluded.local_date, audience = excluded.audience,
        routine_id = excluded.routine_id, set_count = excluded.set_count,
        rep_count = excluded.rep_count, active_seconds = excluded.active_seconds,
        met_hours = excluded.met_hours, import_id = excluded.import_id,
        folded_text = excluded.folded_text, document = excluded.document,
        run_id = excluded.run_id, run_step = excluded.run_step
      WHERE workouts.user_id = excluded.user_id
      """)
    guard written == 1 else { throw Problem.notFound("workout") }
    try addToTotals(workout, of: viewer)
    for session in rows.sessions { try write(session, of: workout, by: viewer) }
  }

  /// The same for a workout whose rows are not made yet. Its exercises must be the viewer's to use.
  @discardableResult
  func write(
    _ workout: Workout, of viewer: Viewer, importedBy tag: Import.ID? = nil, library: Library
  ) throws -> Encoded<Workout> {
    let exercises = try requireExercises(in: workout.exercises, of: viewer, library: library)
    let rows = try WorkoutRows(workout, exercises: exercises, library: library)
    try write(rows, of: viewer, importedBy: tag)
    return rows.document
  }

  func removeDerivedRows(of workout: Workout, by viewer: Viewer, library: Library) throws {
    try removeDerivedRows(of: [(workout.id, workout.startedAt)], by: viewer, library: library)
  }

  func removeDerivedRows(
    of workouts: [(id: Workout.ID, start: Instant)], by viewer: Viewer, library: Library
  ) throws {
    guard let earliest = workouts.map(\.start).min() else { return }
    var led: Set<Exercise.ID> = []
    for (id, start) in workouts {
      let its: SQL = "user_id = \(viewer.id) AND started_at = \(start) AND workout_id = \(id)"
      let exercises = try all(
        "DELETE FROM exercise_sessions WHERE \(its) RETURNING exercise_id", as: String.self)
      let sets: SQL = "WHERE \(its) AND exercise_id IN \(list: exercises)"
      try run("DELETE FROM top_sets \(sets)")
      led.formUnion(
        try all("DELETE FROM leading_sets \(sets) RETURNING exercise_id", as: Exercise.ID.self))
    }
    try rechooseLeadingSets(in: led, of: viewer, since: earliest, library: library)
  }

  private func write(_ session: WorkoutRows.Session, of workout: Workout, by viewer: Viewer) throws
  {
    let exercise = session.exercise
    if exercise.status != .builtIn {
      try run("UPDATE exercises SET is_logged = 1 WHERE id = \(exercise.id) AND is_logged = 0")
    }
    guard session.workSets > 0 else { return }
    let key: SQL =
      "\(viewer.id), \(exercise.id), \(workout.startedAt), \(workout.id), \(workout.localDate)"
    try run(
      """
      INSERT INTO exercise_sessions (user_id, exercise_id, started_at, workout_id, local_date,
        work_sets, load_kg, body_reps)
      VALUES (\(key), \(session.workSets), \(session.volume.loadKg), \(session.volume.bodyReps))
      """)
    for (position, set) in session.topSets.enumerated() {
      try run(
        """
        INSERT INTO top_sets (user_id, exercise_id, started_at, workout_id, local_date, position,
          \(Self.setColumns))
        VALUES (\(key), \(position), \(set.columns))
        """)
    }
    try addLeadingSets(of: workout, in: exercise, by: viewer)
  }
}
