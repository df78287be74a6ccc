/// Slow or outside work. It is written in the same transaction as its cause, and run by any node.
///
/// A job that throws, or whose node dies, is run again: doing it twice must do no harm.
protocol Job: Codable, Sendable {
  /// Its name in the database, which never changes.
  static var kind: String { get }
  /// How many one node runs at once. Each kind has its own places, so a dead service holds up no other.
  static var concurrency: Int { get }
  static var mostAttempts: Int { get }
  /// How long a run may take before it is taken for dead.
  static var leaseSeconds: Int { get }

  func run(with services: Services) async throws
}

extension Job {
  static var concurrency: Int { 4 }
  /// With the doubling waits, the last attempt comes about four hours after the first.
  static var mostAttempts: Int { 10 }
  static var leaseSeconds: Int { 120 }
}

/// A job that comes round by itself, on one node at a time.
protocol Chore: Job {
  static var intervalSeconds: Int { get }

  init()
}

/// A job that may run for hours. Its lease is short and is renewed, so it soon runs again if its node
/// dies. It is cancelled when its node stops, and when the job is cancelled or replaced.
protocol LongJob: Job {}

extension LongJob {
  static var leaseSeconds: Int { 20 }
}

/// Thrown by a job that was told when to try again.
struct RetryLater: Error {
  let seconds: Int
}
