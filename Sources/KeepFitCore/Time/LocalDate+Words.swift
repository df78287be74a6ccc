import Foundation

extension LocalDate {
  private static let months = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
  ]

  /// Such as `March 2026`.
  package var monthAndYear: String { "\(Self.months[parts.month - 1]) \(parts.year)" }

  /// Such as `12 March 2026`, for what may be read in any year.
  package var inFull: String { "\(parts.day) \(monthAndYear)" }

  /// Such as `Friday 12 March`, with the year if it is not today's.
  package func long(seenFrom today: LocalDate) -> String {
    "\(weekday.rawValue.capitalized) \(parts.day) \(Self.months[parts.month - 1])\(year(seenFrom: today))"
  }

  /// Such as `today` or `2 Feb`, with the year if it is not today's.
  package func short(seenFrom today: LocalDate) -> String {
    switch today.dayNumber - dayNumber {
    case 0: "today"
    case 1: "yesterday"
    default: "\(parts.day) \(Self.months[parts.month - 1].prefix(3))\(year(seenFrom: today))"
    }
  }

  private func year(seenFrom today: LocalDate) -> String {
    parts.year == today.parts.year ? "" : " \(parts.year)"
  }
}

extension Instant {
  /// Such as `Friday 13 March at 18:00`, with the year if it is not this one.
  package func inWords(in zone: TimeZoneID, seenFrom now: Instant) -> String {
    let local = local(in: zone)
    return "\(local.date.long(seenFrom: now.local(in: zone).date)) at \(local.clock)"
  }
}
