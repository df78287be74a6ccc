import KeepFitCore
import SQL

/// A member's plans for sessions.
package struct Routines: Sendable {
  static let mostOwn = 1_000

  let database: Database
  let clock: WallClock
  let library: Library

  package func own(_ query: PageQuery, as viewer: Viewer) async throws -> Encoded<Page<Routine>> {
    let later: SQL? = try Cursor(of: query).map { "AND (position, id) > \($0.row)" }
    let rows = try await database.read { db in
      try db.all(
        """
        SELECT position, id, document FROM routines
        WHERE user_id = \(viewer.id) AND deleted_at IS NULL \(later)
        ORDER BY position, id \(query.sqlLimit)
        """, as: (Int, String, Encoded<Routine>).self)
    }
    let (page, next) = query.cut(rows) { Cursor($0.0, $0.1) }
    return try Encoded(items: page.map(\.2), next: next)
  }

  package func routine(_ id: Routine.ID, as viewer: Viewer) async throws -> Encoded<Routine> {
    if let starter = library.starter(id) { return try Encoded(starter) }
    return try await database.read { try $0.visible(id, to: viewer) }
  }

  package func save(_ draft: Routine.Draft, id: Routine.ID, as viewer: Viewer) async throws
    -> Saved<Routine>
  {
    try draft.validate()
    guard library.starter(id) == nil else {
      throw Problem.forbidden("A starter routine cannot be changed. Save a copy under a new id.")
    }
    return try await database.write { try $0.save(draft, id: id, of: viewer, library: library) }
  }

  package func delete(_ id: Routine.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let _: Routine? = try db.bury(id, of: viewer, at: clock.now)
      try db.withdraw(Listing.Key(.routine, id), of: viewer.id)
    }
  }

  package func restore(_ id: Routine.ID, as viewer: Viewer) async throws -> Routine {
    try await database.write { db in
      let routine: Routine = try db.revive(id, of: viewer, at: clock.now)
      try db.requireRoom(for: id, of: viewer)
      try db.list(routine, of: viewer, isQuiet: true, library: library)
      return routine
    }
  }

  /// Ids that are not the viewer's are passed over: a device may name a routine deleted elsewhere.
  package func reorder(_ order: Routine.Order, as viewer: Viewer) async throws {
    try order.ids.require(atMost: Self.mostOwn, in: "ids")
    try await database.write { db in
      try db.lock(viewer)
      try db.run(
        "UPDATE routines SET position = position + \(order.ids.count) WHERE user_id = \(viewer.id)")
      for (position, id) in order.ids.enumerated() {
        try db.run(
          "UPDATE routines SET position = \(position) WHERE id = \(id) AND user_id = \(viewer.id)")
      }
    }
  }
}
