import Foundation
import KeepFitCore
import SQL

/// Bringing a member's history in from a file.
package struct Imports: Sendable {
  /// Files are read one at a time and off the cooperative pool, as a large one takes seconds.
  private static let reading = DispatchQueue(label: "imports")

  let database: Database
  let clock: WallClock
  let library: Library

  /// Reads a whole file and then, unless it is a preview, writes what is new in it.
  package func run(_ file: Data, options: Import.Options, as viewer: Viewer) async throws -> Import
  {
    guard file.count <= TransferEndpoints.largestFile else {
      throw Problem(
        status: 413, "A file can hold \(TransferEndpoints.largestFile / 1_000_000) MB at most.")
    }
    let holdings = try await database.read { try Holdings(of: viewer, in: $0) }
    let delivery = try await read(file, options: options, for: holdings, as: viewer)
    guard holdings.exercises.count + delivery.newExercises.count <= Exercises.mostOwn else {
      throw Problem.conflict("This would give you over \(Exercises.mostOwn) exercises of your own.")
    }
    guard options.preview != true else { return delivery.report }
    return try await write(delivery, given: holdings, as: viewer)
  }

  package func list(_ query: PageQuery, as viewer: Viewer) async throws -> Page<Import> {
    let older: SQL? = try Cursor(of: query).map { "AND (created_at, id) < \($0.row)" }
    let reports = try await database.read {
      try $0.imports(of: viewer, "\(older) ORDER BY created_at DESC, id DESC \(query.sqlLimit)") {
        report in
        (report.exercises, report.problems) = ([], [])
      }
    }
    return query.page(of: reports) { Cursor($0.createdAt.milliseconds, $0.id) }
  }

  package func report(_ id: Import.ID, as viewer: Viewer) async throws -> Import {
    let report = try await database.read { try $0.imports(of: viewer, "AND id = \(id)").first }
    guard let report else { throw Problem.notFound("import") }
    return report
  }

  package func correct(_ correction: Import.Correction, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer)
      let key = ExerciseMatcher.key(for: correction.name)
      try db.run("DELETE FROM exercise_matches WHERE user_id = \(viewer.id) AND name_key = \(key)")
      try db.add(correction, of: viewer, importedBy: nil, library: library)
    }
  }

  private func read(
    _ file: Data, options: Import.Options, for holdings: Holdings, as viewer: Viewer
  )
    async throws -> Delivery
  {
    guard Archive.isArchive(file) else {
      return try await inTurn {
        let log = try ForeignLog(
          reading: file, options: .init(unit: options.unit, dateOrder: options.dateOrder))
        return try Delivery(log, for: holdings, library: library, clock: clock)
      }
    }
    let archive = try await inTurn { try Archive(reading: file) }
    let taken = try await database.read { try archive.idsOfOthers(than: viewer, in: $0) }
    return try await inTurn {
      let own =
        try taken.isEmpty
        ? archive : Archive(reading: Archive.renaming(taken, in: file, for: holdings))
      return try Delivery(own, for: holdings, library: library, clock: clock)
    }
  }

  private func inTurn<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws
    -> Value
  {
    try await withCheckedThrowingContinuation { caller in
      Self.reading.async { caller.resume(with: Result(catching: work)) }
    }
  }
}

extension Connection {
  /// Keeps a correction, unless the name has one already.
  func add(
    _ correction: Import.Correction, of viewer: Viewer, importedBy tag: Import.ID?, library: Library
  ) throws {
    if let id = correction.exerciseId, try exercises([id], of: viewer, library: library).isEmpty {
      throw Problem.invalid("exerciseId", "There is no such exercise.")
    }
    guard
      try count("SELECT COUNT(*) FROM exercise_matches WHERE user_id = \(viewer.id)")
        < Exercises.mostOwn
    else {
      throw Problem.conflict("You can correct \(Exercises.mostOwn) names.")
    }
    try run(
      """
      INSERT INTO exercise_matches (user_id, name_key, name, exercise_id, import_id)
      VALUES (\(viewer.id), \(ExerciseMatcher.key(for: correction.name)), \(correction.name),
        \(correction.exerciseId), \(tag))
      ON CONFLICT DO NOTHING
      """)
  }

  fileprivate func imports(
    of viewer: Viewer, _ rest: SQL, trimming trim: (inout Import) -> Void = { _ in }
  )
    throws -> [Import]
  {
    try all(
      "SELECT state, written, document FROM imports WHERE user_id = \(viewer.id) \(rest)",
      as: (Import.State, Int, Encoded<Import>).self
    ).map { state, written, document in
      var report = try document.decoded()
      (report.state, report.written) = (state, written)
      trim(&report)
      return report
    }
  }
}

extension Import.State: SQLConvertible {}
