import KeepFitCore
import SQL

extension Meal.Kind: SQLConvertible {}

extension Connection {
  /// The days that meet a condition on `date` and have meals or notes, oldest first.
  func journalDays(of viewer: Viewer, _ condition: SQL = "") throws -> [JournalDay] {
    let eaten = Dictionary(grouping: try meals(of: viewer, condition), by: \.date)
    let written = try all(
      "SELECT date, text FROM journal_notes WHERE user_id = \(viewer.id) \(condition)",
      as: (LocalDate, Note).self)
    let notes = Dictionary(written) { first, _ in first }
    return Set(eaten.keys).union(notes.keys).sorted().map { date in
      let meals = Meal.Kind.allCases.compactMap { kind in
        eaten[date]?.first { $0.meal.kind == kind }?.meal
      }
      return JournalDay(date: date, meals: meals, notes: notes[date])
    }
  }

  /// Adds the meals and notes that the day does not have yet, and says whether there were any.
  func add(_ day: JournalDay, of viewer: Viewer, importedBy tag: Import.ID) throws -> Bool {
    try day.validate()
    var added = 0
    for meal in day.meals {
      added += try insert(meal, on: day.date, of: viewer, tag: tag, onConflict: "DO NOTHING")
    }
    if let notes = day.notes, !notes.rawValue.isEmpty {
      added += try insert(
        notes: notes, on: day.date, of: viewer, tag: tag, onConflict: "DO NOTHING")
    }
    return added > 0
  }

  func meals(of viewer: Viewer, _ rest: SQL) throws -> [(date: LocalDate, meal: Meal)] {
    try all(
      "SELECT date, kind, text, calories, protein FROM meals WHERE user_id = \(viewer.id) \(rest)",
      as: (
        LocalDate, Meal.Kind, BoundedText<Limits.MealText>, Bounded<Limits.MealCalories>?,
        Bounded<Limits.MealProtein>?
      ).self
    ).map { ($0, Meal($1, Meal.Draft($2, calories: $3, protein: $4))) }
  }

  func insert(
    _ meal: Meal, on date: LocalDate, of viewer: Viewer, tag: Import.ID?, onConflict: SQL
  ) throws -> Int {
    try run(
      """
      INSERT INTO meals (user_id, date, kind, text, calories, protein, import_id)
      VALUES (\(viewer.id), \(date), \(meal.kind), \(meal.text), \(meal.calories), \(meal.protein),
        \(tag))
      ON CONFLICT (user_id, date, kind) \(onConflict)
      """)
  }

  func insert(
    notes: Note, on date: LocalDate, of viewer: Viewer, tag: Import.ID?, onConflict: SQL
  ) throws -> Int {
    try run(
      """
      INSERT INTO journal_notes (user_id, date, text, import_id)
      VALUES (\(viewer.id), \(date), \(notes), \(tag))
      ON CONFLICT (user_id, date) \(onConflict)
      """)
  }
}

extension SQL {
  /// Limits rows to those whose `date` lies between two dates, either of which may be left open.
  static func dates(from first: LocalDate?, to last: LocalDate?) -> SQL {
    let from: SQL? = first.map { "AND date >= \($0)" }
    let to: SQL? = last.map { "AND date <= \($0)" }
    return "\(from) \(to)"
  }
}
