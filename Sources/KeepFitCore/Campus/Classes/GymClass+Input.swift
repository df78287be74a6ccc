extension GymClass {
  /// What is needed to add a class. Give `startsAt`, or else the campus's `date` and `time`.
  public struct Draft: Codable, Sendable {
    public var title: Title
    public var startsAt: Instant?
    public var date: LocalDate?
    public var time: TimeOfDay?
    public var minutes: Bounded<Limits.ClassMinutes>
    public var capacity: Bounded<Limits.ClassPlaces>
    public var about: Line?
    public var instructor: Line?
    public var facilityId: Facility.ID?
    /// Seven unless given.
    public var opensDaysBefore: Bounded<Limits.BookingDays>?
    public var closesMinutesBefore: Bounded<Limits.NoticeMinutes>?
    public var cancelMinutesBefore: Bounded<Limits.NoticeMinutes>?
    /// Makes it weekly. Each day is a series of its own, whose first class is the first still to come
    /// on or after the start's date.
    @Defaulted public var repeatsOn: [Weekday] = []
    /// The last day of a weekly class, which otherwise has no end.
    public var repeatsUntil: LocalDate?

    public init(
      title: Title, startsAt: Instant? = nil, minutes: Bounded<Limits.ClassMinutes>,
      capacity: Bounded<Limits.ClassPlaces>
    ) {
      self.title = title
      self.startsAt = startsAt
      self.minutes = minutes
      self.capacity = capacity
    }
  }

  /// Which classes of a series something is done to.
  public enum Scope: String, Choice {
    case thisOne, thisAndLater
  }

  /// The fields to change. `null` clears the facility, or the end of the series.
  public struct Changes: Codable, Sendable {
    public var scope: Scope?
    public var title: Title?
    public var startsAt: Instant?
    public var date: LocalDate?
    public var time: TimeOfDay?
    public var minutes: Bounded<Limits.ClassMinutes>?
    public var capacity: Bounded<Limits.ClassPlaces>?
    public var about: Line?
    public var instructor: Line?
    public var facilityId: Nullable<Facility.ID>?
    public var opensDaysBefore: Bounded<Limits.BookingDays>?
    public var closesMinutesBefore: Bounded<Limits.NoticeMinutes>?
    public var cancelMinutesBefore: Bounded<Limits.NoticeMinutes>?
    /// Belongs to the whole series, whatever the scope.
    public var repeatsUntil: Nullable<LocalDate>?

    public init() {}
  }

  /// Calls a class off.
  public struct Cancellation: Codable, Sendable {
    public var scope: Scope?
    /// Passed on to those who are booked or waiting.
    public var reason: Line?

    public init(scope: Scope? = nil, reason: Line? = nil) {
      self.scope = scope
      self.reason = reason
    }
  }

  /// Asks for classes, soonest first. Without `from`, for those that have yet to end.
  public struct Query: PagedQuery, Codable, Sendable {
    public var from: LocalDate?
    public var to: LocalDate?
    public var limit: Bounded<Limits.PageSize>?
    public var cursor: Line?

    public init(
      from: LocalDate? = nil, to: LocalDate? = nil, limit: Bounded<Limits.PageSize>? = nil
    ) {
      self.from = from
      self.to = to
      self.limit = limit
    }
  }
}
