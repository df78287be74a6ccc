import KeepFitCore
import SQL

/// Who follows whom.
package struct Follows: Sendable {
  private static let mostFollowed = 2_000

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func follow(_ member: User.ID, as viewer: Viewer) async throws -> Follow {
    guard member != viewer.id else { throw Problem(status: 422, "You cannot follow yourself.") }
    return try await database.write { db in
      try db.lock(viewer, and: member)
      _ = try db.person(member, where: viewer.mayReach("users"))
      if let state = try db.followState(of: viewer.id, following: member) {
        return Follow(state: state)
      }
      try db.count(.requests, by: viewer, under: policy, at: clock.now)
      let followed = try db.count("SELECT COUNT(*) FROM follows WHERE follower_id = \(viewer.id)")
      guard followed < Self.mostFollowed else {
        throw Problem.conflict("You can follow \(Self.mostFollowed) members.")
      }
      let isAsking = try db.exists(
        "SELECT 1 FROM users WHERE id = \(member) AND approves_followers = 1")
      try db.run(
        """
        INSERT INTO follows (follower_id, followee_id, is_accepted)
        VALUES (\(viewer.id), \(member), \(!isAsking))
        """)
      let name = try db.person(viewer.id).name
      let (title, link) =
        isAsking
        ? ("\(name) asks to follow you", "/people") : ("\(name) follows you", viewer.id.page)
      try db.notify(
        [member], of: Notice(.follows, title, "", link: link, at: clock.now), from: viewer)
      try db.publishFollowChange(between: viewer.id, member)
      return Follow(state: isAsking ? .requested : .following)
    }
  }

  package func unfollow(_ member: User.ID, as viewer: Viewer) async throws {
    try await database.write { try $0.endFollow(by: viewer.id, of: member) }
  }

  package func approve(_ follower: User.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer, and: follower)
      guard try db.followState(of: follower, following: viewer.id) != nil else {
        throw Problem.notFound("request")
      }
      try db.acceptFollowers(of: viewer, "AND follower_id = \(follower)", at: clock.now)
    }
  }

  package func remove(_ follower: User.ID, as viewer: Viewer) async throws {
    try await database.write { try $0.endFollow(by: follower, of: viewer.id) }
  }

  package func followers(of member: User.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<User>
  {
    try await list(.followers(of: member), about: member, query, as: viewer)
  }

  package func followed(by member: User.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<User>
  {
    try await list(.followed(by: member), about: member, query, as: viewer)
  }

  package func requests(_ query: PageQuery, as viewer: Viewer) async throws -> Page<User> {
    try await list(
      .followers(of: viewer.id, isAccepted: false), about: viewer.id, query, as: viewer)
  }

  private func list(_ ids: SQL, about member: User.ID, _ query: PageQuery, as viewer: Viewer)
    async throws -> Page<User>
  {
    try await database.read { db in
      _ = try db.person(member, where: viewer.mayVisit("users"))
      return try db.people(where: "id IN (\(ids)) AND \(viewer.mayKnow("users"))", query)
    }
  }
}

extension Identifier<User> {
  /// The path of the member's profile.
  package var page: String { "/people/\(self)" }
}

extension Services {
  package var follows: Follows { Follows(database: database, clock: clock, policy: policy) }
}
