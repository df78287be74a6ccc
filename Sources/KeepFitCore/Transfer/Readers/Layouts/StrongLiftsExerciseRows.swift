/// Reads the newer StrongLifts layout, where a row is an exercise with its sets side by side.
struct StrongLiftsExerciseRows: RowReader {
  private let date: Column
  private let exercise: Column
  private let labels: (number: Column?, title: Column?, notes: Column?)
  private let times: (start: Column?, end: Column?, hours: Column?)
  private let summaries: (reps: Column?, time: Column?)
  private let bodyWeights: [Column]
  private var sets: [(reps: Column, weights: [Column])] = []

  init(_ header: Header) throws(Problem) {
    date = try header["dateyyyymmdd", "date"].required("the date")
    exercise = try header["exercise"].required("the exercise")
    labels = (header["workout"], header["workoutname"], header["note"])
    times = (
      header["starttimehmm", "starttime"], header["endtimehmm", "endtime"], header["duration"]
    )
    summaries = (header["setsreps", "setsxreps"], header["setstime", "setsxtime"])
    bodyWeights = header.columns(named: ["bodyweight"])
    while let reps = header["set\(sets.count + 1)reps"] {
      let weight = try header["set\(sets.count + 1)"].required(
        "the weight of set \(sets.count + 1)")
      sets.append((reps, [weight]))
    }
  }

  var dates: [Column] { [date] }
  var numbers: [Column] { bodyWeights + sets.flatMap(\.weights) + [times.hours].compactMap(\.self) }

  func read(_ row: RowCursor, into log: inout LogBuilder) throws(InvalidValue) {
    let workout = try workout(in: row, notation: log.notation)
    log.workoutDate = workout.start.date
    var lift = LogBuilder.ExerciseRow(name: try log.name(row[exercise]))
    lift.setNumber = 1
    let (counts, holds) = (
      Self.entries(of: row[summaries.reps]), Self.entries(of: row[summaries.time])
    )
    for (index, columns) in sets.enumerated() {
      var set = WorkoutSet()
      if index < holds.count { set.seconds = try Self.hold(holds[index], notation: log.notation) }
      let reps = row[columns.reps].isDash ? nil : try log.notation.reps(row[columns.reps])
      // A skipped set and a failed one both show 0 in their own column.
      let wasFailed = index < counts.count && Numeral(counts[index])?.value == 0
      set.reps = set.seconds == nil && (reps != 0 || wasFailed) ? reps : nil
      guard set.reps != nil || set.seconds != nil else { continue }
      set.weight = try log.weight(row, columns: columns.weights)
      lift.sets.append(set)
    }
    log.weighInBesideWorkout(row, columns: bodyWeights, at: workout.start)
    log.add(lift, to: workout)
  }

  private func workout(in row: RowCursor, notation: Notation) throws(InvalidValue)
    -> LogBuilder.WorkoutRow
  {
    var workout = LogBuilder.WorkoutRow(start: try notation.moment(row[date]))
    if !row[times.start].isEmpty {
      guard let second = WrittenDate(row[times.start])?.secondOfDay else {
        throw row[times.start].isNot("a time of day")
      }
      workout.start.secondOfDay = second
    }
    workout.number = Numeral(row[labels.number]).flatMap { Int(exactly: $0.value) } ?? 0
    workout.title = try row[labels.title].title()
    workout.notes = try row[labels.notes].note()
    workout.seconds = Result { () throws(InvalidValue) in
      try notation.seconds(row[times.hours], unit: 3_600)
    }
    if row[times.hours].isEmpty, let start = workout.start.secondOfDay,
      let end = WrittenDate(row[times.end])?.secondOfDay
    {
      workout.seconds = .success((end - start + 86_400) % 86_400)
    }
    return workout
  }

  /// What a summary such as `3×5` or `5/0/-` says of each set.
  private static func entries(of summary: Cell) -> [Cell] {
    var rest = summary.bytes.prefix(2_000)
    let sign: Set<UInt8> = [0x20, 0x58, 0x78, 0x97, 0xC3, 0xD7]
    if !rest.contains(0x2F), let count = rest.takeNumber()?.value,
      rest.first.map(sign.contains) == true
    {
      let each = Cell(bytes: rest.drop(while: sign.contains), isQuoted: false)
      return Array(repeating: each, count: min(count, ForeignLog.Limit.columns))
    }
    return summary.bytes.prefix(2_000).split(separator: 0x2F).map {
      Cell(bytes: $0, isQuoted: false)
    }
  }

  /// The length of a timed set, where `1:30` is minutes and seconds.
  private static func hold(_ entry: Cell, notation: Notation) throws(InvalidValue) -> Seconds? {
    guard !entry.isDash else { return nil }
    let lacksHours = entry.bytes.count { $0.scalar == ":" } == 1
    let cell =
      lacksHours ? Cell(bytes: Array("0:".utf8)[...] + entry.bytes, isQuoted: false) : entry
    guard let seconds = try notation.seconds(cell), seconds != 0 else { return nil }
    return try entry.bounded(seconds, as: "a number of seconds")
  }
}
