/// The recap of a month or a year.
public struct Rewind: Codable, Hashable, Sendable {
  /// Asks for a recap.
  public struct Query: Codable, Sendable {
    /// The latest year that has a workout, unless another period is given.
    public var period: CalendarPeriod?

    public init(period: CalendarPeriod? = nil) { self.period = period }
  }

  /// The figures of a period, up to a date.
  public struct Figures: Codable, Hashable, Sendable {
    public let period: CalendarPeriod
    /// The last date counted.
    public let to: LocalDate
    public let tally: Tally
    /// How many records were set, as the workouts' summaries count them.
    public let records: Int
    /// The longest run of weeks that each have a workout.
    public let bestStreak: Int
  }

  /// A record, with the exercise that it was set in.
  public struct Highlight: Codable, Hashable, Sendable {
    public let exercise: Exercise
    public let record: Record
  }

  private static let mostHighlights = 3

  public let current: Figures
  /// The period before. While the current one is under way, it is counted only as far.
  @Nullable public private(set) var previous: Figures?
  public let isUnderWay: Bool
  /// The days that have a workout, oldest first.
  public let days: [Tally.Dated]
  /// The exercise that was in the most workouts.
  @Nullable public private(set) var favourite: ExerciseTally?
  /// The latest record in each of the most often done exercises that had one.
  public let highlights: [Highlight]
  /// Every month of the log that has a workout, oldest first.
  public let months: [CalendarPeriod]

  /// The logbook and the records must cover the period and the one before it.
  package init(
    of period: CalendarPeriod, in logbook: Logbook, records: [Record], months: [CalendarPeriod],
    today: LocalDate, weekStart: Weekday
  ) {
    func figures(of period: CalendarPeriod, over dates: ClosedRange<LocalDate>) -> Figures {
      let part = logbook[dates]
      return Figures(
        period: period, to: dates.upperBound, tally: part.tally,
        records: records.count { dates.contains($0.date) },
        bestStreak: WeekStreaks(trainedOn: part.workouts.map(\.date), weekStart: weekStart).best)
    }
    let (part, isUnderWay) = (logbook[period.dates], period.dates.contains(today))
    // A workout logged further east can be dated tomorrow.
    let reached = part.workouts.map(\.date).reduce(today, max)
    func counted(of period: CalendarPeriod) -> Figures {
      figures(of: period, over: isUnderWay ? period.dates(asFarAs: reached) : period.dates)
    }
    let exercises = part.exerciseTallies
    let set = Dictionary(
      grouping: records.filter { period.dates.contains($0.date) }, by: \.exerciseId)
    let highlights: [Highlight] = exercises.map(\.exercise.id).compactMap { id in
      let record = Record.Kind.allCases.compactMap { kind in set[id]?.last { $0.kind == kind } }
        .first
      guard let record, let exercise = logbook.exercises[id] else { return nil }
      return Highlight(exercise: exercise, record: record)
    }

    current = counted(of: period)
    self.isUnderWay = isUnderWay
    days = part.days
    self.highlights = Array(highlights.prefix(Self.mostHighlights))
    self.months = months
    previous = period.previous.map(counted)
    favourite = exercises.first
  }
}
