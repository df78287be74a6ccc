/// Everything of a member's that a device needs to train with no connection.
public struct TrainingSnapshot: Codable, Sendable {
  /// Whose snapshot it is.
  public struct Member: Codable, Hashable, Sendable {
    public let id: User.ID
    public let name: Title
    public let place: Place?
    public let level: TrainingLevel?
  }

  /// A routine that the member likes. It names their copies of its author's own exercises.
  public struct LikedRoutine: Codable, Hashable, Sendable {
    /// How many a device is given.
    package static let most = 100

    public let routine: Routine
    /// Nobody, for a starter.
    public let author: Title?
    /// False if exercises are left out, of which the member has no copy until they next start it.
    public let isWhole: Bool

    package init(_ routine: Routine, by author: Title?, isWhole: Bool) {
      self.routine = routine
      self.author = author
      self.isWhole = isWhole
    }
  }

  public let member: Member
  public let settings: Settings
  /// Oldest first.
  public var bodyWeights: [WeighIn] = []
  /// The member's own, archived and deleted ones included.
  public var exercises: [Exercise] = []
  public var exerciseSettings: [ExerciseSettings] = []
  /// What others show of the member's exercises: admins' clips, and the authors' of saved ones.
  public var techniques: [Technique] = []
  public var routines: [Routine] = []
  /// The latest liked first.
  public var likedRoutines: [LikedRoutine] = []
  public var plan = TrainingPlan()
  /// The programme being followed.
  public var progress: ProgrammeProgress?
  /// The routine whose turn it is in the rotation: one of the member's own, or a starter.
  public var nextRoutineId: Routine.ID?
  /// Newest first: the ten newest, and the latest of each exercise and of each routine.
  public var workouts: [Workout] = []
  public var records: [ExerciseRecords] = []
  public var suggestions: [Suggestion] = []
  /// Nothing, while community is switched off.
  public var sharing: Sharing?
  /// What is switched on.
  public var features: [Feature] = []

  package init(of profile: Profile) {
    member = Member(id: profile.id, name: profile.name, place: profile.place, level: profile.level)
    settings = profile.settings
  }
}
