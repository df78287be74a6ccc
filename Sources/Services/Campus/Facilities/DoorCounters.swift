import KeepFitCore
import SQL

/// Machines at the doors, which report with their facility's token.
package struct DoorCounters: Sendable {
  private static let reportsPerMinute = 120
  private static let wrongToken = Problem(
    status: 401, "Send this facility’s door token in the header `Authorization: Bearer`.")

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func replaceToken(of id: Facility.ID, as viewer: Viewer) async throws -> DoorToken {
    let token = Secret.random()
    try await setDigest(token.digest, of: id, saying: "Made a door token for", as: viewer)
    return DoorToken(token: token)
  }

  package func revokeToken(of id: Facility.ID, as viewer: Viewer) async throws {
    try await setDigest(nil, of: id, saying: "Revoked the door token of", as: viewer)
  }

  /// A report that was heard before, or that comes while the facility is closed, changes nothing.
  package func take(_ report: DoorReport, at id: Facility.ID, token: String?) async throws
    -> Occupancy
  {
    let own: SQL = "id = \(id) AND door_digest = \(Secret(trusted: token ?? "").digest)"
    // Whoever has no token never gets to keep the writer busy.
    guard try await database.read({ try $0.exists("SELECT 1 FROM facilities WHERE \(own)") }) else {
      throw Self.wrongToken
    }
    try report.validate()
    return try await database.write { db in
      try db.lockFacilities(where: own)
      let now = clock.now
      guard let row = try db.facilityRows(where: own, at: now).first else { throw Self.wrongToken }
      try limitRate(of: id, in: db, at: now)
      let added = try db.run(
        """
        INSERT INTO door_reports (facility_id, report_id, created_at)
        VALUES (\(id), \(report.reportId?.rawValue ?? Identifier<DoorReport>().rawValue), \(now))
        ON CONFLICT DO NOTHING
        """)
      guard added == 1, row.openedAt != nil else { return row.occupancy }
      try db.run("UPDATE facilities SET door_heard_at = \(now) WHERE id = \(id)")
      return try db.recount(row, from: .door, at: now, report.applied(to:))
    }
  }

  private func limitRate(of id: Facility.ID, in db: any Connection, at now: Instant) throws {
    guard policy.limitsRates else { return }
    let recent = try db.count(
      """
      SELECT COUNT(*) FROM door_reports
      WHERE created_at > \(now.adding(seconds: -60)) AND facility_id = \(id)
      """)
    guard recent < Self.reportsPerMinute else { throw Problem.tooMany("reports", retryAfter: 60) }
  }

  private func setDigest(
    _ digest: String?, of id: Facility.ID, saying action: String, as viewer: Viewer
  ) async throws {
    try await database.write { db in
      let facility = try db.lockedFacilityRow(id, for: .admin, as: viewer, at: clock.now).facility
      try db.run(
        "UPDATE facilities SET door_digest = \(digest), door_heard_at = NULL WHERE id = \(id)")
      try db.record("\(action) \(facility.name)", of: facility, by: viewer, at: clock.now)
    }
  }
}
