import KeepFitCore
import SQL

/// The days and hours at which admins shut a facility.
package struct FacilityClosures: Sendable {
  private static let mostAhead = 50

  let database: Database
  let clock: WallClock

  package func add(_ draft: Facility.Closure.Draft, to id: Facility.ID, as viewer: Viewer)
    async throws -> Facility.Closure
  {
    try await database.write { db in
      let facility = try db.lockedFacilityRow(id, for: .admin, as: viewer, at: clock.now).facility
      guard facility.closures.count < Self.mostAhead else {
        throw Problem.conflict("A facility can have at most \(Self.mostAhead) closures ahead.")
      }
      let closure = Facility.Closure(draft, id: Facility.Closure.ID())
      try insert(closure, of: facility, in: db)
      try db.record("Added \(closure.named(at: facility))", of: facility, by: viewer, at: clock.now)
      return closure
    }
  }

  package func replace(
    _ id: Facility.Closure.ID, with draft: Facility.Closure.Draft, as viewer: Viewer
  ) async throws -> Facility.Closure {
    try await database.write { db in
      let (facility, _) = try remove(id, as: viewer, in: db)
      let closure = Facility.Closure(draft, id: id)
      try insert(closure, of: facility, in: db)
      try db.record(
        "Edited \(closure.named(at: facility))", of: facility, by: viewer, at: clock.now)
      return closure
    }
  }

  package func delete(_ id: Facility.Closure.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let (facility, closure) = try remove(id, as: viewer, in: db)
      try db.record(
        "Deleted \(closure.named(at: facility))", of: facility, by: viewer, at: clock.now)
    }
  }

  private func insert(_ closure: Facility.Closure, of facility: Facility, in db: any Connection)
    throws
  {
    try closure.validate(today: clock.today(in: facility.timeZone))
    try db.run(
      """
      INSERT INTO facility_closures (id, facility_id, first_day, last_day, start_time, end_time, reason)
      VALUES (\(closure.id), \(facility.id), \(closure.firstDay), \(closure.lastDay),
        \(closure.startTime), \(closure.endTime), \(closure.reason))
      """)
  }

  private func remove(_ id: Facility.Closure.ID, as viewer: Viewer, in db: any Connection) throws
    -> (Facility, Facility.Closure)
  {
    let owner: SQL = "id IN (SELECT facility_id FROM facility_closures WHERE id = \(id))"
    try db.lockFacilities(where: owner)
    guard let facility = try db.facilityRows(where: owner, at: clock.now).first?.facility,
      let closure = facility.closures.first(where: { $0.id == id })
    else { throw Problem.notFound("closure") }
    try viewer.require(.admin, in: facility.campusId, for: "closure")
    try db.run("DELETE FROM facility_closures WHERE id = \(id)")
    return (facility, closure)
  }
}

extension Facility.Closure {
  fileprivate func named(at facility: Facility) -> String {
    let days = firstDay == lastDay ? "on \(firstDay)" : "from \(firstDay) to \(lastDay)"
    return "the closure of \(facility.name) \(days)"
  }
}

extension Connection {
  func facilityClosures(ofFacilitiesWhere condition: SQL) throws -> [Facility.ID: [Facility
    .Closure]]
  {
    try all(
      """
      SELECT facility_id, id, first_day, last_day, start_time, end_time, reason
      FROM facility_closures WHERE facility_id IN (SELECT id FROM facilities WHERE \(condition))
      ORDER BY first_day, COALESCE(start_time, ''), id
      """,
      as: (Facility.ID, Facility.Closure.ID, LocalDate, LocalDate, TimeOfDay?, TimeOfDay?, Line)
        .self
    ).reduce(into: [:]) { closures, row in
      var draft = Facility.Closure.Draft(firstDay: row.2, lastDay: row.3, reason: row.6)
      (draft.startTime, draft.endTime) = (row.4, row.5)
      closures[row.0, default: []].append(Facility.Closure(draft, id: row.1))
    }
  }
}
