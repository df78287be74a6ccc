import Cryptography
import KeepFitCore
import SQL

/// Likes of posts and workouts.
package struct Likes: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy

  package func like(_ subject: FeedSubject, as viewer: Viewer) async throws {
    try await database.write { db in
      let seen = try db.requireForReaction(subject, by: viewer)
      let added = try db.run(
        """
        INSERT INTO feed_likes (user_id, \(subject.kind.column)) VALUES (\(viewer.id), \(subject.id))
        ON CONFLICT DO NOTHING
        """)
      guard added == 1 else { return }
      try db.count(.likes, by: viewer, under: policy, at: clock.now)
      try db.publishReaction(to: seen, by: viewer)
      try tellOwner(of: seen, likedBy: viewer, in: db)
    }
  }

  package func unlike(_ subject: FeedSubject, as viewer: Viewer) async throws {
    try await database.write { db in
      let seen = try db.require(subject, for: viewer)
      let removed = try db.run(
        "DELETE FROM feed_likes WHERE \(subject.condition) AND user_id = \(viewer.id)")
      if removed > 0 { try db.publishReaction(to: seen, by: viewer) }
    }
  }

  package func likers(of subject: FeedSubject, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<User>
  {
    try await database.read { db in
      _ = try db.require(subject, for: viewer)
      return try db.people(
        where: """
          id IN (SELECT user_id FROM feed_likes WHERE \(subject.condition))
            AND \(viewer.mayKnow("users"))
          """, query)
    }
  }

  /// Once, however often the like is taken back and given again.
  private func tellOwner(of seen: SeenSubject, likedBy viewer: Viewer, in db: any Connection) throws
  {
    let id = try Notice.ID(validating: Sodium.uuid(of: "\(viewer.id) \(seen.subject.page)".utf8))
    guard try !db.exists("SELECT 1 FROM notices WHERE user_id = \(seen.owner) AND id = \(id)"),
      try db.reaches(seen.owner, from: viewer, on: seen.subject)
    else { return }
    let title = "\(try db.person(viewer.id).name) liked your \(seen.subject.kind.rawValue)"
    try db.notify(
      [seen.owner],
      of: Notice(
        .reactions, title, seen.words.onOneLine, link: seen.subject.page, at: clock.now, id: id),
      from: viewer)
  }
}

extension Services {
  package var likes: Likes { Likes(database: database, clock: clock, policy: policy) }
}
