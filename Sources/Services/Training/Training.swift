import KeepFitCore
import SQL

/// What a device needs to train with no connection.
package struct Training: Sendable {
  let database: Database
  let library: Library

  package func snapshot(for viewer: Viewer) async throws -> Encoded<TrainingSnapshot> {
    try await database.read { db in
      let profile = try db.profile(of: viewer)
      let ownDocuments = try db.routineDocuments(of: viewer)
      let own = try ownDocuments.map { try $0.decoded() }
      let liked = try db.likedRoutines(of: viewer, library: library)
      let others = liked.filter { $0.author != nil }.map(\.routine)
      let routines = own + others + library.catalogue.starters
      var snapshot = TrainingSnapshot(of: profile)
      snapshot.bodyWeights = try db.bodyWeights(of: viewer).weighIns
      snapshot.exercises = try db.ownExercises(of: viewer)
      snapshot.exerciseSettings = try db.exerciseSettings(of: viewer)
      snapshot.techniques = try db.lentTechniques(for: viewer)
      snapshot.likedRoutines = liked
      snapshot.features = Feature.allCases.filter(viewer.features.contains)
      snapshot.sharing = try db.workoutSharing(of: viewer)
      (snapshot.plan, snapshot.progress) = try db.plan(of: viewer, library: library)
      snapshot.nextRoutineId = try db.turn(
        in: snapshot.plan, among: own, for: profile, as: viewer, library: library)
      let records = try db.records(of: viewer, library: library).map(\.1)
      let workouts = try db.latestWorkouts(
        of: viewer, routines: routines, exercises: records.map(\.exerciseId))
      let day = snapshot.progress.flatMap { $0.session(at: $0.nextStep) { load, _ in load } }?
        .routine
      snapshot.suggestions = try db.suggestions(
        for: routines + [day].compactMap(\.self), after: workouts, profile.settings,
        as: viewer, library: library)
      // Most of it is JSON already, or is written much faster without the encoder.
      return try Encoded(snapshot)
        .filling("records", with: [records.map(\.json).joined(separator: ",")])
        .filling("routines", with: [ownDocuments.map(\.json).joined(separator: ",")])
        .filling("workouts", with: [workouts.map(\.json).joined(separator: ",")])
    }
  }
}

extension Connection {
  /// The next load of each exercise of some routines that asks for progression.
  func suggestions(
    for routines: [Routine], after documents: [Encoded<Workout>], _ member: Settings,
    as viewer: Viewer, library: Library
  ) throws -> [Suggestion] {
    // Working out what can be loaded is the costly part, so it is done once for each exercise.
    let asking = Set(
      routines.flatMap(\.exercises).filter { $0.progression == true }.map(\.exerciseId))
    let recent = try asking.isEmpty ? [] : documents.map { try $0.decoded() }
    let ids = asking.intersection(recent.flatMap(\.exerciseIds))
    let settings = try exerciseSettings(of: viewer, "AND exercise_id IN \(list: ids)")
    let progressions = try exercises(ids, of: viewer, library: library).mapValues { exercise in
      Progression(
        for: exercise, settings: settings.first { $0.exerciseId == exercise.id },
        member: member)
    }
    return routines.flatMap { routine in
      routine.exercises.enumerated().filter { $0.element.progression == true }.compactMap {
        position, entry in
        progressions[entry.exerciseId]?.suggestion(at: position, in: routine, after: recent)
      }
    }
  }

  func routines(of viewer: Viewer) throws -> [Routine] {
    try routineDocuments(of: viewer).map { try $0.decoded() }
  }

  fileprivate func routineDocuments(of viewer: Viewer) throws -> [Encoded<Routine>] {
    try all(
      """
      SELECT document FROM routines WHERE user_id = \(viewer.id) AND deleted_at IS NULL
      ORDER BY position, id
      """, as: Encoded<Routine>.self)
  }
}
