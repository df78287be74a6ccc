import Foundation

/// SQLite or PostgreSQL. Transactions run on the database's own threads, so their blocking calls
/// never hold up Swift's cooperative pool.
package final class Database: Sendable {
  /// The name of SQLite's file in its folder.
  package static let sqliteName = SQLiteEngine.fileName
  private static let mostAttempts = 5

  private let engine: any Engine
  private let readers: SQLiteReaders?
  /// Readers wait while this many results lie uncollected, or a flood would pile them up in memory.
  private let uncollected = DispatchSemaphore(value: 64)

  /// Whether other nodes may be serving from it too.
  package var isShared: Bool { engine is PostgresEngine }

  /// A task that prefers this reads without changing threads. PostgreSQL has none.
  package var readExecutor: (any TaskExecutor)? { readers }

  /// Opens the SQLite file in a folder, making it if needed.
  package init(sqliteIn folder: URL) throws {
    let sqlite = try SQLiteEngine(folder: folder)
    (engine, readers) = (sqlite, sqlite.readers)
  }

  /// Connects to PostgreSQL.
  package init(postgres url: String, connections: Int = 8) throws {
    engine = try PostgresEngine(url: url, connections: connections)
    readers = nil
  }

  /// Reads from one consistent snapshot.
  package func read<Value: Sendable>(
    _ body: @escaping @Sendable (any Connection) throws -> Value
  ) async throws -> Value {
    if let connection = readers?.current { return try connection.inSnapshot(body) }
    let value: Value = try await withCheckedThrowingContinuation {
      engine.submit(Transaction(.read, body, resuming: $0, after: uncollected))
    }
    uncollected.signal()
    return value
  }

  /// Writes all or nothing, and returns once that is on disk. The body runs again if PostgreSQL has
  /// rolled it back to let another transaction through, so it must change nothing but the database.
  package func write<Value: Sendable>(
    _ body: @escaping @Sendable (any Connection) throws -> Value
  ) async throws -> Value {
    var attempts = 0
    while true {
      attempts += 1
      do {
        return try await withCheckedThrowingContinuation {
          engine.submit(Transaction(.write, body, resuming: $0))
        }
      } catch let error as DatabaseError where error.kind == .collision {
        guard attempts < Self.mostAttempts else { throw error }
      }
    }
  }

  /// How many transactions are waiting for a connection.
  package var waitingCount: Int { engine.waitingCount }

  /// A measure of the work that reads have done, which no load on the machine changes. PostgreSQL
  /// gives none.
  package var stepsOfReading: Int { readers?.steps ?? 0 }

  /// Hears what transactions announce. `hear` must not block.
  package func listen(_ hear: @escaping @Sendable (Announcement) -> Void) throws {
    try engine.listen(hear)
  }

  /// Finishes what was submitted, and closes the connections.
  package func close() async { await engine.close() }

  /// Does some work, and then closes the database whatever came of it.
  package func closing<Value>(after work: (Database) async throws -> Value) async throws -> Value {
    let result: Result<Value, any Error>
    do { result = .success(try await work(self)) } catch { result = .failure(error) }
    await close()
    return try result.get()
  }

  func keepCopy(named name: String) async throws { try await engine.keepCopy(named: name) }
}

/// What a listener hears.
package enum Announcement: Equatable, Sendable {
  case message(String)
  /// Some messages may have been missed.
  case gap
}

/// What differs between the two databases.
protocol Engine: Sendable {
  var waitingCount: Int { get }

  func submit(_ transaction: Transaction)
  func listen(_ hear: @escaping @Sendable (Announcement) -> Void) throws

  /// Copies the database aside, if it is one that KeepFit looks after itself.
  func keepCopy(named name: String) async throws

  func close() async
}

/// A piece of work with a caller waiting for it.
struct Transaction: Sendable {
  enum Mode {
    case read, write
  }

  let mode: Mode
  /// Does the work, and returns the reply to send once the work is committed.
  let run: @Sendable (any Connection) throws -> @Sendable () -> Void
  let fail: @Sendable (any Error) -> Void

  init<Value: Sendable>(
    _ mode: Mode, _ body: @escaping @Sendable (any Connection) throws -> Value,
    resuming caller: CheckedContinuation<Value, any Error>, after room: DispatchSemaphore? = nil
  ) {
    self.mode = mode
    run = { connection in
      let value = try body(connection)
      return {
        room?.wait()
        caller.resume(returning: value)
      }
    }
    fail = { caller.resume(throwing: $0) }
  }

  /// Does the work as a transaction of its own, on a connection where one has begun.
  func complete(on connection: any Connection) {
    do {
      let reply = try run(connection)
      try connection.run("COMMIT")
      reply()
    } catch {
      _ = try? connection.run("ROLLBACK")
      fail(error)
    }
  }
}

/// A failure of the database. It never carries bound values, which may be someone's health data.
package struct DatabaseError: Error, CustomStringConvertible {
  package enum Kind: Sendable {
    case diskFull
    case duplicate
    /// Rolled back for a deadlock, or because it could not be serialised.
    case collision
    /// Out of reach, closed or overloaded: trying later may work.
    case unavailable
    case other
  }

  package let kind: Kind
  package let description: String

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }
}
