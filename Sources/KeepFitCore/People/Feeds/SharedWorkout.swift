/// A workout with all that is needed to show it to someone other than its owner.
public struct SharedWorkout: Codable, Hashable, Sendable {
  public let author: User
  public let workout: Workout
  /// Each exercise that it names, the author's own included.
  public let exercises: [Exercise]
  public let card: Workout.Card
  public let reactions: Reactions

  package init(
    author: User, workout: Workout, exercises: [Exercise], card: Workout.Card, reactions: Reactions
  ) {
    self.author = author
    self.workout = workout
    self.exercises = exercises
    self.card = card
    self.reactions = reactions
  }
}

/// A record as others see it: one that holds whatever the lifter weighs.
public struct SharedRecord: Codable, Hashable, Sendable {
  public let exercise: Exercise.Brief
  public let kind: Record.Kind
  /// As a `Record`'s.
  public let score: Double
  public let set: WorkoutSet

  package init(exercise: Exercise.Brief, kind: Record.Kind, score: Double, set: WorkoutSet) {
    self.exercise = exercise
    self.kind = kind
    self.score = score
    self.set = set
  }
}

extension Workout {
  /// The figures of a workout that others may see. They are worked out without body weight.
  public struct Card: Codable, Hashable, Identifiable, Sendable {
    public let id: Workout.ID
    public let title: Title
    public let audience: Audience
    /// Without the pauses. It is 0 where the length is not known.
    public let seconds: Int
    public let sets: Int
    /// The load alone, without the warm-ups.
    public let volumeKg: Double
    public package(set) var records: [SharedRecord] = []

    package init(
      id: ID, title: Title, audience: Audience, seconds: Int, sets: Int, volumeKg: Double
    ) {
      self.id = id
      self.title = title
      self.audience = audience
      self.seconds = seconds
      self.sets = sets
      self.volumeKg = volumeKg
    }

    package init(of workout: Workout, exercises: [Exercise.ID: Exercise]) {
      self.init(
        id: workout.id, title: workout.title, audience: workout.audience,
        seconds: workout.countedSeconds, sets: workout.setCount,
        volumeKg: workout.volumeKg(exercises: exercises, bodyKg: nil))
    }
  }

  /// Who is to see a workout.
  public struct Sharing: Codable, Sendable {
    public var audience: Audience

    public init(audience: Audience) { self.audience = audience }
  }
}
