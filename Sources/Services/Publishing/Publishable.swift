import KeepFitCore
import SQL

/// A routine or a programme: a plan that is listed, and that its author can share.
protocol Publishable: Document, Removable where ID == Identifier<Self> {
  static var kind: Listing.Kind { get }
  /// Picks the rows of its table that are not deleted.
  static var isLive: SQL { get }

  static func builtIn(in library: Library) -> [Self]

  var title: Title { get }
  var caption: Line? { get }
  var pictureId: Picture.ID? { get set }
  var guide: YouTubeLink? { get }
  var audience: Audience { get set }
  var notes: Note? { get }
  var copiedFrom: ID? { get }
  /// Where it is done, and whom it suits.
  var setting: (place: Place?, level: Routine.Level?) { get }
  /// Each of its workouts.
  var sessions: [Routine] { get }
}

extension Publishable {
  var key: Listing.Key { Listing.Key(Self.kind, id) }
  var entries: [Entry<SetTarget>] { sessions.flatMap(\.exercises) }
}

extension Routine: Publishable {
  static var kind: Listing.Kind { .routine }
  static var isLive: SQL { "deleted_at IS NULL" }

  static func builtIn(in library: Library) -> [Routine] { library.catalogue.starters }

  var setting: (place: Place?, level: Level?) { (place, level) }
  var sessions: [Routine] { [self] }

  /// The plan itself, without who sees it and how it is shown.
  var draft: Draft {
    var draft = Draft(title: title, exercises: exercises)
    (draft.place, draft.level, draft.notes, draft.circuit) = (place, level, notes, circuit)
    return draft
  }
}

extension Programme: Publishable {
  static var kind: Listing.Kind { .programme }
  static var isLive: SQL { "1 = 1" }

  static func builtIn(in library: Library) -> [Programme] { library.programmes }

  var setting: (place: Place?, level: Routine.Level?) { (place, level) }

  var sessions: [Routine] {
    let unsaved = Routine.ID()
    return weeks.flatMap(\.days).map {
      Routine(id: unsaved, draft: .init(title: $0.title, exercises: $0.exercises), revision: 0)
    }
  }

  /// The plan itself, without who sees it and how it is shown.
  var draft: Draft {
    var draft = Draft(title: title, weeks: weeks, increments: increments)
    (draft.place, draft.level) = (place, level)
    (draft.notes, draft.startingPercent) = (notes, startingPercent)
    return draft
  }
}

extension Connection {
  /// Refuses a new cover that is not the viewer's own picture.
  func requireCover<Plan: Publishable>(of plan: Plan, after stored: Plan?, of viewer: Viewer) throws
  {
    if plan.pictureId != stored?.pictureId { try requireOwn(plan.pictureId, of: viewer) }
  }

  /// A plan's cover, if it is still here and the viewer's.
  func ownCover(of plan: some Publishable, by viewer: Viewer) throws -> Picture.ID? {
    try plan.pictureId.flatMap {
      try first(
        "SELECT id FROM pictures WHERE id = \($0) AND user_id = \(viewer.id)", as: Picture.ID.self)
    }
  }

  /// A plan from an archive, as the viewer's own. An archive holds no pictures, so a cover stays
  /// only if it is still here, and theirs.
  func imported<Plan: Publishable>(_ plan: Plan, by viewer: Viewer) throws -> Plan {
    var own = plan
    own.revision = max(1, plan.revision)
    own.pictureId = try ownCover(of: plan, by: viewer)
    return try heedingRemoval(own, of: viewer)
  }
}
