import KeepFitCore

extension Workout {
  /// Such as `17:00–18:04` or `23:00–01:00 the next day`, in its own zone and as far as it is known.
  var times: String? {
    let (start, end) = (startedAt.local(in: timeZone), endedAt.local(in: timeZone))
    guard hasLength else { return hasTimeOfDay ? start.clock : nil }
    let days = end.date.dayNumber - start.date.dayNumber
    let later = days < 1 ? "" : days == 1 ? " the next day" : ", \(days) days later"
    return "\(start.clock)–\(end.clock)\(later)"
  }
}

extension WorkoutSet {
  /// The set in the units that it was typed in, such as `82.5 kg × 5` or `5 km in 26:10`.
  func wording(for kind: LoadKind) -> String {
    let sign = kind == .assisted ? "−" : kind == .weighted || kind == .bodyweight ? "+" : ""
    let load = weight.flatMap { $0.value == 0 && kind != .weight ? nil : "\(sign)\($0)" }
    let lifted =
      switch (load, reps) {
      case (let load?, let reps?): "\(load) × \(reps)"
      case (nil, let reps?): reps.rawValue.counting("rep")
      case (_, nil): load
      }
    let covered = [distance?.description, seconds?.rawValue.asStopwatch].compactMap(\.self).joined(
      separator: " in ")
    let parts = [lifted ?? "", covered].filter { !$0.isEmpty }
    return parts.isEmpty ? "Done" : parts.joined(separator: " · ")
  }
}

extension Record.Kind {
  func label(for load: LoadKind) -> String {
    switch self {
    case .heaviest: load == .assisted ? "Least help" : "Heaviest"
    case .mostReps: "Most reps"
    case .estimatedMax: "Estimated max"
    case .setVolume: "Best set volume"
    case .longestDistance: "Farthest"
    case .longestTime: "Longest"
    }
  }
}

extension Record {
  func label(for exercise: Exercise) -> String { kind.label(for: exercise.kind) }

  /// A record that was worked out is shown in the member's unit; one that was typed, as typed.
  func wording(for exercise: Exercise, in unit: WeightUnit) -> String {
    switch kind {
    case .estimatedMax:
      let total = score.kilograms(in: unit, places: 1)
      guard let added = bodyKg.map({ score - $0 }) else { return total }
      return
        "\(total) (body \(added < 0 ? "−" : "+") \(added.magnitude.kilograms(in: unit, places: 1)))"
    case .setVolume: return score.kilograms(in: unit)
    default: return set.wording(for: exercise.kind)
    }
  }
}
