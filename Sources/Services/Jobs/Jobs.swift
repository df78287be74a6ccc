import Gateways
import KeepFitCore
import SQL
import Telemetry

/// Runs the queue of jobs.
package struct Jobs: Sendable {
  /// A job that this node has leased.
  private struct Lease: Sendable {
    let id: String
    let payload: String
    let attempts: Int
  }

  private static let firstRetrySeconds = 30
  private static let pause = Duration.milliseconds(500)
  private static let pauseAfterFailure = Duration.seconds(5)

  let services: Services

  private var clock: WallClock { services.clock }

  /// Works until it is cancelled, and then finishes the jobs that it has begun, but for long ones.
  package func work() async {
    let busyKinds = BusyKinds()
    await withDiscardingTaskGroup { group in
      var hasChores = false
      repeat {
        do {
          if !hasChores { try await addChores() }
          hasChores = true
          for kind in try await dueKinds() where await busyKinds.take(kind) {
            group.addTask {
              do { try await drain(kind) } catch {
                logFailure("The \(kind.kind) queue", error)
                try? await Task.sleep(for: Self.pauseAfterFailure)
              }
              await busyKinds.free(kind)
            }
          }
        } catch {
          logFailure("Reading the queue of jobs", error)
          try? await Task.sleep(for: Self.pauseAfterFailure)
        }
      } while (try? await Task.sleep(for: Self.pause)) != nil
    }
  }

  /// Runs whatever is due, and whatever that makes due.
  package func runDue() async throws {
    try await addChores()
    while let kind = try await dueKinds().first { try await drain(kind) }
  }

  /// Converts the videos that are waiting, and runs nothing else.
  package func convertVideos() async throws { try await drain(Transcode.self) }

  private func addChores() async throws {
    try await services.database.write { db in
      for case let chore as any Chore.Type in Self.kinds {
        try db.ensure(chore.init(), at: clock.now)
      }
    }
  }

  private func dueKinds() async throws -> [any Job.Type] {
    try await services.database.read { db in
      try Self.kinds.filter {
        try db.exists("SELECT 1 FROM jobs WHERE kind = \($0.kind) AND run_at <= \(clock.now)")
      }
    }
  }

  /// Runs the due jobs of one kind, a few at a time, until there are none.
  private func drain<Work: Job>(_ kind: Work.Type) async throws {
    try await withThrowingDiscardingTaskGroup { group in
      for _ in 0..<kind.concurrency {
        group.addTask {
          while !Task.isCancelled, let lease = try await lease(kind) {
            try await Trace.$current.withValue(Trace(.job, id: lease.id, name: kind.kind)) {
              try await run(lease, as: kind)
            }
          }
        }
      }
    }
  }

  private func lease<Work: Job>(_ kind: Work.Type) async throws -> Lease? {
    try await services.database.write { db in
      let now = clock.now
      return try db.first(
        """
        UPDATE jobs SET attempts = attempts + 1, run_at = \(now.adding(seconds: kind.leaseSeconds))
        WHERE id = (
          SELECT id FROM jobs WHERE kind = \(kind.kind) AND run_at <= \(now)
          ORDER BY run_at LIMIT 1 \(.forUpdateUnlessLocked))
        RETURNING id, payload, attempts
        """, as: (String, String, Int).self
      ).map(Lease.init)
    }
  }

  private func run<Work: Job>(_ lease: Lease, as kind: Work.Type) async throws {
    var retrySeconds: Int?
    do {
      let job = try Encoded<Work>(sqlValue: .text(lease.payload))?.decoded()
      if let job = job as? any LongJob {
        try await run(job, renewing: lease)
      } else {
        try await job?.run(with: services)
      }
      Log.shared.write(.info, "A job was done")
    } catch is CancellationError where kind is any LongJob.Type {
      // That was no fault of the job's, so it is due again at once and the attempt does not count.
      _ = try await update(lease, "attempts = attempts - 1, run_at = \(clock.now)")
      return
    } catch let outage as StoreOutage {
      // Nor was this, and a video must not be lost to an outage that outlasts its attempts.
      logFailure("A \(kind.kind) job", outage)
      let later = clock.now.adding(seconds: Self.firstRetrySeconds)
      _ = try await update(lease, "attempts = attempts - 1, run_at = \(later)")
      return
    } catch {
      logFailure("Attempt \(lease.attempts) at a \(kind.kind) job", error)
      Self.failures.count(kind.kind, isLastAttempt: lease.attempts >= kind.mostAttempts)
      if lease.attempts < kind.mostAttempts {
        let backOff = Self.firstRetrySeconds << min(lease.attempts - 1, 10)
        retrySeconds = (error as? RetryLater).map { min(max($0.seconds, 1), 86_400) } ?? backOff
      }
    }
    let interval = (kind as? any Chore.Type)?.intervalSeconds
    let statement: SQL =
      if let seconds = interval ?? retrySeconds {
        """
        UPDATE jobs SET run_at = \(clock.now.adding(seconds: seconds)),
          attempts = \(interval == nil ? lease.attempts : 0)
        WHERE id = \(lease.id)
        """
      } else {
        "DELETE FROM jobs WHERE id = \(lease.id)"
      }
    _ = try await services.database.write { try $0.run(statement) }
  }

  private func run<Work: LongJob>(_ job: Work, renewing lease: Lease) async throws {
    try await withThrowingTaskGroup(of: Void.self) { group in
      group.addTask { try await job.run(with: services) }
      group.addTask {
        while true {
          try await Task.sleep(for: .seconds(Work.leaseSeconds / 4))
          let end = clock.now.adding(seconds: Work.leaseSeconds)
          // A renewal that fails may work next time.
          if (try? await update(lease, "run_at = \(end)")) == false { throw CancellationError() }
        }
      }
      defer { group.cancelAll() }
      try await group.next()
    }
  }

  /// Changes a job if it is still this node's, and says whether it is.
  private func update(_ lease: Lease, _ changes: SQL) async throws -> Bool {
    try await services.database.write {
      try $0.run(
        "UPDATE jobs SET \(changes) WHERE id = \(lease.id) AND attempts = \(lease.attempts)")
        == 1
    }
  }
}

/// The kinds of job that this node is working through.
private actor BusyKinds {
  private var taken: Set<String> = []

  func take(_ kind: any Job.Type) -> Bool { taken.insert(kind.kind).inserted }

  func free(_ kind: any Job.Type) { taken.remove(kind.kind) }
}
