import KeepFitCore

extension Delivery {
  /// An archive, checked as strictly as if each thing in it had been sent by itself.
  init(_ archive: Archive, for holdings: Holdings, library: Library, clock: WallClock) throws {
    guard archive.profile.birthday.map(clock.hasReached) ?? true else {
      throw Problem.invalid("profile.birthday", "A birthday cannot be in the future.")
    }
    let candidates = archive.workouts ?? []
    self.init(report: Import(of: .keepFit, totals: Import.Totals(of: candidates), at: clock.now))
    take(archive.weighIns, archive.measurements, clock: clock)

    exercises = library.exercises.merging(holdings.exercises.byId) { builtIn, _ in builtIn }
    for (position, exercise) in archive.exercises.enumerated() where exercises[exercise.id] == nil {
      let checked = try Problem.within("exercises[\(position)]") { try exercise.checkedAsOwn() }
      exercises[checked.id] = checked
      newExercises.append(checked)
    }
    for (position, workout) in candidates.enumerated() {
      try Problem.within("workouts[\(position)]") {
        try workout.validate()
        if let unknown = workout.exerciseIds.first(where: { exercises[$0] == nil }) {
          throw Problem.invalid(
            "exercises", "This server does not know \(unknown). Upgrade it first.")
        }
      }
    }
    take(candidates, given: holdings)
    self.archive = archive
  }
}

extension Exercise {
  fileprivate func checkedAsOwn() throws -> Exercise {
    guard (try? Identifier<Exercise>(validating: id.rawValue)) != nil, status != .builtIn else {
      throw Problem.invalid("id", "A member's own exercise has a UUID and a status.")
    }
    var draft = Draft(name: name, kind: kind, equipment: equipment)
    (draft.perHand, draft.zones, draft.muscles, draft.cues) = (perHand, zones, muscles, cues)
    try draft.validate()
    return Exercise(id: id, draft: draft, status: status, earlier: self)
  }
}

extension Problem {
  /// Runs a check on part of a file, and says which part if it fails.
  static func within<Value>(_ part: String, _ check: () throws -> Value) throws -> Value {
    do { return try check() } catch let problem as Problem {
      guard let fault = problem.errors?.first else { throw Problem.invalid(part, problem.detail) }
      throw Problem.invalid("\(part).\(fault.field)", fault.message)
    }
  }
}
