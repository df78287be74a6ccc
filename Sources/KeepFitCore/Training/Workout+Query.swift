extension Workout {
  /// Asks for one's workouts, newest first.
  public struct Query: PagedQuery, Codable, Sendable {
    /// Words, or parts of words, that must each be in the title, the notes or an exercise's note.
    public var q: Line?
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

    public init(
      q: Line? = nil, from: LocalDate? = nil, to: LocalDate? = nil,
      limit: Bounded<Limits.PageSize>? = nil, cursor: Line? = nil
    ) {
      self.q = q
      self.from = from
      self.to = to
      self.limit = limit
      self.cursor = cursor
    }
  }
}
