extension Facility {
  /// When a facility opens on one day of the week. On a day that is not listed it stays closed.
  public struct Hours: Codable, Hashable, Sendable {
    public var weekday: Weekday
    public var times: Times

    public init(_ weekday: Weekday, _ times: Times) {
      self.weekday = weekday
      self.times = times
    }
  }

  /// A day's opening times, written like `06:00-12:00, 14:00-02:00`. Empty text is a closed day.
  public struct Times: Validated, CustomStringConvertible {
    private static let mostPeriods = 4
    private static let minutesInDay = 1_440

    /// In minutes since the day's midnight. One that runs into the next day ends past 1,440.
    public let periods: [Range<Int>]

    private init(periods: [Range<Int>]) { self.periods = periods }

    public init(validating text: String) throws(InvalidValue) {
      guard text.utf8.count <= 100 else { throw InvalidValue("Use at most 100 characters.") }
      let parts = text.filter { !$0.isWhitespace }.split(separator: ",")
      guard parts.count <= Self.mostPeriods else {
        throw InvalidValue("Use at most \(Self.mostPeriods) periods in a day.")
      }
      var periods: [Range<Int>] = []
      for part in parts where part.lowercased() != "closed" {
        let ends = part.lowercased().split { $0 == "-" || $0 == "–" }
        // Both ends have an am or a pm, or neither has: `9am-5` is seldom meant to end at dawn.
        guard ends.count == 2, ends[0].hasSuffix("m") == ends[1].hasSuffix("m"),
          let opens = Self.minutes(ends[0]), let closes = Self.minutes(ends[1]),
          opens < Self.minutesInDay
        else {
          throw InvalidValue("Use times like 06:00-22:00 or 6am-10pm, with commas between periods.")
        }
        periods.append(opens..<(closes > opens ? closes : closes + Self.minutesInDay))
      }
      self.periods = periods.sorted { $0.lowerBound < $1.lowerBound }
    }

    public var rawValue: String {
      periods.map { period in
        let isMidnight = period.upperBound == Self.minutesInDay
        let closes = isMidnight ? "24:00" : TimeOfDay(minutes: period.upperBound).rawValue
        return "\(TimeOfDay(minutes: period.lowerBound))-\(closes)"
      }.joined(separator: ", ")
    }

    public var description: String { rawValue }

    /// Reads a time on either clock, such as `18:30` or `6:30pm`.
    private static func minutes(_ text: Substring) -> Int? {
      guard text.hasSuffix("am") || text.hasSuffix("pm") else { return minutes(inDigits: text) }
      guard let time = minutes(inDigits: text.dropLast(2)), (1...12).contains(time / 60) else {
        return nil
      }
      let noon = minutesInDay / 2
      return time % noon + (text.hasSuffix("pm") ? noon : 0)
    }

    /// Reads `6`, `06:30` or `24:00`.
    private static func minutes(inDigits text: Substring) -> Int? {
      let time = text.contains(":") ? String(text) : "\(text):00"
      return time == "24:00" ? minutesInDay : (try? TimeOfDay(validating: time))?.minutes
    }
  }
}

extension Facility.Times: Described {
  package static var schema: Schema {
    ["type": "string", "maxLength": .number(100), "examples": ["06:00-12:00, 14:00-02:00"]]
  }
  package static var sample: Self { Self(periods: []) }
}
