import KeepFitCore
import Services

/// The signed-in member whom a page is made for.
struct Member: Sendable {
  let viewer: Viewer
  let profile: Profile
  /// The date where they are.
  let today: LocalDate
  /// The built-in things that their pages name.
  let library: Library

  var settings: Settings { profile.settings }

  /// The days of the week, from the one that theirs starts on.
  var weekdays: [Weekday] { (0..<7).map(settings.weekStart.adding(days:)) }

  /// Whether to offer a feature: it is switched on, and they want more than a lifting log.
  func uses(_ feature: Feature) -> Bool { !settings.logOnly && viewer.features.contains(feature) }
}
