import KeepFitCore
import SQL

extension Connection {
  /// The records that a member's workouts of some period set, as others may see them.
  ///
  /// No body weight goes in, so none can be worked out from what comes out, and no weigh-in can
  /// change it. What came before the period counts only by its distinct sets, which are few.
  func sharedRecords(
    of owner: Viewer, in exercises: [Exercise.ID: Exercise], during period: ClosedRange<Instant>
  ) throws -> [Workout.ID: [SharedRecord]] {
    let theirs: SQL = "AND exercise_id IN \(list: exercises.keys)"
    var earlier: [String: [WorkoutSet]] = [:]
    _ = try execute(
      """
      SELECT DISTINCT exercise_id, \(Self.setColumns) FROM leading_sets
      WHERE user_id = \(owner.id) \(theirs) AND started_at < \(period.lowerBound)
        AND \(.isUnbeaten(before: period.lowerBound))
      """
    ) { earlier[try $0.columns(as: String.self), default: []].append(WorkoutSet(endOf: $0)) }
    let sessions = try leadingSets(
      of: owner, rightFrom: period.lowerBound,
      "\(theirs) AND started_at BETWEEN \(period.lowerBound) AND \(period.upperBound)")
    let formula = try settings(of: owner).formula

    var records: [Workout.ID: [SharedRecord]] = [:]
    for (id, sessions) in sessions.sorted(by: { $0.key < $1.key }) {
      guard let exercise = exercises[id], let opening = sessions.first else { continue }
      var book = RecordBook(for: exercise, formula: formula)
      book.enter(earlier[id.rawValue] ?? [], of: opening.workoutId, on: opening.date, bodyKg: nil)
      for session in sessions {
        let beaten = book.enter(session.sets, of: session.workoutId, on: session.date, bodyKg: nil)
        records[session.workoutId, default: []] += beaten.map {
          SharedRecord(exercise: exercise.brief, kind: $0.kind, score: $0.score, set: $0.set)
        }
      }
    }
    return records
  }

  /// Works out again the records on the viewer's cards from some time on, in some exercises or all.
  func refreshCardRecords(
    of viewer: Viewer, in ids: [Exercise.ID]? = nil, since start: Instant? = nil, library: Library
  ) throws {
    let later: SQL? = start.map { "AND started_at >= \($0)" }
    let theirs: SQL = "FROM workout_cards WHERE user_id = \(viewer.id) \(later)"
    let cards = try all(
      "SELECT workout_id, started_at \(theirs) ORDER BY started_at", as: (Workout.ID, Instant).self)
    guard let oldest = cards.first?.1, let newest = cards.last?.1 else { return }
    let ids =
      try ids
      ?? all(
        "SELECT DISTINCT exercise_id FROM exercise_sessions WHERE user_id = \(viewer.id)",
        as: Exercise.ID.self)
    let records = try sharedRecords(
      of: viewer, in: exercises(ids, of: viewer, library: library), during: oldest...newest)
    try run(
      """
      DELETE FROM card_records
      WHERE workout_id IN (SELECT workout_id \(theirs)) AND exercise_id IN \(list: Set(ids))
      """)
    let rows: [SQL] = cards.flatMap { workout, _ in
      (records[workout] ?? []).enumerated().map { position, record -> SQL in
        """
        (\(workout), \(record.exercise.id), \(position), \(record.kind), \(record.score),
          \(record.set.columns))
        """
      }
    }
    for batch in rows.batches(of: 250) {
      try run(
        """
        INSERT INTO card_records (workout_id, exercise_id, position, kind, score, \(Self.setColumns))
        VALUES \(joining: batch)
        """)
    }
  }

  /// The stored records of some cards. Exercises are named as they are now.
  func cardRecords(_ ids: [String], library: Library) throws -> [Workout.ID: [SharedRecord]] {
    var records: [Workout.ID: [SharedRecord]] = [:]
    _ = try execute(
      """
      SELECT workout_id, exercise_id, kind, score, document, \(Self.setColumns)
      FROM card_records LEFT JOIN exercises ON exercises.id = exercise_id
      WHERE workout_id IN \(list: ids) ORDER BY workout_id, exercise_id, position
      """
    ) { row in
      let (workout, id, kind, score, own) = try row.columns(
        as: (Workout.ID, Exercise.ID, Record.Kind, Double, Encoded<Exercise>?).self)
      guard let exercise = try library.exercises[id] ?? own?.decoded() else { return }
      records[workout, default: []].append(
        SharedRecord(
          exercise: exercise.brief, kind: kind, score: score, set: WorkoutSet(endOf: row)))
    }
    return records
  }
}
