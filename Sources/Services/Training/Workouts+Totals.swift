import KeepFitCore
import SQL

extension Workouts {
  package func totals(of viewer: Viewer) async throws -> Totals {
    let row = try await database.read { db in
      try db.first(
        "SELECT total_workouts, total_sets, total_reps FROM users WHERE id = \(viewer.id)",
        as: (Int, Int, Int).self)
    }
    return Totals(workouts: row?.0 ?? 0, sets: row?.1 ?? 0, reps: row?.2 ?? 0)
  }
}

/// A new workout is added to a member's totals. Any other change is rare, and counts them afresh.
extension Connection {
  func addToTotals(_ workout: Workout, of viewer: Viewer) throws {
    try run(
      """
      UPDATE users SET total_workouts = total_workouts + 1,
        total_sets = total_sets + \(workout.setCount), total_reps = total_reps + \(workout.repCount)
      WHERE id = \(viewer.id)
      """)
  }

  func recountTotals(of viewer: Viewer) throws {
    try run(
      """
      UPDATE users SET (total_workouts, total_sets, total_reps) = (
        SELECT COUNT(*), COALESCE(SUM(set_count), 0), COALESCE(SUM(rep_count), 0) FROM workouts
        WHERE user_id = \(viewer.id) AND deleted_at IS NULL)
      WHERE id = \(viewer.id)
      """)
  }
}
