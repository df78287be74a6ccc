/// The next load for one exercise of a routine, and why.
public struct Suggestion: Codable, Hashable, Sendable {
  public let routineId: Routine.ID
  /// The place of the exercise in the routine, from 0.
  public let position: Int
  public let exerciseId: Exercise.ID
  public let weight: Weight
  /// The repetitions to aim for in each work set.
  public let reps: Reps
  /// Whether the load is a step harder than last time.
  public let advances: Bool
  public let reason: String
  /// The workout that it follows from. A later one makes it stale.
  public let basedOn: Workout.ID
}

/// Double progression: add repetitions up to the top of the range, then add load and start again.
package struct Progression {
  private let exercise: Exercise
  private let unit: WeightUnit
  private let step: Double
  private let loading: Loading

  package init(for exercise: Exercise, settings own: ExerciseSettings?, member: Settings) {
    self.exercise = exercise
    unit = own?.unit ?? member.unit
    step = own?.step?.value(in: unit) ?? 0
    loading = Loading(exercise.equipment, in: unit, settings: own, rack: member.plates(in: unit))
  }

  /// What to lift at a place in a routine, given recent workouts, newest first.
  package func suggestion(at position: Int, in routine: Routine, after recent: [Workout])
    -> Suggestion?
  {
    let targets = routine.exercises[position].sets.filter(\.type.setsThePace)
    guard let last = session(toFollow: routine, targets: targets, among: recent) else { return nil }
    // The second entry of a lift in a routine follows the second entry of it in the workout.
    let occurrence = routine.exercises[..<position].count { $0.exerciseId == exercise.id }
    let entry = last.exercises.filter { $0.exerciseId == exercise.id }.dropFirst(occurrence).first
    let done = entry?.sets.filter(\.type.setsThePace) ?? []
    let weights: [Weight] = done.compactMap(\.weight).sorted { $0.kilograms < $1.kilograms }
    guard targets.allSatisfy({ $0.percent == nil }), let bottom = targets.first?.reps,
      let top = targets.compactMap({ $0.maxReps ?? $0.reps }).max(),
      let lifted = exercise.kind == .assisted ? weights.last : weights.first
    else { return nil }

    let load = lifted.value(in: unit).rounded(places: 3)
    let madeAll =
      done.count >= targets.count
      && zip(done, targets).allSatisfy { $0.reps ?? 0 >= $1.maxReps ?? $1.reps ?? 0 }
    let next = madeAll ? harder(than: load) : load
    let fewest = done.map { $0.reps?.rawValue ?? 0 }.min() ?? 0
    let reason =
      switch (madeAll, next != load) {
      case (true, true): "You made all your reps at \(lifted) last time."
      case (true, false): "You made all your reps at \(lifted), and no harder load can be made."
      case (false, _): "Stay at \(lifted) until you make \(top) reps in every set."
      }
    return Suggestion(
      routineId: routine.id, position: position, exerciseId: exercise.id,
      weight: Weight(next, unit),
      reps: next != load ? bottom : min(top, max(bottom, Reps(clamping: fewest + 1))),
      advances: next != load, reason: reason, basedOn: last.id)
  }

  /// The last session of this routine or with this rep range, so that a light day in another routine
  /// does not set a heavy day back. Failing that, the last of any kind.
  private func session(toFollow routine: Routine, targets: [SetTarget], among recent: [Workout])
    -> Workout?
  {
    func firstWorkSet(in workout: Workout) -> WorkoutSet? {
      workout.sets(of: exercise.id).first(where: \.type.setsThePace)
    }
    let (sessions, top) = (recent.filter { firstWorkSet(in: $0) != nil }, targets.first?.maxReps)
    return sessions.first {
      $0.routineId == routine.id || (top != nil && firstWorkSet(in: $0)?.target?.maxReps == top)
    } ?? sessions.first
  }

  private func harder(than load: Double) -> Double {
    exercise.kind == .assisted
      ? min(loading.below(load), loading.nearest(to: load - step))
      : max(loading.above(load), loading.nearest(to: load + step))
  }
}

extension SetType {
  fileprivate var setsThePace: Bool { self == .normal || self == .failure }
}
