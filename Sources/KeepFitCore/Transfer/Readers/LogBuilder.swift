/// Gathers the rows of an export into workouts, whatever their layout and order.
struct LogBuilder {
  /// What a row says of its workout.
  struct WorkoutRow {
    var start: Moment
    var title: Title?
    /// Tells apart two workouts that start in the same minute.
    var number = 0
    /// A length that cannot be read is no reason to lose the sets.
    var seconds: Result<Int?, InvalidValue> = .success(nil)
    var notes: Note?
  }

  /// What a row says of one exercise.
  struct ExerciseRow {
    let name: Title
    var sets: [WorkoutSet] = []
    /// The number of its first set. When the numbers start again, so does the exercise.
    var setNumber: Int?
    var note: Note?
    var superset: Superset?
    var rest: RestSeconds?
  }

  let layout: Layout
  let notation: Notation
  /// The line of the row being read.
  var line = 0
  /// The date of that row's workout, once it has been read.
  var workoutDate: LocalDate?
  var units: UnitChoice
  var body = BodyLog()

  private var log: ForeignLog
  private var drafts: [SessionDraft] = []
  private var positions: [SessionDraft.Key: Int] = [:]
  private var lastPosition = 0
  private var names: [[Cell]: Title] = [:]
  private var lastName: (cell: Cell, equipment: Cell, name: Title)?
  private var unreadableCount = 0

  init(layout: Layout, notation: Notation, unit: WeightUnit?) {
    self.layout = layout
    self.notation = notation
    units = UnitChoice(chosen: unit)
    log = ForeignLog(source: layout.source)
  }

  mutating func remark(_ kind: Import.Remark.Kind, _ message: @autoclosure () -> String) {
    log.remarkCount += 1
    if kind == .unreadable { unreadableCount += 1 }
    guard log.remarks.count < ForeignLog.Limit.remarks else { return }
    var text = message()
    if let workoutDate { text += " The workout's date is \(workoutDate)." }
    log.remarks.append(Import.Remark(kind, line: line, text))
  }

  /// An exercise's name, with its equipment in brackets unless the name has it already.
  mutating func name(_ cell: Cell, equipment: Cell = .empty) throws(InvalidValue) -> Title {
    if let lastName, lastName.cell == cell, lastName.equipment == equipment { return lastName.name }
    let name =
      if let known = names[[cell, equipment]] { known } else {
        try Self.name(cell, with: equipment)
      }
    names[[cell, equipment]] = name
    lastName = (cell, equipment, name)
    return name
  }

  mutating func add(_ exercise: ExerciseRow, to workout: WorkoutRow) {
    let position = position(of: workout)
    if let notes = workout.notes, !drafts[position].add(notes) {
      remark(.unreadable, "The workout's notes are too long to take this row's. Its sets are kept.")
    }
    drafts[position].add(exercise)
    for set in exercise.sets {
      log.totals.sets += 1
      log.totals.reps += set.reps?.rawValue ?? 0
      log.totals.volumeKg += (set.weight?.kilograms ?? 0) * Double(set.reps?.rawValue ?? 0)
      if let slip = set.slip { remark(.absurd, "\(exercise.name): \(slip) looks like a slip.") }
    }
  }

  func checkLimits() throws(Problem) {
    typealias Limit = ForeignLog.Limit
    if log.totals.sets > Limit.sets { throw .tooLarge("\(Limit.sets) sets") }
    if drafts.count > Limit.workouts { throw .tooLarge("\(Limit.workouts) workouts") }
    if names.count > Limit.exerciseNames { throw .tooLarge("\(Limit.exerciseNames) exercises") }
    if body.count > Limit.bodyValues { throw .tooLarge("\(Limit.bodyValues) body measurements") }
    if unreadableCount > Limit.unreadableRows { throw unreadable("Too many rows cannot be read.") }
  }

  func finished() throws(Problem) -> ForeignLog {
    let done = drafts.filter(\.hasSets)
    guard !done.isEmpty || body.count > 0 else {
      throw unreadable("The file has no sets or measurements that can be read.")
    }
    if let question = units.question(about: done.lazy.flatMap(\.blocks)) { throw question }
    var log = log
    log.sessions = SessionDraft.sessions(of: done, in: layout)
    (log.weighIns, log.measurements) = (body.weighIns, body.measurements)
    let dates = Set(done.map(\.key.start.date))
    log.totals.workouts = layout.source == .fitNotes ? dates.count : done.count
    log.totals.volumeKg = log.totals.volumeKg.rounded(places: 3)
    (log.totals.firstDate, log.totals.lastDate) = (dates.min(), dates.max())
    return log
  }

  private static func name(_ cell: Cell, with equipment: Cell) throws(InvalidValue) -> Title {
    guard let name = try cell.title() else { throw InvalidValue("The exercise has no name.") }
    guard let tool = try equipment.title(), equipment.keyword != "none",
      !name.rawValue.keyword.contains(equipment.keyword)
    else { return name }
    return try Title(validating: "\(name) (\(tool))")
  }

  private mutating func position(of workout: WorkoutRow) -> Int {
    let start = layout.hasTimesOfDay ? workout.start : Moment(date: workout.start.date)
    let key = SessionDraft.Key(start: start, title: workout.title, number: workout.number)
    if lastPosition < drafts.count, drafts[lastPosition].key == key { return lastPosition }
    lastPosition = positions[key] ?? drafts.count
    if lastPosition == drafts.count {
      positions[key] = lastPosition
      drafts.append(SessionDraft(key: key, line: line, seconds: length(of: workout)))
    }
    return lastPosition
  }

  private mutating func length(of workout: WorkoutRow) -> Int? {
    let outcome = "The workout is kept without a length."
    switch workout.seconds {
    case .success(nil): break
    case .success(let seconds?) where Limits.Pause.range.contains(seconds):
      if seconds > Plausible.workoutSeconds {
        remark(.absurd, "The workout lasts \(seconds / 3_600) hours. Was it left running?")
      }
      return seconds
    case .success: remark(.unreadable, "It ends before it starts, or over a year later. \(outcome)")
    case .failure(let fault): remark(.unreadable, "\(fault) \(outcome)")
    }
    return nil
  }

  private func unreadable(_ reason: String) -> Problem {
    let first = log.remarks.first { $0.kind == .unreadable }
    return Problem(status: 422, reason + (first.map { " Line \($0.line): \($0.message)" } ?? ""))
  }
}
