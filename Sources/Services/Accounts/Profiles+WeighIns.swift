import KeepFitCore
import SQL

extension Profiles {
  package func weighIns(_ query: PageQuery, as viewer: Viewer) async throws -> Page<WeighIn> {
    let older: SQL? = try Cursor(of: query).map { "AND date < \($0.id)" }
    let weighIns = try await database.read {
      try $0.weighIns(of: viewer, "\(older) ORDER BY date DESC \(query.sqlLimit)")
    }
    return query.page(of: weighIns) { Cursor(0, $0.date) }
  }

  package func weighIn(_ weight: Weight, on date: LocalDate, as viewer: Viewer) async throws
    -> WeighIn
  {
    guard clock.hasReached(date) else {
      throw Problem.invalid("date", "A weigh-in cannot be in the future.")
    }
    let weighIn = WeighIn(date: date, weight: weight)
    try await database.write { try $0.save(weighIn, of: viewer, field: "value", library: library) }
    return weighIn
  }

  package func deleteWeighIn(on date: LocalDate, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer)
      try db.run("DELETE FROM weigh_ins WHERE user_id = \(viewer.id) AND date = \(date)")
      try db.reweighLeadingSets(of: viewer, from: date, library: library)
    }
  }
}

extension Connection {
  func bodyWeights(of viewer: Viewer) throws -> BodyWeights {
    BodyWeights(try weighIns(of: viewer, "ORDER BY date"))
  }

  /// The weight on one date, as `BodyWeights` would give it.
  func bodyKg(of viewer: Viewer, on date: LocalDate) throws -> Double? {
    let weighIn =
      try weighIns(of: viewer, "AND date <= \(date) ORDER BY date DESC LIMIT 1").first
      ?? weighIns(of: viewer, "ORDER BY date LIMIT 1").first
    return weighIn?.weight.kilograms
  }

  /// Enough of them to know the weight on some dates.
  func bodyWeights(of viewer: Viewer, on dates: [LocalDate]) throws -> BodyWeights {
    guard let first = dates.min() else { return BodyWeights([]) }
    let lastBefore: SQL =
      "SELECT MAX(date) FROM weigh_ins WHERE user_id = \(viewer.id) AND date <= \(first)"
    return BodyWeights(
      try weighIns(of: viewer, "AND date >= COALESCE((\(lastBefore)), '') ORDER BY date"))
  }

  func weighIns(of viewer: Viewer, _ rest: SQL) throws -> [WeighIn] {
    try all(
      "SELECT date, weight, unit FROM weigh_ins WHERE user_id = \(viewer.id) \(rest)",
      as: (LocalDate, Double, WeightUnit).self
    ).map { WeighIn(date: $0, weight: Weight($1, $2)) }
  }

  func save(_ weighIn: WeighIn, of viewer: Viewer, field: String, library: Library) throws {
    guard weighIn.weight.isBodyWeight else {
      throw Problem.invalid(field, "Use a body weight from 10 to 700 kg (23 to 1,543 lb).")
    }
    try lock(viewer)
    try run(
      """
      INSERT INTO weigh_ins (user_id, date, weight, unit)
      VALUES (\(viewer.id), \(weighIn.date), \(weighIn.weight.value), \(weighIn.weight.unit))
      ON CONFLICT (user_id, date) DO UPDATE SET weight = excluded.weight, unit = excluded.unit,
        import_id = NULL
      """)
    try reweighLeadingSets(of: viewer, from: weighIn.date, library: library)
  }

  /// Adds a weigh-in unless its date has one or it makes no sense, and says whether it did.
  func add(_ weighIn: WeighIn, of viewer: Viewer, importedBy tag: Import.ID) throws -> Bool {
    guard weighIn.weight.isBodyWeight else { return false }
    return try run(
      """
      INSERT INTO weigh_ins (user_id, date, weight, unit, import_id)
      VALUES (\(viewer.id), \(weighIn.date), \(weighIn.weight.value), \(weighIn.weight.unit), \(tag))
      ON CONFLICT DO NOTHING
      """) == 1
  }
}

extension WallClock {
  /// Whether a date has begun anywhere. No time zone is more than a day ahead of UTC.
  func hasReached(_ date: LocalDate) -> Bool { date <= today(in: .utc).adding(days: 1) }
}
