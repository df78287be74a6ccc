import KeepFitCore
import SQL

/// Reading a campus's facilities, and its admins' changes to them.
package struct Facilities: Sendable {
  private static let mostInCampus = 50

  let database: Database
  let clock: WallClock

  package func list(of campus: Campus.ID, as viewer: Viewer) async throws -> [Facility] {
    try viewer.require(.member, in: campus)
    return try await database.read { db in
      _ = try db.campus(campus)
      return try db.facilityRows(where: "campus_id = \(campus)", seenBy: viewer, at: clock.now)
        .map(\.facility)
    }
  }

  package func facility(_ id: Facility.ID, for role: Campus.Role = .member, as viewer: Viewer)
    async throws -> Facility
  {
    try await database.read { try $0.facilityRow(id, for: role, as: viewer, at: clock.now) }
      .facility
  }

  /// A campus that has put nothing on its board cannot be told from one that does not exist.
  package func board(of campus: Campus.ID) async throws -> Facility.Board {
    try await database.read { db in
      let rows = try db.facilityRows(
        where: "campus_id = \(campus) AND is_on_board = 1", at: clock.now)
      guard !rows.isEmpty else { throw Problem.notFound("board") }
      return Facility.Board(of: try db.campus(campus), showing: rows.map(\.facility))
    }
  }

  package func create(_ draft: Facility.Draft, in campus: Campus.ID, as viewer: Viewer) async throws
    -> Facility
  {
    try viewer.require(.admin, in: campus)
    try draft.validate()
    return try await database.write { db in
      let (id, now, zone) = (Facility.ID(), clock.now, try db.lockedCampus(campus).timeZone)
      let others = try db.count("SELECT COUNT(*) FROM facilities WHERE campus_id = \(campus)")
      guard others < Self.mostInCampus else {
        throw Problem.conflict("A campus can have at most \(Self.mostInCampus) facilities.")
      }
      let facility = Facility(draft, id: id, campusId: campus, timeZone: zone)
      try db.run(
        "INSERT INTO facilities (id, campus_id, name) VALUES (\(id), \(campus), \(draft.name))")
      try db.store(facility)
      try db.record("Added the facility \(draft.name)", of: facility, by: viewer, at: now)
      return try db.facilityRow(id, for: .admin, as: viewer, at: now).facility
    }
  }

  package func replace(_ id: Facility.ID, with draft: Facility.Draft, as viewer: Viewer)
    async throws -> Facility
  {
    try await database.write { db in
      let now = clock.now
      let old = try db.lockedFacilityRow(id, for: .admin, as: viewer, at: now).facility
      try draft.validate()
      let facility = Facility(draft, id: id, campusId: old.campusId, timeZone: old.timeZone)
      try db.store(facility)
      let board = facility.isOnBoard ? ", and put it on" : ", and took it off"
      let exposure = facility.isOnBoard == old.isOnBoard ? "" : "\(board) the public board"
      try db.record("Edited the facility \(draft.name)\(exposure)", of: old, by: viewer, at: now)
      return try db.facilityRow(id, for: .admin, as: viewer, at: now).facility
    }
  }

  package func delete(_ id: Facility.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let facility = try db.lockedFacilityRow(id, for: .admin, as: viewer, at: clock.now).facility
      try db.run("DELETE FROM facilities WHERE id = \(id)")
      try db.record(
        "Deleted the facility \(facility.name)", of: facility, by: viewer, at: clock.now)
    }
  }
}

extension Connection {
  /// Tells the audit log and the campus's open pages of a change to a facility.
  func record(_ action: String, of facility: Facility, by viewer: Viewer, at now: Instant) throws {
    try audit(action, in: facility.campusId, by: viewer, at: now)
    try publishChange(to: facility)
  }

  func publishChange(to facility: Facility) throws {
    try publish(Event(.facilities, id: facility.id), to: .campus(facility.campusId))
  }

  fileprivate func store(_ facility: Facility) throws {
    try run(
      """
      UPDATE facilities SET name = \(facility.name), address = \(facility.address),
        postal_code = \(facility.postalCode), latitude = \(facility.latitude),
        longitude = \(facility.longitude), google_place_id = \(facility.googlePlaceId),
        capacity = \(facility.capacity), equipment = \(facility.equipment),
        hours = \(try Encoded(facility.hours)), check_in_minutes = \(facility.checkInMinutes),
        is_gym = \(facility.isGym), is_on_board = \(facility.isOnBoard)
      WHERE id = \(facility.id)
      """)
  }
}
