import KeepFitCore
import SQL

extension Plans {
  /// A plan with all that is needed to show and change it.
  package struct Overview: Sendable {
    package let plan: TrainingPlan
    package let progress: ProgrammeProgress?
    /// The programme's next workouts.
    package let coming: [ProgrammeProgress.Session]
    /// The member's own, then the starters.
    package let routines: [Routine]
    package let exercises: [Exercise.ID: Exercise]
  }

  /// A programme with all that is needed to show and start it.
  package struct Prospectus: Sendable {
    package let shown: ShownPlan<Programme>
    /// From the member's estimated maxes, or else the training maxes that they keep for routines.
    package let suggestedMaxes: [Exercise.ID: Weight]
    /// The programme that the member follows now.
    package let followed: Programme?
  }

  package func overview(for viewer: Viewer) async throws -> Overview {
    try await database.read { db in
      let (plan, progress) = try db.plan(of: viewer, library: library)
      let coming = try progress.map {
        try db.sessions(4, of: $0, db.settings(of: viewer), as: viewer, library: library)
      }
      let routines = try db.routines(of: viewer) + library.catalogue.starters
      return Overview(
        plan: plan, progress: progress, coming: coming ?? [],
        routines: routines.filter { !$0.exercises.isEmpty },
        exercises: try db.exercises(
          progress?.programme.exerciseIds ?? [], of: viewer, library: library))
    }
  }

  package func prospectus(of id: Programme.ID, for viewer: Viewer) async throws -> Prospectus {
    try await database.read { db in
      let shown = try db.show(id, to: viewer, library: library)
      let (programme, exercises) = (shown.plan, shown.exercises)
      let (settings, lifts) = (try db.settings(of: viewer), programme.liftIds)
      let sessions = try db.leadingSets(
        of: viewer, rightFrom: nil, "AND exercise_id IN \(list: lifts)")
      let share = (programme.startingPercent?.rawValue ?? 90) / 100
      var maxes: [Exercise.ID: Weight] = [:]
      for (id, scale) in try db.scales(of: lifts, settings, as: viewer, library: library) {
        // The estimate of an exercise that moves the body includes the body, which no bar can hold.
        let estimate = exercises[id].flatMap { $0.kind == .weight ? $0 : nil }.flatMap {
          RecordBook(for: $0, after: sessions[id] ?? [], formula: settings.formula).records
            .estimatedMaxKg
        }
        maxes[id] = estimate.map { scale.nearest(to: Weight($0 * share, .kg)) } ?? scale.trainingMax
      }
      return Prospectus(
        shown: shown, suggestedMaxes: maxes,
        followed: try db.plan(of: viewer, library: library).progress?.programme)
    }
  }
}
