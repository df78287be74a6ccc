/// A workout that a host leads while others watch.
public struct LiveSession: Codable, Hashable, Identifiable, Sendable {
  /// Where it stands. Only `ended` is final.
  public enum State: String, Choice {
    /// It has not been on air yet.
    case scheduled
    case live
    /// The stream has stopped, and may come back.
    case interrupted
    case ended
  }

  /// What carries the picture.
  public enum Provider: String, Choice {
    /// The host's camera, through this server.
    case builtin
    case zoom
    /// Any other service, by a link that the host pastes.
    case link
  }

  public let id: Identifier<LiveSession>
  public let host: User
  public let provider: Provider
  public package(set) var state = State.scheduled
  /// Whether it has ended without having been on air.
  public package(set) var isCancelled = false
  public package(set) var title: Title
  /// An activity, such as `yoga`.
  public package(set) var category: Activity.ID
  public package(set) var level: Routine.Level?
  public package(set) var audience: Audience
  /// When it is to start or, once it has been on air, when it did.
  public package(set) var startsAt: Instant
  /// Where to watch, unless that is here. It is removed when the session ends.
  public package(set) var link: SecureLink?
  /// The campus class that it shows.
  public package(set) var classId: GymClass.ID?
  /// Whether its recording is to become one of the host's videos.
  public package(set) var isRecorded = false
  /// Whether the recording has stopped at the server's largest video file. What it holds is kept.
  public package(set) var isRecordingFull = false
  /// Whether it has ended, and its recording is still being made into a video.
  public package(set) var isReplayPending = false
  /// The video of its recording, once there is one that the viewer may see.
  public package(set) var replayId: Video.ID?
  /// How many have its page open, apart from the host.
  public package(set) var viewers = 0
  /// Whether the viewer has asked to be told when the host is next on air.
  public package(set) var isAwaited = false

  package init(
    id: ID, by host: User, through provider: Provider, title: Title, category: Activity.ID,
    audience: Audience, startsAt: Instant
  ) {
    self.id = id
    self.host = host
    self.provider = provider
    self.title = title
    self.category = category
    self.audience = audience
    self.startsAt = startsAt
  }
}

extension Identifier<LiveSession> {
  /// The path of its page.
  public var page: String { "/live/\(self)" }
}
