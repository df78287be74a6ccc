/// A routine that a mentor has given to a mentee.
public struct Assignment: Codable, Hashable, Identifiable, Sendable {
  /// Gives one of the mentor's routines to a mentee, or sends it again as it is now.
  public struct Draft: Codable, Sendable {
    public var routineId: Routine.ID
    /// For a routine that was given before, leave this out to keep its days.
    public var days: [Weekday]?

    public init(_ routineId: Routine.ID, on days: [Weekday]? = nil) {
      self.routineId = routineId
      self.days = days
    }

    package func validate() throws(Problem) {
      guard let days else { return }
      guard !days.isEmpty else { throw .invalid("days", "Choose at least one day.") }
      guard Set(days).count == days.count else { throw .invalid("days", "Name each day once.") }
    }
  }

  /// An assignment that has just been made.
  public struct Outcome: Codable, Sendable {
    public let assignment: Assignment
    /// What it took the place of, if the mentee shares their workouts.
    public let replaced: [Mentee.PlannedDay]

    package init(_ assignment: Assignment, replaced: [Mentee.PlannedDay]) {
      self.assignment = assignment
      self.replaced = replaced
    }
  }

  /// The id of the mentee's copy.
  public let id: Routine.ID
  /// The id of the mentor's routine.
  public let sourceId: Routine.ID
  public let mentor: User
  /// As it was sent.
  public let title: Title
  /// Its days in the mentee's plan. With none, it is only among their routines.
  public let days: [Weekday]
  /// Whether the mentor has changed their routine since sending it.
  public let isOutdated: Bool

  package init(
    id: Routine.ID, sourceId: Routine.ID, mentor: User, title: Title, days: [Weekday],
    isOutdated: Bool
  ) {
    self.id = id
    self.sourceId = sourceId
    self.mentor = mentor
    self.title = title
    self.days = days
    self.isOutdated = isOutdated
  }
}

extension [Weekday] {
  /// Such as `Monday, Wednesday and Friday`.
  package var inWords: String { map(\.rawValue.sentence).inProse }
}
