import KeepFitCore
import SQL

extension Mentees {
  private static let weeksShown = 8
  private static let recentDays = 28
  private static let mostRecentRecords = 3

  /// Weeks are the mentee's own: in their time zone, from their first day of the week.
  func adherence(of id: User.ID, seenBy viewer: Viewer, in db: any Connection) throws
    -> Mentee.Adherence?
  {
    guard let mentee = try db.mentee(id, trusting: viewer, with: .workouts) else { return nil }
    let settings = try db.settings(of: mentee)
    let today = clock.today(in: settings.timeZone)
    let starts = (1 - Self.weeksShown...0).map {
      today.startOfWeek(on: settings.weekStart).adding(days: 7 * $0)
    }
    let dates = try db.all(
      """
      SELECT local_date FROM workouts
      WHERE user_id = \(id) AND deleted_at IS NULL \(SQL.dated(from: starts.first, to: nil))
      """, as: LocalDate.self)
    let byWeek = Dictionary(grouping: dates) { $0.startOfWeek(on: settings.weekStart) }
    return Mentee.Adherence(
      weeklyGoal: try db.routineSchedule(of: mentee, library: library).weeklyGoal(on: today),
      weeks: starts.map { Mentee.Week(start: $0, workouts: byWeek[$0]?.count ?? 0) },
      lastWorkout: try db.workouts(Workout.Query(limit: 1), of: mentee).workouts.first?.decoded(),
      recentRecords: try recentRecords(of: mentee, until: today, seenBy: viewer, in: db))
  }

  /// Unless body data is shared, records are replayed as if the mentee had never weighed in. So no
  /// figure can rest on their weight, and neither can which set is the best.
  func records(
    of mentee: Viewer, seenBy viewer: Viewer, where condition: SQL? = nil, in db: any Connection
  ) throws -> [Mentee.Records] {
    let seesBody = try db.mentee(mentee.id, trusting: viewer, with: .body) != nil
    let (sessions, formula) = (
      try db.leadingSets(of: mentee, rightFrom: nil, condition), try db.settings(of: mentee).formula
    )
    return try db.exercises(sessions.keys, of: mentee, library: library).values.map { exercise in
      var book = RecordBook(for: exercise, formula: formula)
      for var session in sessions[exercise.id] ?? [] {
        if !seesBody { session.bodyKg = nil }
        book.enter(session)
      }
      return Mentee.Records(in: exercise.asShared, best: book.records.best)
    }
  }

  private func recentRecords(
    of mentee: Viewer, until today: LocalDate, seenBy viewer: Viewer, in db: any Connection
  ) throws -> [Mentee.Records] {
    let since = today.adding(days: -Self.recentDays)
    let trained: SQL = """
      AND exercise_id IN (SELECT exercise_id FROM exercise_sessions
        WHERE user_id = \(mentee.id) \(SQL.dated(from: since, to: nil)))
      """
    return try records(of: mentee, seenBy: viewer, where: trained, in: db)
      .compactMap { records -> (date: LocalDate, records: Mentee.Records)? in
        guard let latest = records.best.map(\.date).max(), latest >= since else { return nil }
        let newest = records.best.filter { $0.date == latest }
        return (latest, Mentee.Records(in: records.exercise, best: newest))
      }
      .sorted { ($1.date, $0.records.exercise.id) < ($0.date, $1.records.exercise.id) }
      .prefix(Self.mostRecentRecords).map(\.records)
  }
}
