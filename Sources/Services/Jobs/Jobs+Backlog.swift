import KeepFitCore
import SQL

extension Jobs {
  /// The jobs of one kind that are due, and that no node has begun.
  package struct Backlog: Sendable {
    package let kind: String
    package let count: Int
    /// How long the first of them has been due.
    package let seconds: Int
  }

  package func backlogs() async throws -> [Backlog] {
    let now = services.clock.now
    return try await services.database.read { db in
      try Self.kinds.map { job in
        let (count, first) =
          try db.first(
            """
            SELECT COUNT(*), COALESCE(MIN(run_at), \(now)) FROM jobs
            WHERE kind = \(job.kind) AND run_at <= \(now)
            """, as: (Int, Instant).self) ?? (0, now)
        return Backlog(kind: job.kind, count: count, seconds: now.seconds(since: first))
      }
    }
  }
}
