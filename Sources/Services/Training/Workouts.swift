import KeepFitCore
import SQL

/// Saving, reading and deleting workouts.
package struct Workouts: Sendable {
  let database: Database
  let clock: WallClock
  let library: Library

  /// Logs or edits a workout. Saving the same again changes nothing, so a device can always retry.
  package func save(_ draft: Workout.Draft, id: Workout.ID, as viewer: Viewer) async throws
    -> Saved<Workout>
  {
    try draft.validate()
    if let activity = draft.activity, library.activity(activity.id) == nil {
      throw Problem.invalid("activity.id", "There is no such activity in the catalogue.")
    }
    return try await database.write { db in
      guard let stored: Workout = try db.stored(id, of: viewer) else {
        let settings = try db.settings(of: viewer)
        let workout = try db.heedingRemoval(
          Workout(id: id, draft: draft, timeZone: settings.timeZone, audience: settings.audience),
          of: viewer)
        let document = try db.write(workout, of: viewer, library: library)
        try db.reflect(from: nil, to: workout, by: viewer, library: library, at: clock.now)
        try db.completePlan(of: workout, by: viewer, library: library, at: clock.now)
        return Saved(value: document, isNew: true)
      }
      let edited = try db.heedingRemoval(
        Workout(id: id, draft: draft, timeZone: stored.timeZone, audience: stored.audience),
        of: viewer)
      guard let next = try edited.replacing(stored, basedOn: draft.revision) else {
        return Saved(value: try Encoded(stored), isNew: false)
      }
      try db.removeDerivedRows(of: stored, by: viewer, library: library)
      let document = try db.write(next, of: viewer, library: library)
      try db.recountTotals(of: viewer)
      try db.reflect(from: stored, to: next, by: viewer, library: library, at: clock.now)
      return Saved(value: document, isNew: false)
    }
  }

  package func workout(_ id: Workout.ID, as viewer: Viewer) async throws -> Encoded<Workout> {
    try await database.read { try $0.visible(id, to: viewer) }
  }

  package func list(_ query: Workout.Query, as viewer: Viewer) async throws -> Encoded<
    Page<Workout>
  > {
    let (workouts, next) = try await database.read { try $0.workouts(query, of: viewer) }
    return try Encoded(items: workouts, next: next)
  }

  package func delete(_ id: Workout.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      if let workout: Workout = try db.bury(id, of: viewer, at: clock.now) {
        try db.removeDerivedRows(of: workout, by: viewer, library: library)
        try db.recountTotals(of: viewer)
        try db.reflect(from: workout, to: nil, by: viewer, library: library, at: clock.now)
        try db.uncompleteRoutine(of: workout, by: viewer)
      }
    }
  }

  package func restore(_ id: Workout.ID, as viewer: Viewer) async throws -> Workout {
    try await database.write { db in
      let workout: Workout = try db.revive(id, of: viewer, at: clock.now)
      try db.removeDerivedRows(of: workout, by: viewer, library: library)
      try db.write(workout, of: viewer, library: library)
      try db.recountTotals(of: viewer)
      try db.reflect(from: nil, to: workout, by: viewer, library: library, at: clock.now)
      try db.completePlan(of: workout, by: viewer, library: library, at: clock.now)
      return workout
    }
  }
}
