import KeepFitCore
import SQL

/// A member's training through time. It is added up on reading from the rows that are derived from
/// each workout, so no edit, weigh-in or change of formula can leave it stale.
package struct Charts: Sendable {
  let database: Database
  let clock: WallClock
  let library: Library

  package func overview(of range: ProgressRange, as viewer: Viewer) async throws -> Overview {
    try await database.read { db in
      let profile = try db.profile(of: viewer)
      let settings = profile.settings
      let today = clock.today(in: settings.timeZone)
      let dates = range.dates(
        trained: try db.trainedSpan(of: viewer, until: today), today: today,
        weekStart: settings.weekStart)
      let yearAgo = dates.upperBound.startOfWeek(on: settings.weekStart).adding(days: -51 * 7)
      let logbook = try db.logbook(
        of: viewer, over: min(yearAgo, dates.lowerBound)...dates.upperBound, library: library)
      let bigThree = BigThree(
        from: try bigThreeEstimates(of: viewer, over: dates, by: settings.formula, in: db),
        over: dates,
        bodyWeights: logbook.bodyWeights, gender: profile.gender)
      return Overview(of: logbook, over: dates, weekStart: settings.weekStart, bigThree: bigThree)
    }
  }

  private func bigThreeEstimates(
    of viewer: Viewer, over dates: ClosedRange<LocalDate>, by formula: OneRepMax.Formula,
    in db: any Connection
  ) throws -> [BigThree.Estimate] {
    let disciplines = BigThree.Discipline.allCases
    let theirs: SQL = "AND exercise_id IN \(list: disciplines.flatMap(\.exerciseIds))"
    let sessions = try db.leadingSets(
      of: viewer, rightFrom: dates.lowerBound.earliestInstant,
      "\(theirs) \(SQL.dated(from: nil, to: dates.lowerBound.adding(days: -1)))"
    ).merging(
      db.topSets(
        of: viewer, "\(theirs) \(SQL.dated(from: dates.lowerBound, to: dates.upperBound))"),
      uniquingKeysWith: +)
    let barbell = Lift(kind: .weight, bodyKg: nil)
    return disciplines.flatMap { discipline in
      discipline.exerciseIds.flatMap { sessions[$0] ?? [] }.compactMap { session in
        session.best(.estimatedMax, as: barbell, by: formula).map {
          BigThree.Estimate(
            discipline, exerciseId: session.exerciseId, date: session.date, kilograms: $0)
        }
      }
    }
  }
}
