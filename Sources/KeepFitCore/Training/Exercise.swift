/// A movement that can be logged: built in, or a member's own.
public struct Exercise: Codable, Hashable, Identifiable, Sendable {
  /// Where an exercise comes from, and whether it is still offered.
  public enum Status: String, Choice, HasDefault {
    case builtIn, own
    /// Left out of search until it is brought back.
    case archived
    /// Kept only to name it in past workouts.
    case deleted

    public static var defaultValue: Status { .builtIn }
  }

  public let id: Slug<Exercise>
  public let name: Title
  public let kind: LoadKind
  public let equipment: Equipment
  /// The weight typed is that of one of a pair, and counts twice in volume.
  @Defaulted public private(set) var perHand: Bool
  public let zones: [BodyZone]
  /// The muscles that do most of the work.
  public let muscles: [Muscle]
  @Defaulted public private(set) var otherMuscles: [Muscle]
  /// From 1 to 100. It breaks ties in search.
  public let popularity: Int
  @Defaulted public private(set) var aliases: [String]
  public let cues: [Line]
  @Defaulted public package(set) var status: Status
  /// Who may find a member's own exercise. A built-in one has none.
  public package(set) var audience: Audience?
  /// Its owner's photo of it.
  public package(set) var pictureId: Picture.ID?
  /// Its owner's video of the technique.
  public package(set) var videoId: Video.ID?

  /// A member's own exercise, which their searches put ahead of equally good built-in ones.
  package init(id: ID, draft: Draft, status: Status, earlier: Exercise? = nil) {
    self.id = id
    name = draft.name
    kind = draft.kind
    equipment = draft.equipment
    zones = draft.zones
    muscles = draft.muscles
    popularity = 100
    cues = draft.cues
    perHand = draft.perHand
    otherMuscles = []
    aliases = []
    self.status = status
    audience = draft.audience ?? earlier?.audience ?? .private
    pictureId = draft.pictureId.replacing(earlier?.pictureId)
    videoId = draft.videoId.replacing(earlier?.videoId)
  }
}

extension Exercise {
  /// What a member says about an exercise of their own.
  public struct Draft: Codable, Hashable, Sendable {
    public var name: Title
    public var kind: LoadKind
    public var equipment: Equipment
    @Defaulted public var perHand = false
    @Defaulted public var zones: [BodyZone] = []
    @Defaulted public var muscles: [Muscle] = []
    @Defaulted public var cues: [Line] = []
    @Defaulted public var archived = false
    /// Left out, it stays as it is. A new exercise is private.
    public var audience: Audience?
    /// One of the member's pictures, or null for none. Left out or unknown, it stays as it is.
    public var pictureId: Nullable<Picture.ID>?
    /// One of the member's videos, or null for none. Left out or unknown, it stays as it is.
    public var videoId: Nullable<Video.ID>?

    public init(name: Title, kind: LoadKind, equipment: Equipment) {
      self.name = name
      self.kind = kind
      self.equipment = equipment
    }

    package func validate() throws(Problem) {
      try zones.require(atMost: BodyZone.allCases.count, in: "zones")
      try muscles.require(atMost: Muscle.allCases.count, in: "muscles")
      try cues.require(atMost: 20, in: "cues")
    }
  }

  /// An exercise as a list shows it.
  public struct Brief: Codable, Hashable, Identifiable, Sendable {
    public let id: Slug<Exercise>
    public let name: Title
    public let kind: LoadKind
    public let equipment: Equipment
  }

  public var brief: Brief { Brief(id: id, name: name, kind: kind, equipment: equipment) }
}
