import CSQLite
import Foundation
import Synchronization

/// One SQLite connection, with its prepared statements. Only one thread uses it at a time.
final class SQLiteConnection: Connection, @unchecked Sendable {
  private static let mostStatements = 600
  /// `SQLITE_CONSTRAINT_UNIQUE`, which Swift does not import.
  private static let uniqueViolation = SQLITE_CONSTRAINT | 8 << 8
  /// Every commit empties the readers' caches, so each keeps a pool of pages to fill again.
  private static let setUp: Int32 = keepfit_configure(400)

  private var handle: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]
  /// What the open transaction has announced.
  var messages: [String] = []
  /// How many instructions SQLite has run on it. Any thread may read this.
  let steps = Atomic(0)

  /// The path may be a `file:` URI.
  init(path: String, readOnly: Bool) throws {
    _ = Self.setUp
    let access = readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
    try check(sqlite3_open_v2(path, &handle, access | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nil))
    sqlite3_busy_timeout(handle, 10_000)
    try run("PRAGMA temp_store = MEMORY")
    // 8 MB: a feed reads more than the default 2, and a large transaction need not spill early.
    try run("PRAGMA cache_size = -8000")
  }

  deinit { close() }

  var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

  func close() {
    forgetStatements()
    sqlite3_close_v2(handle)
    handle = nil
  }

  func execute(_ sql: SQL, eachRow: ([SQLValue]) throws -> Void) throws -> Int {
    let (text, parameters) = sql.rendered(for: .sqlite)
    let statement = try prepared(text)
    defer {
      steps.wrappingAdd(
        Int(sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 1)), ordering: .relaxed)
      sqlite3_reset(statement)
      sqlite3_clear_bindings(statement)
    }
    for (index, value) in zip(Int32(1)..., parameters) {
      try check(bind(value, at: index, to: statement))
    }
    var row: [SQLValue] = []
    row.reserveCapacity(Int(sqlite3_column_count(statement)))
    while true {
      switch sqlite3_step(statement) {
      case SQLITE_ROW:
        row.removeAll(keepingCapacity: true)
        for index in 0..<sqlite3_column_count(statement) {
          row.append(column(index, of: statement))
        }
        try eachRow(row)
      case SQLITE_DONE: return Int(sqlite3_changes(handle))
      case let code: throw failure(code)
      }
    }
  }

  func announce(_ message: String) { messages.append(message) }

  private func prepared(_ text: String) throws -> OpaquePointer {
    if let statement = statements[text] { return statement }
    // Lists of every length each make a statement of their own.
    if statements.count >= Self.mostStatements { forgetStatements() }
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
    guard let statement else { throw DatabaseError(.other, "the statement is empty") }
    statements[text] = statement
    return statement
  }

  private func forgetStatements() {
    for statement in statements.values { sqlite3_finalize(statement) }
    statements = [:]
  }

  private func bind(_ value: SQLValue, at index: Int32, to statement: OpaquePointer) -> Int32 {
    switch value {
    case .null: sqlite3_bind_null(statement, index)
    case .integer(let number): sqlite3_bind_int64(statement, index, Int64(number))
    case .real(let number): sqlite3_bind_double(statement, index, number)
    case .text(let text):
      keepfit_bind_text(statement, index, text, Int32(clamping: text.utf8.count))
    }
  }

  private func column(_ index: Int32, of statement: OpaquePointer) -> SQLValue {
    switch sqlite3_column_type(statement, index) {
    case SQLITE_NULL: return .null
    case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(statement, index)))
    case SQLITE_FLOAT: return .real(sqlite3_column_double(statement, index))
    default:
      let start = sqlite3_column_text(statement, index)
      let bytes = UnsafeBufferPointer(
        start: start, count: Int(sqlite3_column_bytes(statement, index)))
      return .text(String(decoding: bytes, as: UTF8.self))
    }
  }

  private func check(_ code: Int32) throws {
    guard code == SQLITE_OK else { throw failure(code) }
  }

  private func failure(_ code: Int32) -> DatabaseError {
    // Only some of the writes that find no room are reported as such.
    if [SQLITE_IOERR, SQLITE_CANTOPEN].contains(code),
      [ENOSPC, EDQUOT].contains(sqlite3_system_errno(handle))
    {
      return DatabaseError(.diskFull, String(cString: sqlite3_errstr(SQLITE_FULL)))
    }
    let kind: DatabaseError.Kind =
      switch code {
      case SQLITE_FULL: .diskFull
      case SQLITE_CONSTRAINT where sqlite3_extended_errcode(handle) == Self.uniqueViolation:
        .duplicate
      case SQLITE_BUSY, SQLITE_IOERR: .unavailable
      default: .other
      }
    return DatabaseError(kind, String(cString: sqlite3_errmsg(handle)))
  }
}
