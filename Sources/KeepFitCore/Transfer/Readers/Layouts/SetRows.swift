/// Reads the layouts that have one row for each set: Strong, Hevy, FitNotes and Fitbod.
struct SetRows: RowReader {
  let columns: SetColumns
  private var starts = Memo<Moment>()
  private var lengths = Memo<Result<Int?, InvalidValue>>()
  private var ends = Memo<Result<Moment, InvalidValue>>()
  private var titles = Memo<Title?>()
  private var workoutNotes = Memo<Note?>()
  private var notes = Memo<Note?>()
  private var orders = Memo<SetMarker>()
  private var types = Memo<SetMarker>()

  init(_ columns: SetColumns) { self.columns = columns }

  var dates: [Column] { [columns.start, columns.end].compactMap(\.self) }

  var numbers: [Column] {
    columns.weights
      + [columns.reps, columns.distance, columns.seconds, columns.rpe, columns.bodyWeight]
      .compactMap(\.self)
  }

  /// FitNotes does not quote names, so a comma in one pushes the category under the weight.
  func mend(_ row: inout RowCursor) {
    let (name, weight) = (columns.exercise.index, columns.weights[0].index)
    guard let width = columns.widthWithoutCommas, row.count > width, weight == name + 2,
      row[columns.start].bytes.contains(where: \.isDigit)
    else { return }
    // A spreadsheet pads every row, so where the cells stop does not tell how far they moved.
    let fewest = max(0, row.filledCount - width)
    let surplus = (fewest...row.count - width).prefix(20).first { shift in
      let load = row[weight + shift]
      guard load.isEmpty || Numeral(load)?.suffix.isEmpty == true else { return false }
      return shift == fewest || (!load.isEmpty && !row[columns.reps.index + shift].isEmpty)
    }
    row.join(surplus ?? 0, into: name)
  }

  mutating func read(_ row: RowCursor, into log: inout LogBuilder) throws(InvalidValue) {
    let workout = try workout(in: row, notation: log.notation)
    log.workoutDate = workout.start.date
    guard
      row.count > max(columns.reps.index, columns.weights[0].index) || !row[columns.order].isEmpty
    else { throw InvalidValue("The row stops before its weight and reps.") }
    var exercise = LogBuilder.ExerciseRow(
      name: try log.name(row[columns.exercise], equipment: row[columns.equipment]))
    exercise.note = try notes.value(of: row[columns.note]) { cell throws(InvalidValue) in
      try cell.note()
    }
    if let group = try log.notation.number(row[columns.superset], as: "a superset") {
      exercise.superset = try row[columns.superset].bounded(
        Int(exactly: group) ?? -1, as: "a superset")
    }

    let order = orders.value(of: row[columns.order], SetMarker.init)
    switch order {
    case .note: break
    case .rest:
      let cell = row[columns.seconds]
      guard let seconds = try log.notation.seconds(cell), seconds != 0 else { return }
      exercise.rest = try cell.bounded(seconds, as: "a rest in seconds")
    default:
      let status = row[columns.status].keyword
      guard status != "notstarted" else { return }
      guard ["", "done", "failed"].contains(status) else {
        throw row[columns.status].isNot("Done, Failed or NotStarted")
      }
      var set = try measures(in: row, log: &log)
      let marker = columns.type == nil ? order : types.value(of: row[columns.type], SetMarker.init)
      if case .number(let number) = order { exercise.setNumber = number }
      if case .type(let type) = marker { set.type = type }
      if status == "failed" { set.type = .failure }
      if SetMarker.meansYes(row[columns.isWarmup]) { set.type = .warmup }
      try check(set, in: row, order: order, marker: marker, log: &log)
      exercise.sets = [set]
    }
    log.weighInBesideWorkout(row, columns: columns.bodyWeight.map { [$0] } ?? [], at: workout.start)
    log.add(exercise, to: workout)
  }

  /// Refuses what only looks like a set: a rest in an unknown language, or half of a broken row.
  private func check(
    _ set: WorkoutSet, in row: RowCursor, order: SetMarker, marker: SetMarker, log: inout LogBuilder
  ) throws(InvalidValue) {
    if order == .unknown, set.weight == nil, set.distance == nil, set.reps == nil {
      throw row[columns.order].isNot("a kind of set that KeepFit knows")
    }
    if columns.order != nil, order == .blank, set == WorkoutSet() {
      throw InvalidValue("The row has no set in it.")
    }
    if marker == .unknown {
      let word = row[columns.type ?? columns.order].quoted
      log.remark(.absurd, "\(word) is not a kind of set that KeepFit knows, so it is a normal set.")
    }
  }

  private mutating func workout(in row: RowCursor, notation: Notation) throws(InvalidValue)
    -> LogBuilder.WorkoutRow
  {
    let start = try starts.value(of: row[columns.start], notation.moment)
    var workout = LogBuilder.WorkoutRow(start: start)
    workout.title = try titles.value(of: row[columns.title]) { cell throws(InvalidValue) in
      try cell.title()
    }
    workout.notes = try workoutNotes.value(of: row[columns.workoutNotes]) {
      cell throws(InvalidValue) in try cell.note()
    }
    if row[columns.end].isEmpty {
      workout.seconds = lengths.value(of: row[columns.duration]) { cell in
        Result { () throws(InvalidValue) in try notation.seconds(cell) }
      }
    } else {
      let end = ends.value(of: row[columns.end]) { cell in
        Result { () throws(InvalidValue) in try notation.moment(cell) }
      }
      workout.seconds = end.map { ($0.seconds - $0.offset) - (start.seconds - start.offset) }
    }
    return workout
  }
}
