import Foundation

extension Jobs {
  /// The attempts that have failed in this process.
  package final class Failures: @unchecked Sendable {
    /// Guards `counts`.
    private let lock = NSLock()
    private var counts: [String: (attempts: Int, jobs: Int)] = [:]

    /// For each kind, the failed attempts and the jobs that were given up.
    package var byKind: [(kind: String, attempts: Int, jobs: Int)] {
      let counts = lock.withLock { self.counts }
      return Jobs.kinds.map { job in
        let (attempts, jobs) = counts[job.kind] ?? (0, 0)
        return (job.kind, attempts, jobs)
      }
    }

    func count(_ kind: String, isLastAttempt: Bool) {
      lock.withLock {
        counts[kind, default: (0, 0)].attempts += 1
        if isLastAttempt { counts[kind, default: (0, 0)].jobs += 1 }
      }
    }
  }

  package static let failures = Failures()
}
