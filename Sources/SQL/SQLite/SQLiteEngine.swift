import Foundation

/// One writer and some read-only readers on a write-ahead log.
///
/// SQLite before 3.51.3 can corrupt such a database when one connection checkpoints while another
/// writes. So the one writer does both, under a file lock that other processes take too.
final class SQLiteEngine: Engine {
  static let fileName = "keepfit.sqlite"
  private static let largestGroup = 256

  let readers: SQLiteReaders
  private let file: URL
  private let writers = Workers()
  private let listeners = Listeners()

  init(folder: URL) throws {
    file = folder.appending(path: Self.fileName)
    let lock = try FileLock(folder.appending(path: "write.lock"))
    let writer = try SQLiteConnection(path: file.path, readOnly: false)
    try lock.holding {
      try writer.run("PRAGMA journal_mode = WAL")
      try writer.run("PRAGMA synchronous = FULL")
      try writer.run("PRAGMA foreign_keys = ON")
    }
    readers = try SQLiteReaders(file: file)
    writers.start(named: "sqlite-writer") { [writers, listeners] in
      while let group = writers.take(atMost: Self.largestGroup) {
        lock.holding { Self.commit(group, on: writer, telling: listeners) }
      }
      // Closing the last connection checkpoints.
      lock.holding { writer.close() }
    }
  }

  func submit(_ transaction: Transaction) {
    if transaction.mode == .read {
      readers.submit(transaction)
    } else {
      writers.submit(transaction)
    }
  }

  var waitingCount: Int { readers.waitingCount + writers.waitingCount }

  /// Only this process is heard. Pages learn of what a command did when they next read.
  func listen(_ hear: @escaping @Sendable (Announcement) -> Void) { listeners.add(hear) }

  func keepCopy(named name: String) async throws {
    let copy = file.deletingLastPathComponent().appending(path: "\(name).sqlite")
    try await withCheckedThrowingContinuation { [file] caller in
      DispatchQueue.global().async {
        // A copy of this name can only be left over from an attempt that did not get to migrate.
        try? FileManager.default.removeItem(at: copy)
        caller.resume(
          with: Result {
            _ = try SQLiteConnection(path: file.path, readOnly: true).run(
              "VACUUM INTO \(copy.path)")
          })
      }
    }
  }

  func close() async {
    await readers.close()
    await writers.close()
  }

  /// Runs the writes that were waiting as one transaction, so that they share one sync to disk.
  /// Each has a savepoint of its own, and nobody hears back until the whole group is safe.
  private static func commit(
    _ group: [Transaction], on connection: SQLiteConnection, telling listeners: Listeners
  ) {
    var replies: [@Sendable () -> Void] = []
    do {
      try connection.run("BEGIN IMMEDIATE")
      for transaction in group {
        try connection.run("SAVEPOINT one")
        do {
          connection.messages = []
          let reply = try transaction.run(connection)
          replies.append { [messages = connection.messages] in
            listeners.tell(messages)
            reply()
          }
        } catch {
          // A full disk rolls back the whole transaction, released savepoints too.
          guard connection.isInTransaction else { throw error }
          try connection.run("ROLLBACK TO one")
          replies.append { transaction.fail(error) }
        }
        try connection.run("RELEASE one")
      }
      try connection.run("COMMIT")
    } catch {
      if connection.isInTransaction { _ = try? connection.run("ROLLBACK") }
      for transaction in group { transaction.fail(error) }
      return
    }
    for reply in replies { reply() }
  }
}

private final class Listeners: @unchecked Sendable {
  /// Guards `all`.
  private let lock = NSLock()
  private var all: [@Sendable (Announcement) -> Void] = []

  func add(_ hear: @escaping @Sendable (Announcement) -> Void) {
    lock.withLock { all.append(hear) }
  }

  func tell(_ messages: [String]) {
    for message in messages {
      for hear in lock.withLock({ all }) { hear(.message(message)) }
    }
  }
}
