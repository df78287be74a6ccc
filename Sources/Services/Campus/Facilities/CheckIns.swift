import KeepFitCore
import SQL

/// Members checking in and out. Each is in at most one facility.
package struct CheckIns: Sendable {
  let database: Database
  let clock: WallClock

  package func checkIn(to id: Facility.ID, as viewer: Viewer) async throws -> Facility {
    try await database.write { db in
      let now = clock.now
      try db.lock(viewer)
      try db.lockFacilities(
        where:
          "id = \(id) OR id IN (SELECT facility_id FROM check_ins WHERE user_id = \(viewer.id))"
      )
      try db.endCheckIns(of: [viewer.id])
      let row = try db.facilityRow(id, for: .member, as: viewer, at: now)
      guard viewer.campus == row.campusId else {
        throw Problem.forbidden("Only this campus’s own members check in.")
      }
      try row.requireOpen()
      if row.isDoorCounting {
        try db.publishChange(to: row.facility)
      } else {
        try db.recount(row, from: .checkIn, at: now) { $0 + 1 }
      }
      let expiry = now.adding(seconds: row.checkInMinutes.rawValue * 60)
      try db.run(
        """
        INSERT INTO check_ins (user_id, facility_id, created_at, expires_at, is_counted)
        VALUES (\(viewer.id), \(id), \(now), \(min(expiry, row.occupancy.closesAt ?? expiry)),
          \(!row.isDoorCounting))
        """)
      return try db.facilityRow(id, for: .member, as: viewer, at: now).facility
    }
  }

  package func checkOut(of id: Facility.ID, as viewer: Viewer) async throws -> Facility {
    try await database.write { db in
      let now = clock.now
      let row = try db.lockedFacilityRow(id, for: .member, as: viewer, at: now)
      let wasCounted = try db.first(
        """
        DELETE FROM check_ins WHERE user_id = \(viewer.id) AND facility_id = \(id)
        RETURNING is_counted
        """, as: Bool.self)
      if wasCounted == true, row.occupancy.state == .counted {
        try db.recount(row, from: .checkIn, at: now) { $0 - 1 }
      } else if wasCounted != nil {
        try db.publishChange(to: row.facility)
      }
      return try db.facilityRow(id, for: .member, as: viewer, at: now).facility
    }
  }

  /// Who is in, latest first.
  package func list(at id: Facility.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<Facility.CheckIn>
  {
    let earlier: SQL? = try Cursor(of: query).map {
      "AND (check_ins.created_at, user_id) < \($0.row)"
    }
    let checkIns = try await database.read { db in
      let row = try db.facilityRow(id, for: .staff, as: viewer, at: clock.now)
      return try db.all(
        """
        SELECT id, username, name, check_ins.created_at, expires_at
        FROM check_ins JOIN users ON id = user_id
        WHERE facility_id = \(id) AND check_ins.created_at >= \(row.openedAt)
          AND expires_at > \(clock.now) \(earlier)
        ORDER BY check_ins.created_at DESC, user_id DESC \(query.sqlLimit)
        """, as: (User.ID, Username, Title, Instant, Instant).self
      ).map { Facility.CheckIn(user: User(id: $0, username: $1, name: $2), since: $3, until: $4) }
    }
    return query.page(of: checkIns) { Cursor($0.since.milliseconds, $0.user.id) }
  }

  /// Checks someone else out. Those who are not staff cannot learn whether they were in.
  package func end(of member: User.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let campus = try db.first(
        "SELECT campus_id FROM check_ins JOIN facilities ON id = facility_id WHERE user_id = \(member)",
        as: Campus.ID.self)
      guard let campus, let role = viewer.role(in: campus), role >= .staff else {
        throw Problem.notFound("check-in")
      }
      try db.endCheckIns(of: [member])
      try db.audit("Checked out", about: member, in: campus, by: viewer, at: clock.now)
    }
  }
}
