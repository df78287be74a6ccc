/// How far back to look. Ranges are made of whole weeks, so that only the last can be incomplete.
public enum ProgressRange: String, Choice {
  /// One, 4, 13 or 52 weeks.
  case week, month, quarter, year
  case all

  /// Asks for a range.
  public struct Query: Codable, Sendable {
    /// A year, unless another is given.
    public var range: ProgressRange?

    public init(range: ProgressRange? = nil) { self.range = range }
  }

  /// The range when none is asked for.
  package static let usual = ProgressRange.year

  /// After a longer break, a range that ended today would be mostly or wholly empty.
  private static let longestBreakDays = 28

  /// The dates covered, for someone whose first and last workouts bound `trained`. They end today,
  /// or with the last workout if today would leave little to see.
  public func dates(trained: ClosedRange<LocalDate>?, today: LocalDate, weekStart: Weekday)
    -> ClosedRange<LocalDate>
  {
    let trained = trained ?? today...today
    func dates(endingOn last: LocalDate) -> ClosedRange<LocalDate> {
      let first = weeks.map { last.startOfWeek(on: weekStart).adding(days: 7 - 7 * $0) }
      return max(first ?? trained.lowerBound, trained.lowerBound)...last
    }
    let latest = trained.upperBound
    guard latest <= today, today.dayNumber - latest.dayNumber <= Self.longestBreakDays,
      dates(endingOn: today).contains(latest)
    else { return dates(endingOn: latest) }
    return dates(endingOn: today)
  }

  private var weeks: Int? {
    switch self {
    case .week: 1
    case .month: 4
    case .quarter: 13
    case .year: 52
    case .all: nil
    }
  }
}
