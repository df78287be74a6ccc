import KeepFitCore
import SQL

/// A routine or a programme as its page shows it to one member.
package struct ShownPlan<Plan: Sendable>: Sendable {
  /// What the page says of where a copy came from.
  package enum Credit: Sendable {
    case original(Listing)
    /// The original is gone, or is not for this viewer. They are not told which.
    case unnamed
  }

  package let plan: Plan
  package let listing: Listing
  package let exercises: [Exercise.ID: Exercise]
  package let guide: YouTubeLink?
  package var credit: Credit?
  package var isOwn = false
  /// Whether the viewer's own can be opened without an account.
  package var hasLink = false
  /// The audiences that the viewer can choose from, unless community is switched off.
  package var sharing: TrainingSnapshot.Sharing?
}

/// Sharing routines and programmes.
package struct Publications: Sendable {
  let database: Database
  let library: Library

  package func show(_ id: Routine.ID, as viewer: Viewer) async throws -> ShownPlan<Routine> {
    try await database.read { try $0.show(id, to: viewer, library: library) }
  }

  package func publish(_ changes: Publication, of id: Routine.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let draft = try db.lockedOwn(id, of: viewer).draft.applying(changes)
      if changes.shares { try db.requireShareable(.routine, id, by: viewer) }
      _ = try db.save(draft, id: id, of: viewer, library: library)
    }
  }

  package func publish(_ changes: Publication, of id: Programme.ID, as viewer: Viewer) async throws
  {
    try await database.write { db in
      let draft = try db.lockedOwn(id, of: viewer).draft.applying(changes)
      if changes.shares { try db.requireShareable(.programme, id, by: viewer) }
      _ = try db.save(draft, id: id, of: viewer, library: library)
    }
  }
}

extension Connection {
  func show<Plan: Publishable>(_ id: Identifier<Plan>, to viewer: Viewer, library: Library) throws
    -> ShownPlan<Plan>
  {
    let seen: Sighting<Plan> = try sighting(of: id, by: viewer, library: library)
    let (plan, exercises) = (seen.plan, try exercises(in: seen, library: library))
    let listed = try find(plan.key, for: viewer).flatMap { $0.owner == seen.owner ? $0 : nil }
    let listing = try listed.flatMap { try listings([$0.number], for: viewer).first }
    var shown = ShownPlan(
      plan: plan, listing: listing ?? plan.listing(naming: exercises, at: viewer.asOf).listing,
      exercises: exercises, guide: plan.guide)
    shown.credit = try plan.copiedFrom.map { id in
      try self.listing(Listing.Key(Plan.kind, id), for: viewer).map { .original($0) } ?? .unnamed
    }
    guard seen.owner == viewer.id else { return shown }
    shown.isOwn = true
    shown.hasLink = try exists("SELECT 1 FROM share_links WHERE listing = \(listed?.number)")
    shown.sharing = try workoutSharing(of: viewer)
    return shown
  }

  fileprivate func lockedOwn<Plan: Publishable>(_ id: Identifier<Plan>, of viewer: Viewer) throws
    -> Plan
  {
    try lock(viewer)
    guard let plan: Plan = try plan(id, of: viewer.id) else { throw Problem.notFound(Plan.noun) }
    return plan
  }
}

extension Services {
  package var publications: Publications { Publications(database: database, library: library) }
}

extension Publication {
  fileprivate var shares: Bool { audience ?? .private != .private }
}
