/// When a class starts. The wall time is kept beside the instant, so that a class at 02:30 returns
/// to 02:30 after the night on which the clocks jump over it.
package struct ClassStart: Codable, Hashable, Sendable {
  package let instant: Instant
  package let date: LocalDate
  package let time: TimeOfDay

  package init(instant: Instant, date: LocalDate, time: TimeOfDay) {
    self.instant = instant
    self.date = date
    self.time = time
  }

  package init(_ date: LocalDate, _ time: TimeOfDay, in zone: TimeZoneID) {
    self.init(
      instant: zone.instant(on: date, secondOfDay: time.minutes * 60), date: date, time: time)
  }

  package init(_ instant: Instant, in zone: TimeZoneID) {
    let local = instant.local(in: zone)
    self.init(
      instant: instant, date: local.date, time: TimeOfDay(minutes: local.hour * 60 + local.minute))
  }

  /// The first start of a weekly class that is on or after a day, and is still to come.
  init(
    firstOn weekday: Weekday, at time: TimeOfDay, from day: LocalDate, after now: Instant,
    in zone: TimeZoneID
  ) {
    let earliest = max(day, now.local(in: zone).date)
    let start = ClassStart(
      earliest.adding(days: weekday.days(since: earliest.weekday)), time, in: zone)
    self = start.instant > now ? start : start.adding(days: 7, in: zone)
  }

  /// The same time on the wall, some calendar days later.
  package func adding(days: Int, in zone: TimeZoneID) -> ClassStart {
    ClassStart(date.adding(days: days), time, in: zone)
  }
}
