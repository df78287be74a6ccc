import Foundation
import KeepFitCore
import SQL

/// The secret links that show a routine or a programme without an account. Only digests are kept.
package struct ShareLinks: Sendable {
  /// What a link leads to.
  package enum Target: Sendable {
    case routine(ShownPlan<Routine>)
    case programme(ShownPlan<Programme>)
  }

  let database: Database
  let clock: WallClock
  let policy: Policy
  let library: Library
  let pictures: Pictures

  /// Makes a link, which ends any earlier one.
  package func make(for key: Listing.Key, as viewer: Viewer) async throws -> Publication.Link {
    let token = Secret.random()
    try await database.write { db in
      // A removal holds this lock, so a link is either dropped by it or refused after it.
      try db.lock(viewer)
      try db.requireShareable(key.kind == .routine ? .routine : .programme, key.id, by: viewer)
      try db.run(
        """
        INSERT INTO share_links (listing, digest)
        VALUES (\(try db.number(of: key, ownedBy: viewer)), \(token.digest))
        ON CONFLICT (listing) DO UPDATE SET digest = excluded.digest
        """)
    }
    return Publication.Link(url: "\(policy.origin)/shared/\(token.rawValue)")
  }

  package func drop(of key: Listing.Key, as viewer: Viewer) async throws {
    _ = try await database.write { db in
      try db.run(
        "DELETE FROM share_links WHERE listing = \(try db.number(of: key, ownedBy: viewer))")
    }
  }

  package func open(_ token: Secret) async throws -> Target {
    try await database.read { db in
      let link = try db.link(token)
      let id = link.id.rawValue
      return link.kind == .routine
        ? .routine(try show(Routine.ID(validating: id), of: link.owner, in: db))
        : .programme(try show(Programme.ID(validating: id), of: link.owner, in: db))
    }
  }

  package func cover(behind token: Secret) async throws -> Data {
    guard let cover = try await database.read({ try $0.link(token).cover }) else {
      throw Problem.notFound("picture")
    }
    return try await pictures.file(cover, size: .large)
  }

  /// A visitor is in nobody's audience, so a copy's original goes unnamed.
  private func show<Plan: Publishable>(
    _ id: Identifier<Plan>, of owner: User.ID, in db: any Connection
  ) throws -> ShownPlan<Plan> {
    guard let plan: Plan = try db.plan(id, of: owner) else { throw Problem.notFound("page") }
    let exercises = try db.exercises(in: Sighting(plan: plan, owner: owner), library: library)
    var listing = plan.listing(naming: exercises, at: clock.now).listing
    listing.author = try db.person(owner)
    return ShownPlan(
      plan: plan, listing: listing, exercises: exercises, guide: plan.guide,
      credit: plan.copiedFrom == nil ? nil : .unnamed)
  }
}

extension Connection {
  fileprivate func number(of key: Listing.Key, ownedBy viewer: Viewer) throws -> Int {
    let seen = try require(key, for: viewer)
    guard seen.owner == viewer.id else {
      throw Problem.forbidden("Only its author has a say in the link to a \(key.kind).")
    }
    return seen.number
  }

  fileprivate func link(_ token: Secret) throws -> (
    kind: Listing.Kind, id: Slug<Listing>, owner: User.ID, cover: Picture.ID?
  ) {
    let row = try first(
      """
      SELECT kind, listings.id, user_id, listings.picture_id
      FROM share_links JOIN listings ON number = listing JOIN users ON users.id = user_id
      WHERE digest = \(token.digest) AND is_shown = 1 AND suspended_at IS NULL
      """, as: (Listing.Kind, Slug<Listing>, User.ID, Picture.ID?).self)
    guard let row else {
      throw Problem(status: 404, "This link does not work, or not any more. Ask for a new one.")
    }
    return row
  }
}

extension Services {
  package var shareLinks: ShareLinks {
    ShareLinks(
      database: database, clock: clock, policy: policy, library: library, pictures: pictures)
  }
}
