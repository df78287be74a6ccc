/// How a member trains, as they tell those who look for a buddy. To have one is to have opted in.
public struct BuddyCard: Codable, Hashable, Sendable {
  /// A part of the day.
  public enum Time: String, Choice {
    case morning, afternoon, evening
  }

  public var level: TrainingLevel
  public var place: Place
  /// With none, any day will do.
  @Defaulted public var days: [Weekday]
  /// With none, any time will do.
  @Defaulted public var times: [Time]
  /// A line about themselves.
  public var about: Line?

  public init(
    level: TrainingLevel, place: Place, days: [Weekday] = [], times: [Time] = [], about: Line? = nil
  ) {
    self.level = level
    self.place = place
    self.days = days
    self.times = times
    self.about = about
  }
}

extension BuddyCard {
  /// Such as `Beginner · at the gym · Mon and Wed evenings`.
  package var summary: String {
    let when = Self.words(for: days, times) ?? "any time"
    return "\(level.word) · \(place.phrase) · \(when)"
  }

  /// Such as `Mon and Wed evenings`, or nothing if neither days nor times are named.
  static func words(for days: [Weekday], _ times: [Time]) -> String? {
    let dayWords =
      days.count == Weekday.allCases.count
      ? ["daily"]
      : days.map { String($0.rawValue.prefix(3)).sentence }
    let parts = [dayWords, times.map { "\($0.rawValue)s" }].filter { !$0.isEmpty }.map(\.inProse)
    return parts.isEmpty ? nil : parts.joined(separator: dayWords == ["daily"] ? ", " : " ")
  }
}

extension TrainingLevel {
  var word: String { rawValue.sentence }
}

extension Place {
  var phrase: String {
    switch self {
    case .home: "at home"
    case .park: "in the park"
    case .gym: "at the gym"
    }
  }
}
