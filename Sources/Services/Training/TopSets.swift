import KeepFitCore
import SQL

/// One exercise in one workout, by the sets that a record could come from.
///
/// Records are not stored. They are replayed from the leading ones when asked for, so they are right
/// after any edit, deletion, backdating, new weigh-in or change of formula.
struct TopSets {
  let exerciseId: Exercise.ID
  let workoutId: Workout.ID
  let startedAt: Instant
  let date: LocalDate
  /// Only leading sets come with it.
  var bodyKg: Double?
  var sets: [WorkoutSet] = []

  /// The score of its best set by one measure.
  func best(_ kind: Record.Kind, as lift: Lift, by formula: OneRepMax.Formula) -> Double? {
    sets.compactMap { lift.score(of: $0, as: kind, by: formula) }.max()
  }
}

extension Connection {
  /// The viewer's sessions of each exercise, oldest first.
  func topSets(of viewer: Viewer, _ condition: SQL? = nil) throws -> [Exercise.ID: [TopSets]] {
    try sessions(in: "top_sets", bodyKg: "NULL", of: viewer, condition)
  }

  func sessions(in table: SQL, bodyKg: SQL, of viewer: Viewer, _ condition: SQL?) throws
    -> [Exercise.ID: [TopSets]]
  {
    let query: SQL = """
      SELECT exercise_id, workout_id, started_at, local_date, \(bodyKg), \(Self.setColumns)
      FROM \(table) WHERE user_id = \(viewer.id) \(condition)
      ORDER BY exercise_id, started_at, workout_id, position
      """
    // Years of training are many rows, so each session's ids are read once and not for every set.
    var (sessions, previous) = ([TopSets](), [SQLValue]())
    _ = try execute(query) { row in
      if row.prefix(2) != previous.prefix(2) {
        let (exercise, workout, start, date, bodyKg) = try row.columns(
          as: (Exercise.ID, Workout.ID, Instant, LocalDate, Double?).self)
        sessions.append(
          TopSets(
            exerciseId: exercise, workoutId: workout, startedAt: start, date: date, bodyKg: bodyKg))
        previous = row
      }
      sessions[sessions.count - 1].sets.append(WorkoutSet(endOf: row))
    }
    return Dictionary(grouping: sessions, by: \.exerciseId)
  }

  static var setColumns: SQL { "reps, weight, weight_unit, seconds, distance, distance_unit" }
}

extension WorkoutSet {
  /// Its values for `setColumns`.
  var columns: SQL {
    "\(reps), \(weight?.value), \(weight?.unit), \(seconds), \(distance?.value), \(distance?.unit)"
  }

  /// The set in a row that ends with `setColumns`.
  init(endOf row: [SQLValue]) {
    let first = row.count - 6
    self.init(
      reps: Int(sqlValue: row[first]).map(Reps.init(clamping:)),
      weight: Weight(
        columns: Double(sqlValue: row[first + 1]), WeightUnit(sqlValue: row[first + 2])),
      seconds: Int(sqlValue: row[first + 3]).map(Seconds.init(clamping:)),
      distance: Distance(
        columns: Double(sqlValue: row[first + 4]), DistanceUnit(sqlValue: row[first + 5])))
  }
}

extension RecordBook {
  /// The book of an exercise after its leading sets.
  init(for exercise: Exercise, after sessions: [TopSets], formula: OneRepMax.Formula) {
    self.init(for: exercise, formula: formula)
    for session in sessions { enter(session) }
  }

  @discardableResult
  mutating func enter(_ session: TopSets) -> [Record] {
    enter(session.sets, of: session.workoutId, on: session.date, bodyKg: session.bodyKg)
  }
}
