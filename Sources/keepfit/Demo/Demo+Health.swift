import KeepFitCore
import Services

extension Demo {
  private static let courses: [(kind: BodyMeasurement.Kind, first: Double, last: Double)] = [
    (.bodyFat, 19.5, 15.5), (.chest, 97, 105), (.waist, 85, 82), (.leftArm, 33, 37),
    (.rightArm, 33.5, 37.5), (.leftThigh, 54, 60), (.rightThigh, 54.5, 60.5),
  ]

  /// Body fat and some girths every four weeks for two years, and most days' weight of late.
  func fillHealth(as viewer: Viewer) async throws {
    var random = SeededGenerator(seed: 7)
    let rounds = 25
    for round in 0...rounds {
      let date = today.adding(days: (round - rounds) * 28 - 3)
      for (kind, first, last) in Self.courses {
        let course = first + (last - first) * Double(round) / Double(rounds)
        let value = (course + .random(in: -0.3...0.3, using: &random)).rounded(places: 1)
        let unit: BodyMeasurement.Unit = kind == .bodyFat ? .percent : .cm
        _ = try await services.health.measure(
          .init(kind, Bounded(clamping: value), unit), on: date, as: viewer)
      }
    }

    let sundays = try await services.health.weightTrend(
      .init(from: today.adding(days: -90)), as: viewer)
    for sunday in sundays.points {
      for date in [1, 2, 4, 5].map(sunday.date.adding(days:)) where date < today {
        let kilograms = sunday.trendKg + .random(in: -0.5...0.7, using: &random)
        _ = try await services.profiles.weighIn(
          Weight(kilograms.rounded(places: 1), .kg), on: date, as: viewer)
      }
    }
  }
}
