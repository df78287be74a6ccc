/// Whether a facility is open, and how full it is. It names nobody.
public struct Occupancy: Codable, Hashable, Sendable {
  /// Whether there is a count to show.
  public enum State: String, Choice {
    case closed
    /// Open, but nobody knows how full.
    case noRecentCount
    case counted
  }

  /// Where a count came from.
  public enum Source: String, Choice {
    case checkIn, desk, door, correction
  }

  /// A step of the front desk's counter.
  public struct Step: Codable, Sendable {
    public var change: Bounded<Limits.HeadCountChange>

    public init(change: Bounded<Limits.HeadCountChange>) { self.change = change }
  }

  /// A count that takes the place of the running one.
  public struct Correction: Codable, Sendable {
    public var count: Bounded<Limits.HeadCount>

    public init(count: Bounded<Limits.HeadCount>) { self.count = count }
  }

  public var state = State.closed
  @Nullable public var count: Int?
  /// The count as a share of the capacity.
  @Nullable public var percent: Int?
  @Nullable public var countedAt: Instant?
  @Nullable public var source: Source?
  /// While it is open, unless it stays so for the next two weeks.
  @Nullable public var closesAt: Instant?
  /// While it is closed, unless it stays so for the next two weeks.
  @Nullable public var opensAt: Instant?
  /// The closure that keeps it shut just now.
  @Nullable public var closure: Facility.Closure?

  package init() {}
}

extension Facility {
  /// A member who is in a facility. Only staff see these.
  public struct CheckIn: Codable, Hashable, Sendable {
    public let user: User
    public let since: Instant
    public let until: Instant

    package init(user: User, since: Instant, until: Instant) {
      self.user = user
      self.since = since
      self.until = until
    }
  }

  /// What a campus shows to anyone, for a screen in its lobby.
  public struct Board: Codable, Hashable, Sendable {
    /// One facility that an admin has put on the board.
    public struct Entry: Codable, Hashable, Sendable {
      public let name: Title
      public let occupancy: Occupancy
    }

    public let campusName: Title
    public let timeZone: TimeZoneID
    public let facilities: [Entry]

    package init(of campus: Campus, showing facilities: [Facility]) {
      campusName = campus.name
      timeZone = campus.timeZone
      self.facilities = facilities.map { Entry(name: $0.name, occupancy: $0.occupancy) }
    }
  }
}
