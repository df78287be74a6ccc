import KeepFitCore
import SQL

extension Connection {
  /// A page of the viewer's own workouts, newest first.
  func workouts(_ query: Workout.Query, of viewer: Viewer) throws
    -> (workouts: [Encoded<Workout>], next: String?)
  {
    let older: SQL? = try Cursor(of: query).map { "AND (started_at, id) < \($0.row)" }
    let state: SQL =
      query.deleted == true
      ? "deleted_at IS NOT NULL AND document IS NOT NULL" : "deleted_at IS NULL"
    let withExercise: SQL? = query.exerciseId.map { exercise in
      """
      AND EXISTS (SELECT 1 FROM top_sets
        WHERE top_sets.user_id = \(viewer.id) AND exercise_id = \(exercise)
          AND top_sets.started_at = workouts.started_at AND workout_id = workouts.id)
      """
    }
    let withWords: SQL? = query.q.map { "AND \(SQL.matches($0, in: "folded_text"))" }
    let rows = try all(
      """
      SELECT started_at, id, document FROM workouts
      WHERE user_id = \(viewer.id) AND \(state)
        \(SQL.dated(from: query.from, to: query.to)) \(withExercise) \(withWords) \(older)
      ORDER BY started_at DESC, id DESC \(query.sqlLimit)
      """, as: (Int, String, Encoded<Workout>).self)
    let (page, next) = query.cut(rows) { Cursor($0.0, $0.1) }
    return (page.map(\.2), next)
  }

  /// How many workouts each of some dates has. Dates with none are left out.
  func workoutCounts(of viewer: Viewer, from first: LocalDate, to last: LocalDate?) throws
    -> [LocalDate: Int]
  {
    let rows = try all(
      """
      SELECT local_date, COUNT(*) FROM workouts
      WHERE user_id = \(viewer.id) AND deleted_at IS NULL \(SQL.dated(from: first, to: last))
      GROUP BY local_date
      """, as: (LocalDate, Int).self)
    return Dictionary(rows, uniquingKeysWith: +)
  }

  /// The viewer's own workouts that meet a condition, newest first.
  func workouts(of viewer: Viewer, where condition: SQL) throws -> [Workout] {
    try documents(
      """
      SELECT document FROM workouts
      WHERE user_id = \(viewer.id) AND deleted_at IS NULL AND \(condition)
      ORDER BY started_at DESC, id DESC
      """)
  }

  /// The ten newest workouts, and the latest of each of some routines and exercises.
  func latestWorkouts(of viewer: Viewer, routines: [Routine], exercises: [Exercise.ID])
    throws -> [Encoded<Workout>]
  {
    let own: SQL = "FROM workouts WHERE user_id = \(viewer.id) AND deleted_at IS NULL"
    let ids: [String] = try all(
      """
      SELECT id FROM (SELECT id \(own) ORDER BY started_at DESC, id DESC LIMIT 10) AS newest
      UNION SELECT (
        SELECT workouts.id \(own) AND routine_id = value
        ORDER BY started_at DESC, workouts.id DESC LIMIT 1)
      FROM (\(select: routines.map(\.id.rawValue))) AS routines
      UNION SELECT (
        SELECT workout_id FROM top_sets WHERE user_id = \(viewer.id) AND exercise_id = value
        ORDER BY started_at DESC, workout_id DESC LIMIT 1)
      FROM (\(select: exercises.map(\.rawValue))) AS exercises
      """, as: String?.self
    ).compactMap { (id: String?) in id }
    return try all(
      "SELECT document FROM workouts WHERE id IN (\(select: ids)) ORDER BY started_at DESC, id DESC",
      as: Encoded<Workout>.self)
  }
}

extension SQL {
  /// Limits workouts to some local dates. No time zone is a whole day from UTC, so the dates also
  /// bound the instants, which is what the index holds.
  static func dated(from first: LocalDate?, to last: LocalDate?) -> SQL {
    let from: SQL? = first.map {
      "AND local_date >= \($0) AND started_at >= \($0.earliestInstant)"
    }
    let to: SQL? = last.map {
      "AND local_date <= \($0) AND started_at <= \($0.adding(days: 2).midnightInUTC)"
    }
    return "\(from) \(to)"
  }
}

extension LocalDate {
  /// A time before which it is not this date anywhere.
  var earliestInstant: Instant { adding(days: -1).midnightInUTC }
}
