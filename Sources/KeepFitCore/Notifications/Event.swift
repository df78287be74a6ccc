/// A hint that something has changed. It holds nothing to rely on: read the thing again.
public struct Event: Codable, Hashable, Sendable {
  /// What has changed.
  public enum Kind: String, Choice {
    /// The viewer's inbox.
    case notifications
    /// The viewer's membership or sign-in. The stream then ends, and should be opened again.
    case standing
    /// A facility or its count.
    case facilities
    /// A class or its bookings.
    case classes
    /// The viewer's followers, or whom they follow.
    case people
    /// Something in a feed, or its likes and comments.
    case feed
    /// The viewer's buddies, or a workout planned with them.
    case buddies
    /// A chat that the viewer is in.
    case chat
    /// A mentorship, an offer to mentor, or what a mentee has logged.
    case mentoring
    /// A live session's state or details.
    case live
    /// The chat of a live session that the viewer is at.
    case liveChat
    /// Who is at such a session.
    case liveViewers
    /// The queue of reports that the viewer moderates.
    case reports
    /// One of the viewer's own videos, as when it becomes ready.
    case videos
    /// The server's backups, if the viewer is its admin.
    case backups
  }

  /// Some kinds, with commas between them. One that this version does not know is passed over.
  public struct Kinds: Validated {
    public let all: Set<Kind>

    public init(_ kinds: some Sequence<Kind>) { all = Set(kinds) }

    public init(validating text: String) {
      self.init(text.split(separator: ",").compactMap { Kind(rawValue: String($0)) })
    }

    public var rawValue: String { all.map(\.rawValue).sorted().joined(separator: ",") }
  }

  /// Asks for some kinds of event, or else for all. `standing` always comes.
  public struct Query: Codable, Sendable {
    public var kinds: Kinds?

    public init(kinds: Kinds? = nil) { self.kinds = kinds }
  }

  public let kind: Kind
  /// The id of the thing, where there is just one.
  public let id: String?

  package init(_ kind: Kind, id: (any CustomStringConvertible)? = nil) {
    self.kind = kind
    self.id = id?.description
  }
}

extension Event.Kinds: Described {
  package static var schema: Schema {
    ["type": "string", "description": "Kinds of event, with commas between them."]
  }

  package static var sample: Self { Self([.chat, .feed]) }
}
