extension Archive {
  /// What ties a member to a campus and to other members, as far as they can see it.
  public struct Ties: Codable, Hashable, Sendable {
    /// The facility that the member is in. Earlier check-ins are not kept.
    public struct CheckIn: Codable, Hashable, Sendable {
      public let facility: Title
      public let since: Instant
      public let until: Instant

      package init(facility: Title, since: Instant, until: Instant) {
        self.facility = facility
        self.since = since
        self.until = until
      }
    }

    /// A like of a workout or a post.
    public struct FeedLike: Codable, Hashable, Sendable {
      public let workoutId: Workout.ID?
      public let postId: Post.ID?
      public let author: User

      package init(workoutId: Workout.ID?, postId: Post.ID?, author: User) {
        self.workoutId = workoutId
        self.postId = postId
        self.author = author
      }
    }

    /// A report, as the member who made it knows it.
    public struct OwnReport: Codable, Hashable, Sendable {
      public let subject: Report.Subject
      public let reason: Report.Reason
      public let note: Line
      public let madeAt: Instant
      /// Absent until an admin has decided.
      public let wasRemoved: Bool?

      package init(
        subject: Report.Subject, reason: Report.Reason, note: Line, madeAt: Instant,
        wasRemoved: Bool?
      ) {
        self.subject = subject
        self.reason = reason
        self.note = note
        self.madeAt = madeAt
        self.wasRemoved = wasRemoved
      }
    }

    /// Without the campus's join code.
    public var membership: Membership?
    public var checkIn: CheckIn?
    @Defaulted public var following: [User] = []
    @Defaulted public var followers: [User] = []
    @Defaulted public var followRequestsSent: [User] = []
    @Defaulted public var followRequestsReceived: [User] = []
    @Defaulted public var blocked: [User] = []
    /// With the requests either way, and without anyone's card.
    @Defaulted public var buddies: [Buddy] = []
    /// Those whom the member has declined, removed or hidden from their suggestions.
    @Defaulted public var dismissedBuddies: [User] = []
    @Defaulted public var meetUps: [MeetUp] = []
    /// As a mentee and then as a mentor, with the requests.
    @Defaulted public var mentorships: [Mentorship] = []
    /// The routines that mentors have given the member.
    @Defaulted public var assignments: [Assignment] = []
    /// Without their latest messages, which may be someone else's.
    @Defaulted public var chats: [Chat] = []
    @Defaulted public var feedLikes: [FeedLike] = []
    @Defaulted public var reports: [OwnReport] = []

    package init() {}
  }
}
