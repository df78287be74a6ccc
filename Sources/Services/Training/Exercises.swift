import KeepFitCore
import SQL

/// The catalogue, a member's own exercises, and what they keep about each.
package struct Exercises: Sendable {
  static let mostOwn = 5_000

  let database: Database
  let clock: WallClock
  let library: Library

  package func search(_ query: ExerciseEndpoints.Query, as viewer: Viewer) async throws
    -> Encoded<Page<Exercise.Brief>>
  {
    let own = try await database.read {
      try $0.ownExercises(of: viewer, "AND status = \(Exercise.Status.own)")
    }
    // The list is ranked in memory, so here a cursor is simply a place in it.
    let start = max(0, try Cursor(of: query)?.position ?? 0)
    var found = library.search.find(query.q?.rawValue ?? "", alongside: own)
    if let zone = query.zone { found.removeAll { !$0.zones.contains(zone) } }
    if let equipment = query.equipment { found.removeAll { $0.equipment != equipment } }
    let (page, next) = query.cut(Array(found.indices.dropFirst(start))) { Cursor($0 + 1, "") }
    return try Encoded(items: page.map { try library.brief(of: found[$0]) }, next: next)
  }

  /// Which of some exercises a search finds, archived and deleted ones too.
  package func matches(of text: Line, among exercises: [Exercise]) -> Set<Exercise.ID> {
    let own = exercises.filter { library.exercises[$0.id] == nil }
    return Set(library.search.find(text.rawValue, alongside: own).map(\.id))
  }

  package func exercise(_ id: Exercise.ID, as viewer: Viewer) async throws -> Exercise {
    if let builtIn = library.exercises[id] { return builtIn }
    return try await database.read { try $0.visibleExercise(id, to: viewer).exercise }
  }

  package func save(_ draft: Exercise.Draft, id uuid: Identifier<Exercise>, as viewer: Viewer)
    async throws -> Saved<Exercise>
  {
    try draft.validate()
    return try await database.write { db in
      try db.lock(viewer)
      let stored = try db.ownExercises(of: viewer, "AND id = \(uuid)").first
      let wanted = Exercise(
        id: Slug(uuid), draft: draft, status: draft.archived ? .archived : .own, earlier: stored)
      let exercise = try db.heedingRemoval(
        db.withOwnMedia(wanted, of: viewer, otherwise: stored), of: viewer)
      if let stored {
        try requireChange(from: stored, to: exercise, of: viewer, in: db)
      } else if try db.count("SELECT COUNT(*) FROM exercises WHERE user_id = \(viewer.id)")
        >= Self.mostOwn
      {
        throw Problem.conflict("You can have \(Self.mostOwn) exercises of your own.")
      }
      try db.write(exercise, of: viewer, at: clock.now)
      if stored != nil, stored != exercise {
        try db.relist(Routine.self, naming: exercise.id, of: viewer, library: library)
        try db.relist(Programme.self, naming: exercise.id, of: viewer, library: library)
      }
      return Saved(value: try Encoded(exercise), isNew: stored == nil)
    }
  }

  /// Hides an exercise for good. Its row stays, because past workouts and unsent ones name it.
  package func delete(_ id: Exercise.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer)
      var exercise = try db.exercise(id, of: viewer, library: library)
      guard exercise.status != .builtIn else {
        throw Problem.forbidden("A built-in exercise cannot be deleted.")
      }
      (exercise.status, exercise.audience) = (.deleted, .private)
      (exercise.pictureId, exercise.videoId) = (nil, nil)
      try db.write(exercise, of: viewer, at: clock.now)
    }
  }

  package func settings(for id: Exercise.ID, as viewer: Viewer) async throws -> ExerciseSettings {
    try await database.read { db in
      _ = try db.exercise(id, of: viewer, library: library)
      var settings = try db.exerciseSettings(of: viewer, "AND exercise_id = \(id)").first ?? .init()
      settings.exerciseId = id
      return settings
    }
  }

  package func save(_ settings: ExerciseSettings, for id: Exercise.ID, as viewer: Viewer)
    async throws -> ExerciseSettings
  {
    try await database.write { db in
      var settings = settings
      settings.exerciseId = try db.exercise(id, of: viewer, library: library).id
      try db.run(
        """
        INSERT INTO exercise_settings (user_id, exercise_id, document)
        VALUES (\(viewer.id), \(id), \(try Encoded(settings)))
        ON CONFLICT (user_id, exercise_id) DO UPDATE SET document = excluded.document,
          import_id = NULL
        """)
      return settings
    }
  }

  private func requireChange(
    from stored: Exercise, to changed: Exercise, of viewer: Viewer, in db: any Connection
  ) throws {
    guard stored.status != .deleted else { throw Problem.conflict("This exercise was deleted.") }
    guard stored.kind != changed.kind || stored.perHand != changed.perHand,
      try db.exists(
        "SELECT 1 FROM exercises WHERE id = \(stored.id) AND is_logged = 1")
    else { return }
    throw Problem.invalid(
      stored.kind == changed.kind ? "perHand" : "kind",
      "Changing this would change your past workouts. Make a new exercise instead.", status: 409)
  }
}
