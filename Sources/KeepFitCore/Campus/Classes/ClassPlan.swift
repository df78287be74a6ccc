/// All that an admin decides about a class.
package struct ClassPlan: Codable, Hashable, Sendable {
  package var title: Title
  package var about: Line
  package var instructor: Line
  package var facilityId: Facility.ID?
  package var start: ClassStart
  package var minutes: Bounded<Limits.ClassMinutes>
  package var capacity: Bounded<Limits.ClassPlaces>
  package var opensDaysBefore: Bounded<Limits.BookingDays>
  package var closesMinutesBefore: Bounded<Limits.NoticeMinutes>
  package var cancelMinutesBefore: Bounded<Limits.NoticeMinutes>

  package init(
    title: Title, about: Line, instructor: Line, facilityId: Facility.ID?, start: ClassStart,
    minutes: Bounded<Limits.ClassMinutes>, capacity: Bounded<Limits.ClassPlaces>,
    opensDaysBefore: Bounded<Limits.BookingDays> = 7,
    closesMinutesBefore: Bounded<Limits.NoticeMinutes> = 0,
    cancelMinutesBefore: Bounded<Limits.NoticeMinutes> = 0
  ) {
    self.title = title
    self.about = about
    self.instructor = instructor
    self.facilityId = facilityId
    self.start = start
    self.minutes = minutes
    self.capacity = capacity
    self.opensDaysBefore = opensDaysBefore
    self.closesMinutesBefore = closesMinutesBefore
    self.cancelMinutesBefore = cancelMinutesBefore
  }

  fileprivate init(_ draft: GymClass.Draft, in zone: TimeZoneID) throws(Problem) {
    let start: ClassStart
    switch (draft.startsAt, draft.date, draft.time) {
    case (let instant?, nil, nil): start = ClassStart(instant, in: zone)
    case (nil, let date?, let time?): start = ClassStart(date, time, in: zone)
    default: throw .unclearStart
    }
    self.init(
      title: draft.title, about: draft.about ?? "", instructor: draft.instructor ?? "",
      facilityId: draft.facilityId, start: start, minutes: draft.minutes, capacity: draft.capacity)
    opensDaysBefore = draft.opensDaysBefore ?? opensDaysBefore
    closesMinutesBefore = draft.closesMinutesBefore ?? closesMinutesBefore
    cancelMinutesBefore = draft.cancelMinutesBefore ?? cancelMinutesBefore
    try requireTimeToBook()
  }

  /// The plan after changes that were made to the class some weeks earlier in its series.
  package func applying(_ changes: GymClass.Changes, weeksLater weeks: Int, in zone: TimeZoneID)
    throws(Problem) -> ClassPlan
  {
    var plan = self
    if let instant = changes.startsAt {
      guard changes.date == nil, changes.time == nil else { throw .unclearStart }
      let first = ClassStart(instant, in: zone)
      plan.start = weeks == 0 ? first : first.adding(days: 7 * weeks, in: zone)
    } else if changes.date != nil || changes.time != nil {
      let date = changes.date?.adding(days: 7 * weeks) ?? start.date
      plan.start = ClassStart(date, changes.time ?? start.time, in: zone)
    }
    plan.title = changes.title ?? title
    plan.about = changes.about ?? about
    plan.instructor = changes.instructor ?? instructor
    plan.facilityId = changes.facilityId.replacing(facilityId)
    plan.minutes = changes.minutes ?? minutes
    plan.capacity = changes.capacity ?? capacity
    plan.opensDaysBefore = changes.opensDaysBefore ?? opensDaysBefore
    plan.closesMinutesBefore = changes.closesMinutesBefore ?? closesMinutesBefore
    plan.cancelMinutesBefore = changes.cancelMinutesBefore ?? cancelMinutesBefore
    try plan.requireTimeToBook()
    guard LocalDate.years.contains(plan.start.date.parts.year) else {
      throw .invalid("date", "This is too far ahead.")
    }
    return plan
  }

  private func requireTimeToBook() throws(Problem) {
    guard closesMinutesBefore.rawValue < opensDaysBefore.rawValue * 1_440 else {
      throw .invalid("closesMinutesBefore", "Booking would close before it opens.")
    }
  }
}

extension GymClass.Draft {
  package var isWeekly: Bool { !repeatsOn.isEmpty }

  /// The single class, or the first class on each weekday that has any by the last day. Soonest first.
  package func plans(in zone: TimeZoneID, at now: Instant) throws(Problem) -> [ClassPlan] {
    let given = try ClassPlan(self, in: zone)
    guard isWeekly else {
      guard repeatsUntil == nil else { throw .lastDayOfSingleClass }
      return [given]
    }
    return Set(repeatsOn).map { weekday in
      var plan = given
      plan.start = ClassStart(
        firstOn: weekday, at: given.start.time, from: given.start.date, after: now, in: zone)
      return plan
    }
    .filter { $0.start.date <= repeatsUntil ?? $0.start.date }
    .sorted { $0.start.date < $1.start.date }
  }
}

extension Problem {
  package static let lastDayOfSingleClass = invalid(
    "repeatsUntil", "Only a weekly class has a last day.")
  fileprivate static let unclearStart = invalid(
    "startsAt", "Give either startsAt, or a date and a time.")
}
