/// What a member aims for, when they train, and how their next workout is chosen.
public struct TrainingPlan: Codable, Hashable, Sendable {
  /// How routines are chosen while no programme is followed.
  public enum Schedule: String, Choice {
    /// One after another, whatever the day.
    case rotation
    /// A routine for each day of the week.
    case weekly
  }

  /// The routine of one day in a weekly schedule.
  public struct DayRoutine: Codable, Hashable, Sendable {
    public var weekday: Weekday
    public var routineId: Routine.ID

    public init(_ weekday: Weekday, _ routineId: Routine.ID) {
      self.weekday = weekday
      self.routineId = routineId
    }
  }

  /// Changes to a plan. What is left out stays, and `null` clears a goal.
  public struct Changes: Codable, Sendable {
    public var goalWeight: Nullable<Weight>?
    public var workoutsPerDay: Bounded<Limits.WorkoutsPerDay>?
    public var workoutsPerWeek: Nullable<Bounded<Limits.WorkoutsPerWeek>>?
    public var trainingDays: [Weekday]?
    public var schedule: Schedule?
    public var rotation: [Routine.ID]?
    public var dayRoutines: [DayRoutine]?

    public init() {}
  }

  package static let longestRotation = 100

  public var goalWeight: Weight?
  public var workoutsPerDay: Bounded<Limits.WorkoutsPerDay> = 1
  /// If absent, the goal is what the training days come to.
  public var workoutsPerWeek: Bounded<Limits.WorkoutsPerWeek>?
  /// With none, any day will do.
  public var trainingDays: [Weekday] = []
  public var schedule = Schedule.rotation
  /// With none, all of the member's routines take turns, or else the starters for their place.
  public var rotation: [Routine.ID] = []
  public var dayRoutines: [DayRoutine] = []
  /// The programme being followed, which takes the place of the schedule.
  public var run: ProgrammeRun?

  /// The plan of a member who has made none.
  public init() {}

  package mutating func apply(_ changes: Changes) {
    goalWeight = changes.goalWeight.replacing(goalWeight)
    workoutsPerWeek = changes.workoutsPerWeek.replacing(workoutsPerWeek)
    workoutsPerDay = changes.workoutsPerDay ?? workoutsPerDay
    trainingDays = Weekday.allCases.filter((changes.trainingDays ?? trainingDays).contains)
    schedule = changes.schedule ?? schedule
    rotation = changes.rotation ?? rotation
    dayRoutines = changes.dayRoutines ?? dayRoutines
  }

  package func validate() throws(Problem) {
    if let goalWeight, !goalWeight.isBodyWeight {
      throw .invalid("goalWeight", "Use a body weight from 10 to 700 kg (23 to 1,543 lb).")
    }
    try rotation.require(atMost: Self.longestRotation, in: "rotation")
    try run?.lifts.require(atMost: ProgrammeRun.mostLifts, in: "run.lifts")
    guard Set(trainingDays).count == trainingDays.count else {
      throw .invalid("trainingDays", "Name each day once.")
    }
    guard Set(rotation).count == rotation.count else {
      throw .invalid("rotation", "Name each routine once.")
    }
    guard Set(dayRoutines.map(\.weekday)).count == dayRoutines.count else {
      throw .invalid("dayRoutines", "Give each day one routine at most.")
    }
  }
}
