/// Everything that a member has, as one JSON document that any KeepFit can import.
public struct Archive: Codable, Sendable {
  /// The newest version of the format that this program writes and reads.
  public static let currentVersion = 1

  /// The version of the format. Its presence is what marks a file as an archive.
  public let keepFitArchive: Int
  public let exportedAt: Instant
  public let profile: Profile
  public var introduction: Introduction?
  @Defaulted public var weighIns: [WeighIn] = []
  @Defaulted public var measurements: [BodyMeasurement] = []
  /// The member's own, archived and deleted ones included.
  @Defaulted public var exercises: [Exercise] = []
  @Defaulted public var exerciseSettings: [ExerciseSettings] = []
  @Defaulted public var corrections: [Import.Correction] = []
  @Defaulted public var routines: [Routine] = []
  @Defaulted public var programmes: [Programme] = []
  public var plan: TrainingPlan?
  @Defaulted public var journal: [JournalDay] = []
  public var notifications: NoticeChoices?
  /// Oldest first.
  public var workouts: [Workout]?

  // An import passes over the rest, which is about one server's files and people.

  /// The gallery's captions.
  public var photos: [Photo]?
  /// Their details and links.
  public var videos: [Video]?
  /// What the member wrote in chats.
  public var messages: [ChatMessage]?
  public var buddyCard: BuddyCard?
  public var mentorOffer: MentorOffer?
  /// Posts and comments.
  public var writings: [Writing]?
  /// What the member likes in Discover.
  public var likes: [Listing]?
  /// The sessions that the member has hosted.
  public var liveSessions: [LiveSession]?
  /// What the member wrote in any session.
  public var liveMessages: [LiveMessage]?
  /// The classes of their campus that the member has booked.
  public var classes: [GymClass]?
  public var ties: Ties?

  package init(of profile: Profile, at now: Instant) {
    keepFitArchive = Self.currentVersion
    exportedAt = now
    self.profile = profile
  }
}

extension Workout {
  /// Refuses a workout from an archive that could not have been saved.
  package func validate() throws(Problem) {
    var draft = Draft(startedAt: startedAt, endedAt: endedAt, exercises: exercises)
    draft.pausedSeconds = pausedSeconds
    try draft.validate()
    // Servers may differ about a zone's past, but not by more than a day.
    guard abs(localDate.dayNumber - startedAt.local(in: .utc).date.dayNumber) <= 1 else {
      throw .invalid("localDate", "This is not the date on which the workout started.")
    }
  }
}

extension Import.Totals {
  /// The checking totals of workouts that are already in KeepFit's form.
  package init(of workouts: [Workout]) {
    self.init()
    self.workouts = workouts.count
    (firstDate, lastDate) = (workouts.map(\.localDate).min(), workouts.map(\.localDate).max())
    for set in workouts.lazy.flatMap(\.exercises).flatMap(\.sets) {
      sets += 1
      reps += set.reps?.rawValue ?? 0
      volumeKg += (set.weight?.kilograms ?? 0) * Double(set.reps?.rawValue ?? 0)
    }
    volumeKg = volumeKg.rounded(places: 3)
  }
}
