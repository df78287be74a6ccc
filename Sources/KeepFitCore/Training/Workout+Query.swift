extension Workout {
  /// Asks for one's workouts, newest first.
  public struct Query: PagedQuery, Codable, Sendable {
    /// The first local date to include.
    public var from: LocalDate?
    /// The last local date to include.
    public var to: LocalDate?
    /// Only workouts with a work set of this exercise.
    public var exerciseId: Exercise.ID?
    /// The deleted workouts that can still be restored, in place of the others.
    public var deleted: Bool?
    public var limit: Bounded<Limits.PageSize>?
    public var cursor: Line?

    public init(limit: Bounded<Limits.PageSize>? = nil, cursor: Line? = nil) {
      self.limit = limit
      self.cursor = cursor
    }
  }
}
