import KeepFitCore
import SQL

/// A top set leads unless earlier ones with as many repetitions match it by every measure. No other
/// can be a record by any formula, so replaying these gives the same records as replaying a whole
/// history. Each holds the body weight of its date, if its exercise moves the body.
///
/// A row too many does no harm. So backdating removes none, and a save compares a set with one
/// earlier set at a time, in its own unit.
///
/// Years of progress make many rows, so a lift notes when a heavier one beat it, and is not read for
/// later times.
extension Connection {
  /// The viewer's sessions that have a leading set, with those sets alone. Oldest first. Replaying
  /// them is right from `start` on or, with no start, at their end.
  func leadingSets(of viewer: Viewer, rightFrom start: Instant?, _ condition: SQL? = nil) throws
    -> [Exercise.ID: [TopSets]]
  {
    try sessions(
      in: "leading_sets", bodyKg: "body_kg", of: viewer,
      "AND \(.isUnbeaten(before: start)) \(condition)")
  }

  /// For a workout whose top sets have just been written.
  func addLeadingSets(of workout: Workout, in exercise: Exercise, by viewer: Viewer) throws {
    let bodyKg = try exercise.kind.movesBody ? bodyKg(of: viewer, on: workout.localDate) : nil
    let asHeavyABody: SQL? = bodyKg.map { "AND earlier.body_kg >= \($0)" }
    let added = try run(
      """
      INSERT INTO leading_sets (\(Self.columns), body_kg)
      SELECT \(Self.columns), CAST(\(bodyKg) AS DOUBLE PRECISION) FROM top_sets AS own
      WHERE user_id = \(viewer.id) AND exercise_id = \(exercise.id)
        AND started_at = \(workout.startedAt) AND workout_id = \(workout.id)
        AND NOT EXISTS (SELECT 1 FROM leading_sets AS earlier
          WHERE earlier.user_id = own.user_id AND earlier.exercise_id = own.exercise_id
            AND (earlier.started_at, earlier.workout_id) < (own.started_at, own.workout_id)
            AND \(exercise.kind.earlierMatchesOwn) \(asHeavyABody))
      """)
    // However many sets stand, a save looks only at the latest.
    if added > 0 { try noteBeatenSets(in: exercise, of: viewer, amongLatest: 200) }
  }

  /// Chooses again which sets of some exercises lead, from some time on or from the first.
  func rechooseLeadingSets(
    in ids: some Collection<Exercise.ID>, of viewer: Viewer, since start: Instant?, library: Library
  ) throws {
    guard !ids.isEmpty else { return }
    let theirs: SQL = "AND exercise_id IN \(list: ids)"
    let later: SQL = "\(theirs) \(start.map { "AND started_at >= \($0)" as SQL })"
    try run("DELETE FROM leading_sets WHERE user_id = \(viewer.id) \(later)")
    try run(
      """
      UPDATE leading_sets SET beaten_at = NULL
      WHERE user_id = \(viewer.id) \(theirs) AND beaten_at >= \(start)
      """)
    let sessions = try topSets(of: viewer, later)
    guard !sessions.isEmpty else { return }
    let earlier = try leadingSets(of: viewer, rightFrom: nil, theirs)
    let bodyWeights = try bodyWeights(of: viewer, on: sessions.values.joined().map(\.date))

    for exercise in try exercises(sessions.keys, of: viewer, library: library).values {
      var (leaders, rows) = (Leaders(in: exercise), [SQL]())
      for session in earlier[exercise.id] ?? [] { leaders.admit(session) }
      for var session in sessions[exercise.id] ?? [] {
        session.bodyKg = exercise.kind.movesBody ? bodyWeights.kilograms(on: session.date) : nil
        rows += leaders.admit(session).map { position in
          """
          (\(viewer.id), \(exercise.id), \(session.startedAt), \(session.workoutId), \(position),
            \(session.date), \(session.sets[position].columns), \(session.bodyKg))
          """
        }
      }
      for batch in rows.batches(of: 250) {
        try run("INSERT INTO leading_sets (\(Self.columns), body_kg) VALUES \(joining: batch)")
      }
      try noteBeatenSets(in: exercise, of: viewer, amongLatest: .max)
    }
  }

  /// For when weigh-ins have changed, none of them before some date.
  func reweighLeadingSets(of viewer: Viewer, from date: LocalDate?, library: Library) throws {
    // The first weigh-in stands for the dates before it too.
    let first = try date.flatMap { date in
      try exists("SELECT 1 FROM weigh_ins WHERE user_id = \(viewer.id) AND date < \(date)")
        ? date : nil
    }
    let ids = try all(
      """
      SELECT DISTINCT exercise_id FROM exercise_sessions
      WHERE user_id = \(viewer.id) AND body_reps > 0 \(SQL.dated(from: first, to: nil))
      """, as: Exercise.ID.self)
    try rechooseLeadingSets(
      in: ids, of: viewer, since: first?.earliestInstant, library: library)
  }

  /// Compares each unbeaten set with the next of as many repetitions. The first is never beaten, as
  /// it may hold the record for most.
  private func noteBeatenSets(in exercise: Exercise, of viewer: Viewer, amongLatest count: Int)
    throws
  {
    guard exercise.kind == .weight else { return }
    let its: SQL = "user_id = \(viewer.id) AND exercise_id = \(exercise.id)"
    try run(
      """
      UPDATE leading_sets AS own SET beaten_at = next_at FROM (
        SELECT started_at, workout_id, position, ROW_NUMBER() OVER rivals AS place,
          LEAD(weight) OVER rivals - weight AS gain, LEAD(started_at) OVER rivals AS next_at
        FROM (
          SELECT * FROM leading_sets WHERE \(its) AND beaten_at IS NULL
          ORDER BY started_at DESC, workout_id DESC LIMIT \(count)) AS unbeaten
        WINDOW rivals AS (PARTITION BY reps, weight_unit ORDER BY started_at, workout_id)
      ) AS compared
      WHERE \(its) AND own.started_at = compared.started_at AND own.workout_id = compared.workout_id
        AND own.position = compared.position AND place > 1 AND gain > 0.01
      """)
  }

  private static var columns: SQL {
    "user_id, exercise_id, started_at, workout_id, position, local_date, \(setColumns)"
  }
}

extension SQL {
  /// Whether a row of `leading_sets` still counted at some time, or counts now.
  static func isUnbeaten(before time: Instant?) -> SQL {
    "(beaten_at IS NULL OR beaten_at >= \(time))"
  }
}

extension LoadKind {
  fileprivate var movesBody: Bool { self == .bodyweight || self == .weighted || self == .assisted }

  /// Whether the row `earlier` is as good as the row `own`, body weight aside.
  fileprivate var earlierMatchesOwn: SQL {
    switch self {
    case .weight, .bodyweight, .weighted:
      """
      earlier.reps = own.reps AND (own.weight IS NULL
        OR earlier.weight >= own.weight AND earlier.weight_unit = own.weight_unit)
      """
    case .assisted:
      """
      earlier.reps = own.reps AND (own.weight IS NULL AND earlier.weight IS NULL
        OR earlier.weight <= own.weight AND earlier.weight_unit = own.weight_unit)
      """
    case .time, .distance:
      """
      (own.seconds IS NULL OR earlier.seconds >= own.seconds) AND (own.distance IS NULL
        OR earlier.distance >= own.distance AND earlier.distance_unit = own.distance_unit)
      """
    }
  }
}
