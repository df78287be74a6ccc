import KeepFitCore
import SQL

extension Connection {
  /// Queues a job. One with a name takes the place of any other of that name, and one that is for a
  /// member goes when their account does.
  func enqueue<Work: Job>(
    _ job: Work, at time: Instant, named name: String? = nil, for member: User.ID? = nil
  ) throws {
    try run(
      """
      INSERT INTO jobs (id, kind, name, user_id, payload, attempts, run_at)
      VALUES (\(Identifier<Work>()), \(Work.kind), \(name), \(member), \(try Encoded(job)), 0, \(time))
      ON CONFLICT (name) DO UPDATE SET id = excluded.id, payload = excluded.payload, attempts = 0,
        run_at = excluded.run_at
      """)
  }

  /// Queues many jobs, each for a member, without a statement for each.
  func enqueue<Work: Job>(each jobs: [(job: Work, member: User.ID)], at time: Instant) throws {
    let rows: [SQL] = try jobs.map { job, member in
      "(\(Identifier<Work>()), \(Work.kind), \(member), \(try Encoded(job)), 0, \(time))"
    }
    for batch in rows.batches(of: 250) {
      try run(
        """
        INSERT INTO jobs (id, kind, user_id, payload, attempts, run_at)
        VALUES \(joining: batch)
        """)
    }
  }

  /// Queues a chore unless it is queued, in which case another node may be running it.
  /// One that a wrong clock has put far off is brought back.
  func ensure<Work: Chore>(_ chore: Work, at time: Instant) throws {
    let latest = time.adding(seconds: Work.intervalSeconds).adding(days: 1)
    try run("DELETE FROM jobs WHERE name = \(Work.kind) AND run_at > \(latest)")
    try run(
      """
      INSERT INTO jobs (id, kind, name, payload, attempts, run_at)
      VALUES (\(Identifier<Work>()), \(Work.kind), \(Work.kind), \(try Encoded(chore)), 0, \(time))
      ON CONFLICT DO NOTHING
      """)
  }

  func cancelJob(named name: String) throws { try run("DELETE FROM jobs WHERE name = \(name)") }
}
