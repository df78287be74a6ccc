import KeepFitCore
import SQL

/// Workouts as others see them, whether or not they are in a feed.
package struct SharedWorkouts: Sendable {
  let database: Database
  let clock: WallClock
  let library: Library

  package func isOwn(_ id: Workout.ID, as viewer: Viewer) async throws -> Bool {
    try await database.read {
      try $0.exists("SELECT 1 FROM workouts WHERE id = \(id) AND user_id = \(viewer.id)")
    }
  }

  package func workout(_ id: Workout.ID, as viewer: Viewer) async throws -> SharedWorkout {
    try await database.read { db in
      let workout: Workout = try db.visible(id, to: viewer).decoded()
      let owner = try db.first("SELECT user_id FROM workouts WHERE id = \(id)", as: User.ID.self)
      guard let owner, let shown = try show([workout], of: owner, to: viewer, in: db).first else {
        throw Problem.notFound("workout")
      }
      return shown
    }
  }

  /// What a member has shared and the viewer may see, newest first.
  package func list(of member: User.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<FeedItem>
  {
    let query = query.forFeed
    let older: SQL? = try Cursor(of: query).map { "AND (started_at, id) < \($0.row)" }
    return try await database.read { db in
      _ = try db.person(member, where: viewer.mayKnow("users"))
      let found: [Workout] = try db.documents(
        """
        SELECT document FROM workouts
        WHERE user_id = \(member) AND audience <> 'private' AND deleted_at IS NULL \(older)
          AND \(viewer.maySee("workouts"))
        ORDER BY started_at DESC, id DESC \(query.sqlLimit)
        """)
      let (workouts, next) = query.cut(found) { Cursor($0.startedAt.milliseconds, $0.id) }
      let items = try show(workouts, of: member, to: viewer, in: db).map { shown in
        var item = FeedItem(
          .workout, by: shown.author, at: shown.workout.endedAt, reactions: shown.reactions)
        item.workout = shown.card
        return item
      }
      return Page(items: items, next: next)
    }
  }

  package func reactions(to id: Workout.ID, as viewer: Viewer) async throws -> Reactions {
    try await database.read { db in
      let _: Encoded<Workout> = try db.visible(id, to: viewer)
      return try db.reactions(to: [id.rawValue], of: .workout, for: viewer)[id.rawValue]
        ?? Reactions()
    }
  }

  /// Nothing, while community is switched off.
  package func sharing(of viewer: Viewer) async throws -> TrainingSnapshot.Sharing? {
    try await database.read { try $0.workoutSharing(of: viewer) }
  }

  package func share(_ id: Workout.ID, with audience: Audience, as viewer: Viewer) async throws
    -> Workout
  {
    try await database.write { db in
      guard let stored: Workout = try db.stored(id, of: viewer) else {
        throw Problem.notFound("workout")
      }
      guard stored.audience != audience else { return stored }
      try db.requireShareable(.workout, id, by: viewer)
      var changed = stored
      changed.audience = audience
      changed.revision = Revision(clamping: stored.revision.rawValue + 1)
      try db.storeAudience(of: changed)
      try db.reflect(from: stored, to: changed, by: viewer, library: library, at: clock.now)
      return changed
    }
  }

  private func show(
    _ workouts: [Workout], of member: User.ID, to viewer: Viewer, in db: any Connection
  ) throws -> [SharedWorkout] {
    let starts = workouts.map(\.startedAt)
    guard let oldest = starts.min(), let newest = starts.max(),
      let owner = try db.viewer(member, at: viewer.asOf)
    else { return [] }
    let author = try db.person(member)
    let exercises = try db.exercises(workouts.flatMap(\.exerciseIds), of: owner, library: library)
    let records = try db.sharedRecords(of: owner, in: exercises, during: oldest...newest)
    let reactions = try db.reactions(to: workouts.map(\.id.rawValue), of: .workout, for: viewer)
    return workouts.map { workout in
      var card = Workout.Card(of: workout, exercises: exercises)
      card.records = records[workout.id] ?? []
      return SharedWorkout(
        author: author, workout: workout,
        exercises: workout.exerciseIds.compactMap { exercises[$0]?.asShared }, card: card,
        reactions: reactions[workout.id.rawValue] ?? Reactions())
    }
  }
}

extension Connection {
  /// It counts as an edit, so undoing an import spares the workout.
  func storeAudience(of workout: Workout) throws {
    try run(
      """
      UPDATE workouts
      SET audience = \(workout.audience), document = \(try workout.encoded), import_id = NULL
      WHERE id = \(workout.id)
      """)
  }

  func workoutSharing(of viewer: Viewer) throws -> TrainingSnapshot.Sharing? {
    guard viewer.features.contains(.community) else { return nil }
    return TrainingSnapshot.Sharing(
      hasCampus: viewer.standing != .community, serverHasCampus: viewer.serverHasCampus,
      approvesFollowers: try exists(
        "SELECT 1 FROM users WHERE id = \(viewer.id) AND approves_followers = 1"),
      keptPrivate: try removals(from: viewer))
  }
}

extension Services {
  package var sharedWorkouts: SharedWorkouts {
    SharedWorkouts(database: database, clock: clock, library: library)
  }
}
