import KeepFitCore
import SQL

/// A member's own workouts with their figures, and their records.
package struct History: Sendable {
  /// A workout with all that is needed to show it to its owner.
  package struct Entry: Sendable {
    package let workout: Workout
    package let summary: Workout.Summary
    package let exercises: [Exercise.ID: Exercise]
  }

  let database: Database
  let library: Library

  package func entry(_ id: Workout.ID, as viewer: Viewer) async throws -> Entry {
    let entries = try await database.read { db in
      try self.entries(for: db.workouts(of: viewer, where: "id = \(id)"), of: viewer, in: db)
    }
    guard let entry = entries.first else { throw Problem.notFound("workout") }
    return entry
  }

  package func entries(_ query: Workout.Query, as viewer: Viewer) async throws
    -> (entries: [Entry], next: String?)
  {
    try await database.read { db in
      let (workouts, next) = try db.workouts(query, of: viewer)
      return (try entries(for: workouts.map { try $0.decoded() }, of: viewer, in: db), next)
    }
  }

  package func counts(on dates: ClosedRange<LocalDate>, as viewer: Viewer) async throws
    -> [LocalDate: Int]
  {
    try await database.read {
      try $0.workoutCounts(of: viewer, from: dates.lowerBound, to: dates.upperBound)
    }
  }

  package func records(in id: Exercise.ID, as viewer: Viewer) async throws -> ExerciseRecords {
    try await database.read { db in
      let exercise = try db.exercise(id, of: viewer, library: library)
      return try db.records(of: viewer, "AND exercise_id = \(id)", library: library).first?.1
        ?? RecordBook(for: exercise, formula: .epley).records
    }
  }

  /// The records of every exercise that the viewer has done, the most often done lately first.
  package func allRecords(as viewer: Viewer) async throws -> [(Exercise, ExerciseRecords)] {
    try await database.read { db in
      let lately = try db.all(
        """
        SELECT exercise_id, COUNT(*) FROM (
          SELECT exercise_id FROM exercise_sessions WHERE user_id = \(viewer.id)
          ORDER BY started_at DESC LIMIT 500) AS latest
        GROUP BY exercise_id
        """, as: (Exercise.ID, Int).self)
      let counts = Dictionary(lately, uniquingKeysWith: +)
      return try db.records(of: viewer, library: library).sorted {
        counts[$0.0.id, default: 0] > counts[$1.0.id, default: 0]
      }
    }
  }

  private func entries(for workouts: [Workout], of viewer: Viewer, in db: any Connection) throws
    -> [Entry]
  {
    guard let newest = workouts.map(\.startedAt).max() else { return [] }
    let exercises = try db.exercises(workouts.flatMap(\.exerciseIds), of: viewer, library: library)
    let sessions = try db.leadingSets(
      of: viewer, rightFrom: workouts.map(\.startedAt).min(),
      "AND exercise_id IN \(list: exercises.keys) AND started_at <= \(newest)")
    let bodyWeights = try db.bodyWeights(of: viewer, on: workouts.map(\.localDate))
    let formula = try db.settings(of: viewer).formula

    var outcomes: [Workout.ID: [Exercise.ID: (before: ExerciseRecords, set: [Record])]] = [:]
    let inOrder = workouts.sorted { $0.place < $1.place }
    for exercise in exercises.values {
      var book = RecordBook(for: exercise, formula: formula)
      var rest = (sessions[exercise.id] ?? [])[...]
      for workout in inOrder
      where workout.exercises.contains(where: { $0.exerciseId == exercise.id }) {
        while let session = rest.first, session.place < workout.place {
          book.enter(rest.removeFirst())
        }
        let (before, isNext) = (book.records, rest.first?.workoutId == workout.id)
        let set = isNext ? book.enter(rest.removeFirst()) : []
        outcomes[workout.id, default: [:]][exercise.id] = (before, set)
      }
    }

    return workouts.map { workout in
      let outcomes = workout.exerciseIds.compactMap { outcomes[workout.id]?[$0] }
      let bodyKg = bodyWeights.kilograms(on: workout.localDate)
      let summary = Workout.Summary(
        of: workout, volumeKg: workout.volumeKg(exercises: exercises, bodyKg: bodyKg),
        calories: bodyKg.map { ($0 * library.metHours(of: workout)).rounded(places: 1) },
        records: outcomes.flatMap(\.set), earlierRecords: outcomes.map(\.before))
      return Entry(workout: workout, summary: summary, exercises: exercises)
    }
  }
}

extension Connection {
  /// The records of the exercises that the viewer has done, in the order of their ids.
  func records(of viewer: Viewer, _ condition: SQL? = nil, library: Library) throws
    -> [(Exercise, ExerciseRecords)]
  {
    let sessions = try leadingSets(of: viewer, rightFrom: nil, condition)
    let exercises = try exercises(sessions.keys, of: viewer, library: library)
    let formula = try settings(of: viewer).formula
    return exercises.values.sorted { $0.id < $1.id }.map {
      ($0, RecordBook(for: $0, after: sessions[$0.id] ?? [], formula: formula).records)
    }
  }
}

extension Workout {
  /// Its place in a history.
  fileprivate var place: (Instant, String) { (startedAt, id.rawValue) }
}

extension TopSets {
  fileprivate var place: (Instant, String) { (startedAt, workoutId.rawValue) }
}
