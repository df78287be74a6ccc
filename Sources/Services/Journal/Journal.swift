import KeepFitCore
import SQL

/// A member's meals and notes, day by day. A mentor may be shown the meals: see `Mentees`.
package struct Journal: Sendable {
  private static let workoutsShown = 100
  private static let mealsSearched = 240
  private static let recentOfEachKind = 5

  let database: Database
  let clock: WallClock

  package func page(_ date: LocalDate, as viewer: Viewer) async throws -> JournalPage {
    try await database.read { db in
      let query = Workout.Query(from: date, to: date, limit: Bounded(clamping: Self.workoutsShown))
      return JournalPage(
        try db.journalDays(of: viewer, "AND date = \(date)").first ?? JournalDay(date: date),
        workouts: try db.workouts(query, of: viewer).workouts.reversed().map { try $0.decoded() })
    }
  }

  package func days(_ query: JournalDay.Query, as viewer: Viewer) async throws -> Page<JournalDay> {
    let older: SQL? = try Cursor(of: query).map { "AND date < \($0.id)" }
    let wanted: SQL = "user_id = \(viewer.id) \(SQL.dates(from: query.from, to: query.to)) \(older)"
    return try await database.read { db in
      let found = try db.all(
        """
        SELECT date FROM meals WHERE \(wanted) UNION SELECT date FROM journal_notes WHERE \(wanted)
        ORDER BY date DESC \(query.sqlLimit)
        """, as: LocalDate.self)
      let (dates, next) = query.cut(found) { Cursor(0, $0) }
      guard !dates.isEmpty else { return Page(items: []) }
      let days = try db.journalDays(of: viewer, .dates(from: dates.last, to: dates.first))
      return Page(items: days.reversed(), next: next)
    }
  }

  /// The latest different meals of each kind, newest first. A meal planned ahead is not yet one.
  package func recentMeals(as viewer: Viewer) async throws -> Page<Meal> {
    let latest = try await database.read { db in
      let today = clock.today(in: try db.settings(of: viewer).timeZone)
      return try db.meals(
        of: viewer, "AND date <= \(today) ORDER BY date DESC, kind LIMIT \(Self.mealsSearched)")
    }
    var seen: [Meal.Kind: Set<String>] = [:]
    let different = latest.map(\.meal).filter { meal in
      seen[meal.kind, default: []].count < Self.recentOfEachKind
        && seen[meal.kind, default: []].insert(meal.text.rawValue.lowercased()).inserted
    }
    return Page(items: different)
  }

  package func save(_ meal: Meal, on date: LocalDate, as viewer: Viewer) async throws -> Meal {
    _ = try await database.write { db in
      try db.insert(
        meal, on: date, of: viewer, tag: nil,
        onConflict: """
          DO UPDATE SET text = excluded.text, calories = excluded.calories,
            protein = excluded.protein, import_id = NULL
          """)
    }
    return meal
  }

  package func clear(_ kind: Meal.Kind, on date: LocalDate, as viewer: Viewer) async throws {
    _ = try await database.write {
      try $0.run(
        "DELETE FROM meals WHERE user_id = \(viewer.id) AND date = \(date) AND kind = \(kind)")
    }
  }

  package func save(notes: Note, on date: LocalDate, as viewer: Viewer) async throws {
    guard !notes.rawValue.isEmpty else { return try await clearNotes(on: date, as: viewer) }
    _ = try await database.write { db in
      try db.insert(
        notes: notes, on: date, of: viewer, tag: nil,
        onConflict: "DO UPDATE SET text = excluded.text, import_id = NULL")
    }
  }

  package func clearNotes(on date: LocalDate, as viewer: Viewer) async throws {
    _ = try await database.write {
      try $0.run("DELETE FROM journal_notes WHERE user_id = \(viewer.id) AND date = \(date)")
    }
  }
}
