/// Something that a member is told. It is not called `Notification`, as Foundation has that name.
public struct Notice: Codable, Hashable, Identifiable, Sendable {
  /// What a notice is about. Members choose by this what reaches them.
  public enum Topic: String, Choice {
    /// A place from the waitlist, or a change to a class that one is booked in.
    case classChanges
    case classReminders
    case planReminders
    /// One's own role and membership.
    case membership
    /// The end of a rest, which is only ever pushed.
    case restTimer
    case follows
    /// Likes of and comments on what one has shared.
    case reactions
    /// What a campus's admins or staff pin to its feed.
    case announcements
    /// A new routine, programme or video from someone whom one follows.
    case newlyShared
    /// The start of a live session, by someone whom one follows or of a class that one has booked.
    case liveStarts
    /// The return of a stream that one has asked to hear of.
    case liveReturns
    /// That a session whose start one has asked to hear of will not take place.
    case liveCancellations
    /// What went wrong with the recording of one's own live session.
    case recordings
    case buddies
    /// A chat message, which is only ever pushed.
    case messages
    case mentoring
    /// A report to look at, or what was done about one.
    case moderation
    /// To the server's admins: a backup that failed, or a disk that is nearly full.
    case server

    /// Whether it leads to something that is going on, and so has a button.
    package var invitesToJoin: Bool { self == .liveStarts || self == .liveReturns }
  }

  /// How many of a member's notices they have not read.
  public struct Unread: Codable, Hashable, Sendable {
    public let count: Int

    package init(count: Int) { self.count = count }
  }

  public let id: Identifier<Notice>
  public let topic: Topic
  public let title: Title
  public let text: Line
  /// The path of the page that it leads to.
  public let link: String
  public let sentAt: Instant
  public var isRead = false

  package init(
    _ topic: Topic, _ title: String, _ text: String, link: String, at now: Instant, id: ID = ID()
  ) {
    self.id = id
    self.topic = topic
    self.title = Title(fitting: title)
    self.text = Line(fitting: text)
    self.link = link
    sentAt = now
  }
}
