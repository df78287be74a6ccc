import KeepFitCore
import SQL

/// Looks after the database itself.
package struct Upkeep: Sendable {
  /// How long a deleted workout or routine can be brought back.
  static let undoDays = 30

  let database: Database
  let clock: WallClock

  /// How many transactions are waiting for a connection.
  package var waitingTransactions: Int { database.waitingCount }

  /// Where a task that mostly reads runs best.
  package var readExecutor: (any TaskExecutor)? { database.readExecutor }

  /// Throws unless the database answers.
  package func checkHealth() async throws {
    _ = try await database.read { try $0.count("SELECT COUNT(*) FROM migrations") }
  }

  /// Removes what has expired. What was deleted keeps its id, so that a late save cannot revive it.
  package func sweep() async throws {
    let (now, cutoff) = (clock.now, clock.now.adding(days: -Self.undoDays))
    try await database.write { db in
      for table: SQL in [
        "tokens", "invitations", "attempts", "campus_invitations", "account_links", "tickets",
      ] {
        try db.run("DELETE FROM \(table) WHERE expires_at <= \(now)")
      }
      for table: SQL in ["comments", "feed_likes"] {
        try db.run(
          """
          DELETE FROM \(table) WHERE workout_id IN (
            SELECT id FROM workouts WHERE deleted_at <= \(cutoff) AND document IS NOT NULL)
          """)
      }
      let isDue: SQL = "deleted_at <= \(cutoff) AND document IS NOT NULL"
      try db.unlist(Routine.self, where: isDue)
      try db.run("UPDATE routines SET document = NULL WHERE \(isDue)")
      try db.run("UPDATE workouts SET document = NULL, folded_text = NULL WHERE \(isDue)")
      try db.run(
        "DELETE FROM audit_log WHERE created_at <= \(now.adding(days: -AuditLog.keptDays))")
    }
  }
}

/// Tidies the database.
struct Sweep: Chore {
  static let kind = "sweep"
  static let intervalSeconds = 120

  func run(with services: Services) async throws {
    try await services.imports.undoInterrupted(idleFor: Self.intervalSeconds)
    try await services.upkeep.sweep()
  }
}
