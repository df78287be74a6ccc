import KeepFitCore
import SQL

/// What a weekly class's coming weeks are made from. They are rows of their own, made some way ahead.
struct WeeklySeries {
  /// Further than booking can open.
  static let daysAhead = 84

  let id: GymClass.Series.ID
  /// The plan of the next class to be made.
  var plan: ClassPlan
  var nextWeek: Int
  let firstDay: LocalDate
  var lastDay: LocalDate?

  func date(ofWeek week: Int) -> LocalDate { plan.start.date.adding(days: 7 * (week - nextWeek)) }

  mutating func go(toWeek week: Int, in zone: TimeZoneID) {
    plan.start = ClassStart(date(ofWeek: week), plan.start.time, in: zone)
    nextWeek = week
  }
}

extension SQL {
  /// The condition that a series has classes yet to be made.
  static let isRunningSeries: SQL = "(ends_on IS NULL OR next_date <= ends_on)"

  /// The condition that a class is the same weekly one to a member, on whichever day. Each weekday is
  /// a series of its own, so only the name, the time and the facility tie them.
  static func isWeekly(like gymClass: GymClass) -> SQL {
    """
    (series_id IS NOT NULL AND title = \(gymClass.title) AND local_time = \(gymClass.time)
      AND COALESCE(facility_id, '') = \(gymClass.facilityId?.rawValue ?? ""))
    """
  }
}

extension Connection {
  func series(of campus: Campus, where condition: SQL) throws -> [WeeklySeries] {
    try all(
      "SELECT id, plan, next_week, starts_on, ends_on FROM class_series WHERE campus_id = \(campus.id) AND \(condition)",
      as: (GymClass.Series.ID, Encoded<ClassPlan>, Int, LocalDate, LocalDate?).self
    ).map { WeeklySeries(id: $0, plan: try $1.decoded(), nextWeek: $2, firstDay: $3, lastDay: $4) }
  }

  func series(of gymClass: GymClass, in campus: Campus) throws -> WeeklySeries? {
    try gymClass.series.flatMap { try series(of: campus, where: "id = \($0.id)").first }
  }

  /// Adds a class, and returns the id of its first week. The caller holds the campus's lock.
  @discardableResult
  func add(
    _ plan: ClassPlan, isWeekly: Bool, until lastDay: LocalDate?, in campus: Campus, at now: Instant
  )
    throws -> GymClass.ID
  {
    let id = GymClass.ID()
    guard isWeekly else {
      try insert([(id, 0, plan)], of: nil, in: campus)
      return id
    }
    guard LocalDate.years.contains(plan.start.date.adding(days: 7).parts.year) else {
      throw Problem.invalid("date", "This is too far ahead.")
    }
    var series = WeeklySeries(
      id: GymClass.Series.ID(), plan: plan, nextWeek: 0, firstDay: plan.start.date, lastDay: lastDay
    )
    series.go(toWeek: 1, in: campus.timeZone)
    try extend(series, in: campus, at: now)
    try insert([(id, 0, plan)], of: series.id, in: campus)
    return id
  }

  /// Stores a series, and makes its classes up to the horizon. Weeks that have passed are skipped.
  func extend(_ series: WeeklySeries, in campus: Campus, at now: Instant) throws {
    let today = now.local(in: campus.timeZone).date
    let horizon = today.adding(days: WeeklySeries.daysAhead)
    var (series, made) = (series, [(id: GymClass.ID, week: Int, plan: ClassPlan)]())
    let missedWeeks = max(0, (today.dayNumber - series.plan.start.date.dayNumber) / 7)
    series.go(toWeek: series.nextWeek + missedWeeks, in: campus.timeZone)
    while series.plan.start.date <= min(horizon, series.lastDay ?? horizon) {
      if series.plan.start.instant > now {
        made.append((GymClass.ID(), series.nextWeek, series.plan))
      }
      series.go(toWeek: series.nextWeek + 1, in: campus.timeZone)
    }
    try run(
      """
      INSERT INTO class_series (id, campus_id, plan, next_week, next_date, starts_on, ends_on)
      VALUES (\(series.id), \(campus.id), \(try Encoded(series.plan)), \(series.nextWeek),
        \(series.plan.start.date), \(series.firstDay), \(series.lastDay))
      ON CONFLICT (id) DO UPDATE SET plan = excluded.plan, next_week = excluded.next_week,
        next_date = excluded.next_date, ends_on = excluded.ends_on
      """)
    try insert(made, of: series.id, in: campus)
  }

  /// Calls off the coming classes of a series that lie past its last day. Those that someone holds
  /// stay, as cancelled, for them to see. They are found by their weeks, unless `byDate`: a week's own
  /// date may be about to move, or may be on another day than the series now is.
  func trim(
    _ series: inout WeeklySeries, byDate: Bool = false, because reason: Line, in campus: Campus,
    at now: Instant
  )
    throws
  {
    guard let lastDay = series.lastDay else { return }
    let surplus = max(0, series.plan.start.date.dayNumber - lastDay.dayNumber - 1) / 7
    series.go(toWeek: series.nextWeek - surplus, in: campus.timeZone)
    let isPast: SQL = byDate ? "local_date > \(lastDay)" : "week >= \(series.nextWeek)"
    let beyond: SQL =
      "series_id = \(series.id) AND \(isPast) AND starts_at > \(now) AND is_cancelled = 0"
    try endSessions(ofClassesWhere: beyond, at: now)
    try run(
      "DELETE FROM classes WHERE \(beyond) AND NOT EXISTS (SELECT 1 FROM bookings WHERE class_id = classes.id)"
    )
    for gymClass in try classes(of: campus, where: beyond) {
      try callOff(gymClass, because: reason, at: now)
    }
  }

  func callOff(_ gymClass: GymClass, because reason: Line, at now: Instant) throws {
    try run(
      "UPDATE classes SET is_cancelled = 1, reason = \(reason), revision = revision + 1 WHERE id = \(gymClass.id)"
    )
    try endSessions(ofClassesWhere: "id = \(gymClass.id)", at: now)
    if !gymClass.isCancelled {
      try tellHolders(of: gymClass, .cancelled(gymClass, because: reason, at: now))
    }
  }
}

extension LocalDate {
  /// The ends of the calendar, for a series that has none of its own.
  static let earliest = Instant(milliseconds: .min).local(in: .utc).date
  static let latest = Instant(milliseconds: .max).local(in: .utc).date
}
