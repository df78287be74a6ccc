import KeepFitCore
import SQL

extension Charts {
  /// The recap of a period, or else of the latest year that has a workout.
  package func rewind(_ period: CalendarPeriod?, as viewer: Viewer) async throws -> Rewind {
    try await database.read { db in
      let settings = try db.settings(of: viewer)
      let (today, months) = (clock.today(in: settings.timeZone), try db.trainedMonths(of: viewer))
      let period =
        period ?? CalendarPeriod(yearOf: months.last { $0.start <= today }?.start ?? today)
      let dates = (period.previous ?? period).start...period.dates.upperBound
      let logbook = try db.logbook(of: viewer, over: dates, library: library)

      // What counts as a record depends on everything before it.
      let sessions = try db.leadingSets(
        of: viewer, rightFrom: dates.lowerBound.earliestInstant,
        SQL.dated(from: nil, to: dates.upperBound))
      let records = try db.exercises(sessions.keys, of: viewer, library: library).values
        .flatMap { exercise in
          var book = RecordBook(for: exercise, formula: settings.formula)
          return (sessions[exercise.id] ?? []).flatMap { book.enter($0) }
        }
      return Rewind(
        of: period, in: logbook, records: records, months: months, today: today,
        weekStart: settings.weekStart)
    }
  }
}
