import Foundation
import Synchronization

/// The read-only connections, each on its own thread.
///
/// They also run the tasks that prefer them. Such a task reads on the spot, so a page that makes
/// thirty reads waits its turn once, and not thirty times.
final class SQLiteReaders: TaskExecutor {
  private final class Reader: Sendable {
    let connection: SQLiteConnection
    /// Its thread, for as long as that runs.
    let thread = Atomic<pthread_t>(0)

    init(file: URL) throws { connection = try SQLiteConnection(path: file.path, readOnly: true) }
  }

  private let workers = Workers()
  private let readers: [Reader]

  init(file: URL) throws {
    let count = min(max(2, ProcessInfo.processInfo.activeProcessorCount), 8)
    readers = try (0..<count).map { _ in try Reader(file: file) }
    for reader in readers {
      workers.start(named: "sqlite-reader") { [workers] in
        reader.thread.store(pthread_self(), ordering: .relaxed)
        while let transaction = workers.take(atMost: 1)?.first {
          do {
            try reader.connection.inSnapshot(transaction.run)()
          } catch {
            transaction.fail(error)
          }
        }
        reader.thread.store(0, ordering: .relaxed)
        reader.connection.close()
      }
    }
  }

  /// The connection of the calling thread, if it is one of these.
  var current: SQLiteConnection? {
    readers.first { $0.thread.load(ordering: .relaxed) == pthread_self() }?.connection
  }

  var steps: Int { readers.reduce(0) { $0 + $1.connection.steps.load(ordering: .relaxed) } }

  var waitingCount: Int { workers.waitingCount }

  func submit(_ transaction: Transaction) { workers.submit(transaction) }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    // What a running task asks for is part of a request in hand, which goes before new ones.
    workers.runWhenIdle(isUrgent: current != nil) {
      job.runSynchronously(on: self.asUnownedTaskExecutor())
    }
  }

  func close() async { await workers.close() }
}

extension SQLiteConnection {
  func inSnapshot<Value>(_ body: (any Connection) throws -> Value) throws -> Value {
    try run("BEGIN")
    defer { _ = try? run("ROLLBACK") }
    return try body(self)
  }
}
