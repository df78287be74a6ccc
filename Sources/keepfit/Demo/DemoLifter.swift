import Foundation
import KeepFitCore

/// How the demo member trains: gains that slow down, good and bad days, and holidays.
/// `progress` runs from 0 to 1 over the two years.
struct DemoLifter {
  private static let holidays = [0.27...0.29, 0.52...0.55, 0.78...0.80]

  private let catalogue: Catalogue
  private let zone: TimeZoneID
  private var random = SeededGenerator(seed: 2_026)

  init(catalogue: Catalogue, zone: TimeZoneID) {
    self.catalogue = catalogue
    self.zone = zone
  }

  mutating func turnsUp(at progress: Double) -> Bool {
    !Self.holidays.contains { $0.contains(progress) } && (progress > 0.97 || chance(0.92))
  }

  mutating func weigh(at progress: Double) -> Weight {
    Weight(
      (74 + 6 * progress + Double.random(in: -0.5...0.5, using: &random)).rounded(places: 1), .kg)
  }

  mutating func lift(_ day: DemoProgramme.Day, on date: LocalDate, at progress: Double)
    -> Workout.Draft
  {
    let form = Double.random(in: 0.97...1.01, using: &random)
    let entries = day.slots.enumerated().map { position, slot in
      var entry = Entry(
        exerciseId: slot.id, sets: sets(of: slot, warmingUp: position == 0, progress, form))
      entry.superset = slot.superset
      return entry
    }
    var workout = session(day.title, on: date, hour: 17, minutes: 52...72)
    workout.exercises = entries
    if form > 1.007 { workout.notes = "Slept well, and everything moved fast." }
    return workout
  }

  mutating func weekendActivity(on date: LocalDate) -> Workout.Draft? {
    guard chance(0.45) else { return nil }
    let isRun = chance(0.7)
    var workout = session(
      isRun ? "Running" : "Cycling", on: date, hour: 9, minutes: isRun ? 25...45 : 50...95)
    workout.activity = Activity.Effort(
      id: Slug(builtIn: isRun ? "running" : "cycling"), intensity: .moderate)
    return workout
  }

  private mutating func sets(
    of slot: DemoProgramme.Slot, warmingUp: Bool, _ progress: Double, _ form: Double
  ) -> [WorkoutSet] {
    let equipment = catalogue.exercises.first { $0.id == slot.id }?.equipment ?? .other
    let loading = Loading(equipment, in: .kg, settings: nil, rack: .standard(.kg))
    let gained = (1 - exp(-1.4 * progress)) / (1 - exp(-1.4))
    let strength =
      slot.strength.lowerBound + (slot.strength.upperBound - slot.strength.lowerBound) * gained
    let load = loading.nearest(to: strength * form / (1 + Double(slot.reps.upperBound) / 30))

    let warmups = (warmingUp ? Warmup.sets(for: load, loading: loading).prefix(3) : []).map {
      WorkoutSet(.warmup, reps: Reps(clamping: $0.reps), weight: Weight($0.value, .kg))
    }
    var reps = slot.reps.upperBound
    return warmups
      + (0..<slot.sets).map { _ in
        if chance(0.25) { reps = max(slot.reps.lowerBound, reps - 1) }
        var set = WorkoutSet(reps: Reps(clamping: reps), weight: Weight(load, .kg))
        set.target = slot.target
        return set
      }
  }

  private mutating func session(
    _ title: Title, on date: LocalDate, hour: Int, minutes: ClosedRange<Int>
  ) -> Workout.Draft {
    let minute = hour * 60 + Int.random(in: 0...90, using: &random)
    let start = zone.instant(on: date, secondOfDay: minute * 60)
    return Workout.Draft(
      title: title, startedAt: start,
      endedAt: start.adding(seconds: Int.random(in: minutes, using: &random) * 60))
  }

  private mutating func chance(_ probability: Double) -> Bool {
    Double.random(in: 0..<1, using: &random) < probability
  }
}
