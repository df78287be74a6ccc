import KeepFitCore
import SQL

/// The front desk's counter.
package struct HeadCounts: Sendable {
  let database: Database
  let clock: WallClock

  package func step(_ id: Facility.ID, by step: Occupancy.Step, as viewer: Viewer) async throws
    -> Occupancy
  {
    try await database.write { db in
      let now = clock.now
      let row = try db.lockedFacilityRow(id, for: .staff, as: viewer, at: now)
      try row.requireOpen()
      return try db.recount(row, from: .desk, at: now) { $0 + step.change.rawValue }
    }
  }

  package func correct(_ id: Facility.ID, to correction: Occupancy.Correction, as viewer: Viewer)
    async throws -> Occupancy
  {
    try await database.write { db in
      let (now, count) = (clock.now, correction.count.rawValue)
      let row = try db.lockedFacilityRow(id, for: .staff, as: viewer, at: now)
      try row.requireOpen()
      try db.audit(
        "Set the count of \(row.name) to \(count)", in: row.campusId, by: viewer, at: now)
      return try db.recount(row, from: .correction, at: now) { _ in count }
    }
  }
}

extension Connection {
  /// Changes the running count of a facility that is open and locked. Every source comes this way.
  @discardableResult
  func recount(
    _ row: FacilityRow, from source: Occupancy.Source, at now: Instant, _ change: (Int) -> Int
  ) throws -> Occupancy {
    let before = try row.occupancy.count ?? startAfresh(row, at: now)
    let count = Bounded<Limits.HeadCount>(clamping: change(before)).rawValue
    try run(
      """
      UPDATE facilities SET head_count = \(count), counted_at = \(now), count_source = \(source)
      WHERE id = \(row.id)
      """)
    // A door sees people leave for itself. And if fewer are inside than have checked in, the
    // earliest have gone already. Neither kind may be taken off the count a second time.
    let counted: SQL = "facility_id = \(row.id) AND is_counted = 1"
    try run(
      """
      UPDATE check_ins SET is_counted = 0 WHERE \(counted) AND user_id NOT IN (
        SELECT user_id FROM check_ins WHERE \(counted)
        ORDER BY created_at DESC LIMIT \(source == .door ? 0 : count))
      """)
    var facility = row.facility
    facility.take(count, from: source, at: now)
    try publishChange(to: facility)
    return facility.occupancy
  }

  /// With no count to build on, the only people known to be inside are those who are checked in.
  private func startAfresh(_ row: FacilityRow, at now: Instant) throws -> Int {
    try run(
      """
      DELETE FROM check_ins
      WHERE facility_id = \(row.id) AND (expires_at <= \(now) OR created_at < \(row.openedAt))
      """)
    return try run("UPDATE check_ins SET is_counted = 1 WHERE facility_id = \(row.id)")
  }
}
