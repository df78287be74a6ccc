/// A member's complaint about something, for those who moderate it.
public struct Report: Codable, Hashable, Identifiable, Sendable {
  /// What can be reported.
  public enum Kind: String, Choice {
    case person, photo, workout, post, comment, message, mentorOffer
    case routine, programme, exercise, video, live, liveMessage
  }

  /// What is wrong with it.
  public enum Reason: String, Choice {
    case harassment, hate, sexual, danger, spam, other
  }

  /// What a moderator decided.
  public enum Outcome: String, Choice {
    case dismissed
    /// The thing is taken down, and its author is told.
    case removed
    /// It is removed, and its author's membership or account is suspended too.
    case suspended
  }

  /// One thing that can be reported.
  public struct Subject: Codable, Hashable, Sendable {
    public var kind: Kind
    public var id: Slug<Subject>

    public init(kind: Kind, id: Slug<Subject>) {
      self.kind = kind
      self.id = id
    }
  }

  /// The thing as the reporter saw it, whatever has become of it since.
  public struct Exhibit: Codable, Hashable, Sendable {
    public let author: User
    public let text: Note
    public let pictureId: Picture.ID?

    package init(author: User, text: Note, pictureId: Picture.ID?) {
      self.author = author
      self.text = text
      self.pictureId = pictureId
    }
  }

  public let id: Identifier<Report>
  public let subject: Subject
  public let exhibit: Exhibit
  public let reporter: User
  public let reason: Reason
  public let note: Line
  public let madeAt: Instant
  /// The campus whose admins decide it. Otherwise the server's admins do.
  @Nullable public var campusId: Campus.ID?
  @Nullable public var outcome: Outcome?
  /// Whether the decision keeps the thing private, and so can be lifted.
  public let keepsPrivate: Bool

  package init(
    id: ID, subject: Subject, exhibit: Exhibit, reporter: User, reason: Reason, note: Line,
    madeAt: Instant, campusId: Campus.ID?, outcome: Outcome?, keepsPrivate: Bool
  ) {
    self.id = id
    self.subject = subject
    self.exhibit = exhibit
    self.reporter = reporter
    self.reason = reason
    self.note = note
    self.madeAt = madeAt
    self.keepsPrivate = keepsPrivate
    self.campusId = campusId
    self.outcome = outcome
  }
}
