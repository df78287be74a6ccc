/// Runs of weeks that each have a workout.
public struct WeekStreaks: Sendable {
  private let weekStart: Weekday
  private let weeks: Set<LocalDate>

  public init(trainedOn dates: some Sequence<LocalDate>, weekStart: Weekday) {
    self.weekStart = weekStart
    weeks = Set(dates.map { $0.startOfWeek(on: weekStart) })
  }

  /// The run that is still going. A week that has no workout yet does not break it until it is over.
  public func current(on today: LocalDate) -> Int {
    let week = today.startOfWeek(on: weekStart)
    return length(from: weeks.contains(week) ? week : week.adding(days: -7), step: -7)
  }

  /// The longest run.
  public var best: Int {
    weeks.filter { !weeks.contains($0.adding(days: -7)) }.map { length(from: $0, step: 7) }.max()
      ?? 0
  }

  private func length(from week: LocalDate, step: Int) -> Int {
    Array(sequence(first: week) { $0.adding(days: step) }.prefix(while: weeks.contains)).count
  }
}
