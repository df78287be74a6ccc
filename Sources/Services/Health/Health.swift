import KeepFitCore
import SQL

/// A member's weight trend, BMI, body fat and girths. A mentor may be shown them: see `Mentees`.
package struct Health: Sendable {
  let database: Database
  let clock: WallClock

  package func summary(as viewer: Viewer) async throws -> HealthSummary {
    try await database.read { db in
      HealthSummary(
        weighIn: try db.weighIns(of: viewer, "ORDER BY date DESC LIMIT 1").first,
        height: try db.profile(of: viewer).height, measurements: try db.standings(of: viewer))
    }
  }

  package func weightTrend(_ period: WeightTrend.Query, as viewer: Viewer) async throws
    -> WeightTrend
  {
    WeightTrend(try await database.read { try $0.bodyWeights(of: viewer) }, in: period)
  }

  package func measurements(_ query: BodyMeasurement.Query, as viewer: Viewer) async throws
    -> Page<BodyMeasurement>
  {
    let older: SQL? = try Cursor(of: query).map { "AND date < \($0.id)" }
    let rows = try await database.read {
      try $0.measurements(
        of: viewer, "AND kind = \(query.kind) \(older) ORDER BY date DESC \(query.sqlLimit)")
    }
    return query.page(of: rows) { Cursor(0, $0.date) }
  }

  /// The measurements of one kind from a date on, oldest first.
  package func series(of kind: BodyMeasurement.Kind, from first: LocalDate?, as viewer: Viewer)
    async throws -> [BodyMeasurement]
  {
    try await database.read {
      try $0.measurements(
        of: viewer, "AND kind = \(kind) \(SQL.dates(from: first, to: nil)) ORDER BY date")
    }
  }

  package func measure(_ draft: BodyMeasurement.Draft, on date: LocalDate, as viewer: Viewer)
    async throws -> BodyMeasurement
  {
    guard clock.hasReached(date) else {
      throw Problem.invalid("date", "A measurement cannot be in the future.")
    }
    let measurement = BodyMeasurement(
      date: date, kind: draft.kind, value: draft.value, unit: draft.unit)
    try measurement.validate()
    try await database.write { try $0.save(measurement, of: viewer) }
    return measurement
  }

  package func delete(_ kind: BodyMeasurement.Kind, on date: LocalDate, as viewer: Viewer)
    async throws
  {
    _ = try await database.write { db in
      try db.run(
        """
        DELETE FROM measurements
        WHERE user_id = \(viewer.id) AND kind = \(kind) AND date = \(date)
        """)
    }
  }
}
