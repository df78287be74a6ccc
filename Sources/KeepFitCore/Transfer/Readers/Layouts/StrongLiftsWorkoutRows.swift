/// Reads the older StrongLifts layout, where a row is a workout and the headings repeat.
struct StrongLiftsWorkoutRows: RowReader {
  private struct Group {
    let exercise: Column
    let weights: [Column]
    let sets: [Column]
  }

  private let date: Column
  private let note: Column?
  private let title: Column?
  private let bodyWeights: [Column]
  private var groups: [Group] = []

  init(_ header: Header) throws(Problem) {
    date = try header["date"].required("the date")
    note = header["note"]
    title = header["workout"]
    bodyWeights = header.columns(named: ["bodyweight"])
    let stems = Header(keywords: header.keywords.map { $0.filter { !$0.isNumber } })
    let (exercises, weights) = (
      stems.columns(named: ["exercise"]), stems.columns(named: ["weight"])
    )
    let sets = stems.columns(named: ["set"]).filter { $0.unit == nil }
    for (exercise, end) in zip(exercises, exercises.dropFirst().map(\.index) + [.max]) {
      let span = exercise.index..<end
      let group = Group(
        exercise: exercise, weights: weights.filter { span.contains($0.index) },
        sets: sets.filter { span.contains($0.index) })
      guard (1...2).contains(group.weights.count), !group.sets.isEmpty else {
        throw Problem(
          status: 422,
          "Each exercise needs its weight and sets in the columns after it. Export the file afresh."
        )
      }
      groups.append(group)
    }
  }

  var dates: [Column] { [date] }
  var numbers: [Column] { bodyWeights + groups.flatMap(\.weights) }

  func read(_ row: RowCursor, into log: inout LogBuilder) throws(InvalidValue) {
    var workout = LogBuilder.WorkoutRow(start: try log.notation.moment(row[date]))
    log.workoutDate = workout.start.date
    workout.notes = try row[note].note()
    workout.title = try row[title].title().map {
      $0.rawValue.count <= 2 ? Title(fitting: "Workout \($0)") : $0
    }
    var exercises: [LogBuilder.ExerciseRow] = []
    for group in groups where group.sets.contains(where: { !row[$0].isEmpty }) {
      var exercise = LogBuilder.ExerciseRow(name: try log.name(row[group.exercise]))
      let weight = try log.weight(row, columns: group.weights, areRoundedApart: true)
      for column in group.sets where !row[column].isDash {
        guard let reps = try log.notation.reps(row[column]) else { continue }
        exercise.sets.append(WorkoutSet(reps: reps, weight: weight))
      }
      exercise.setNumber = 1
      exercises.append(exercise)
    }
    log.weighInBesideWorkout(row, columns: bodyWeights, at: workout.start)
    for exercise in exercises { log.add(exercise, to: workout) }
  }
}

extension Cell {
  /// StrongLifts' mark for a set that was skipped.
  var isDash: Bool { bytes.count == 1 && bytes.first?.scalar == "-" }
}
