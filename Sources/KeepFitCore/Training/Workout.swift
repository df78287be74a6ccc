/// A finished session: lifting, a circuit, or a timed activity.
///
/// It holds nothing that body weight could be worked out from, so it can be shown to others.
public struct Workout: Codable, Hashable, Identifiable, Sendable {
  public let id: Identifier<Workout>
  public package(set) var revision: Revision
  public let title: Title
  public let startedAt: Instant
  public let endedAt: Instant
  /// Where it was done. Its times are shown in this zone, wherever the member goes later.
  public let timeZone: TimeZoneID
  /// The date on which it started, in its own time zone.
  public let localDate: LocalDate
  public package(set) var audience: Audience
  public let notes: Note?
  /// The routine that it was started from, which may since have changed or gone.
  public let routineId: Routine.ID?
  /// The day of a programme that it was.
  public let programmeStep: ProgrammeRun.Step?
  public let pausedSeconds: Bounded<Limits.Pause>?
  public let activity: Activity.Effort?
  public package(set) var exercises: [Entry<WorkoutSet>]

  /// The first revision of a draft, with a time zone and an audience for a draft that names none.
  package init(id: ID, draft: Draft, timeZone: TimeZoneID, audience: Audience) {
    self.id = id
    revision = 1
    title = draft.title ?? "Workout"
    startedAt = draft.startedAt
    endedAt = draft.endedAt
    self.timeZone = draft.timeZone ?? timeZone
    localDate = draft.startedAt.local(in: self.timeZone).date
    self.audience = draft.audience ?? audience
    notes = draft.notes
    routineId = draft.routineId
    programmeStep = draft.programmeStep
    pausedSeconds = draft.pausedSeconds
    activity = draft.activity
    exercises = draft.exercises
  }

  /// Its length without the pauses.
  public var activeSeconds: Int {
    endedAt.seconds(since: startedAt) - (pausedSeconds?.rawValue ?? 0)
  }

  /// How many sets it has, warm-ups included.
  public var setCount: Int { exercises.reduce(0) { $0 + $1.sets.count } }

  /// How many repetitions it has, warm-ups included.
  public var repCount: Int {
    exercises.lazy.flatMap(\.sets).reduce(0) { $0 + ($1.reps?.rawValue ?? 0) }
  }

  /// Each exercise once, in the order that they first come.
  public var exerciseIds: [Exercise.ID] {
    var seen = Set<Exercise.ID>()
    return exercises.map(\.exerciseId).filter { seen.insert($0).inserted }
  }

  /// Its own notes, then those on its exercises.
  package var allNotes: [Note] { ([notes] + exercises.map(\.note)).compactMap(\.self) }

  /// Every set of an exercise, from all of its entries.
  public func sets(of exercise: Exercise.ID) -> [WorkoutSet] {
    exercises.filter { $0.exerciseId == exercise }.flatMap(\.sets)
  }

  /// The kilograms moved in its work sets, given its exercises and the body weight of its date.
  public func volumeKg(exercises known: [Exercise.ID: Exercise], bodyKg: Double?) -> Double {
    let volumes = exercises.flatMap { entry in
      known[entry.exerciseId].map { entry.sets.map(Lift($0, bodyKg: bodyKg).volumeKg) } ?? []
    }
    return volumes.reduce(0, +).rounded(places: 3)
  }
}

extension Workout {
  /// A workout as it is sent to be saved.
  public struct Draft: Codable, Hashable, Sendable {
    /// The revision that was edited. A new workout has none.
    public var revision: Revision?
    public var title: Title?
    public var startedAt: Instant
    public var endedAt: Instant
    public var timeZone: TimeZoneID?
    public var audience: Audience?
    public var notes: Note?
    public var routineId: Routine.ID?
    public var programmeStep: ProgrammeRun.Step?
    public var pausedSeconds: Bounded<Limits.Pause>?
    public var activity: Activity.Effort?
    @Defaulted public var exercises: [Entry<WorkoutSet>]

    public init(
      title: Title? = nil, startedAt: Instant, endedAt: Instant, exercises: [Entry<WorkoutSet>] = []
    ) {
      self.title = title
      self.startedAt = startedAt
      self.endedAt = endedAt
      self.exercises = exercises
    }

    /// A saved workout as it is, to be changed and saved again.
    public init(editing workout: Workout) {
      self.init(
        title: workout.title, startedAt: workout.startedAt, endedAt: workout.endedAt,
        exercises: workout.exercises)
      revision = workout.revision
      timeZone = workout.timeZone
      audience = workout.audience
      notes = workout.notes
      routineId = workout.routineId
      programmeStep = workout.programmeStep
      pausedSeconds = workout.pausedSeconds
      activity = workout.activity
    }

    package func validate() throws(Problem) {
      guard endedAt >= startedAt else {
        throw .invalid("endedAt", "It cannot end before it starts.")
      }
      let seconds = endedAt.seconds(since: startedAt)
      guard Limits.Pause.range.contains(seconds) else {
        throw .invalid("endedAt", "A workout can last a year at most.")
      }
      guard pausedSeconds?.rawValue ?? 0 <= seconds else {
        throw .invalid("pausedSeconds", "The pauses cannot be longer than the workout.")
      }
      try exercises.validateSize()
    }
  }
}
