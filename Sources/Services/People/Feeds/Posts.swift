import KeepFitCore
import SQL

/// Writing conversations, training talk and announcements.
package struct Posts: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy

  /// Sent again, it only takes the newer words and picture.
  package func write(_ draft: Post.Draft, id: Post.ID, as viewer: Viewer) async throws
    -> Saved<Post>
  {
    guard viewer.circle != nil else {
      throw Problem.forbidden("Your membership has lapsed. Renew it or leave the campus to post.")
    }
    let isAnnouncement = draft.kind == .announcement
    guard !isAnnouncement || viewer.mayAnnounce else { throw Self.notStaff }
    return try await database.write { db in
      try db.lock(viewer)
      try db.requireOwn(draft.pictureId, of: viewer)
      try db.requireUndeleted(id.rawValue, by: viewer)
      let now = clock.now
      let added = try db.run(
        """
        INSERT INTO posts (id, user_id, campus_id, kind, text, picture_id, is_pinned, posted_at)
        VALUES (\(id), \(viewer.id), \(viewer.campus), \(draft.kind), \(draft.text),
          \(draft.pictureId), \(isAnnouncement), \(now))
        ON CONFLICT DO NOTHING
        """)
      guard added == 1 else {
        let changes = Post.Changes(
          text: draft.text, pictureId: Nullable(wrappedValue: draft.pictureId))
        return Saved(value: try Encoded(apply(changes, to: id, as: viewer, in: db)), isNew: false)
      }
      try db.count(.posts, by: viewer, under: policy, at: now)
      // Its circle is what limits it, so within that it is for everyone whom its author reaches.
      try db.run(
        """
        INSERT INTO feed_entries
          (subject_id, kind, user_id, audience, posted_at, is_followed, circle_feed, campus_id)
        VALUES (\(id), \(FeedItem.Kind.post), \(viewer.id), \(Audience.everyone), \(now), 0,
          \(draft.kind.feed), \(viewer.campus))
        """)
      try db.publish(Event(.feed), toAudience: .campus, of: viewer)
      if isAnnouncement { try announce(draft.text, id: id, by: viewer, in: db) }
      return Saved(value: try Encoded(db.post(id)), isNew: true)
    }
  }

  package func edit(_ id: Post.ID, _ changes: Post.Changes, as viewer: Viewer) async throws -> Post
  {
    try await database.write { try apply(changes, to: id, as: viewer, in: $0) }
  }

  /// Its author can, even after leaving the circle.
  package func delete(_ id: Post.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer)
      guard try db.exists("SELECT 1 FROM posts WHERE id = \(id) AND user_id = \(viewer.id)") else {
        throw Problem.notFound("post")
      }
      try db.removePost(id)
    }
  }

  package func setPinned(_ isPinned: Bool, _ id: Post.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let seen = try db.require(.post(id), for: viewer)
      guard viewer.mayAnnounce else { throw Self.notStaff }
      guard try db.post(id).kind == .announcement else {
        throw Problem.conflict("Only an announcement can be pinned.")
      }
      try db.run("UPDATE posts SET is_pinned = \(isPinned) WHERE id = \(id)")
      try db.publishReaction(to: seen, by: viewer)
    }
  }

  private static let notStaff = Problem.forbidden("Only staff and admins make announcements.")

  private func apply(
    _ changes: Post.Changes, to id: Post.ID, as viewer: Viewer, in db: any Connection
  ) throws -> Post {
    guard try db.require(.post(id), for: viewer).owner == viewer.id else {
      throw Problem.notFound("post")
    }
    let stored = try db.post(id)
    let text = changes.text ?? stored.text
    let picture: Picture.ID? = changes.pictureId.map(\.wrappedValue) ?? stored.pictureId
    guard text != stored.text || picture != stored.pictureId else { return stored }
    guard stored.kind != .announcement || viewer.mayAnnounce else { throw Self.notStaff }
    try db.requireOwn(picture, of: viewer)
    try db.count(.posts, by: viewer, under: policy, at: clock.now)
    try db.run(
      """
      UPDATE posts SET text = \(text), picture_id = \(picture), edited_at = \(clock.now)
      WHERE id = \(id)
      """)
    try db.rewordNotices(id.rawValue, from: viewer.id, to: text)
    try db.publish(Event(.feed), toAudience: .campus, of: viewer)
    return try db.post(id)
  }

  private func announce(_ text: Post.Text, id: Post.ID, by viewer: Viewer, in db: any Connection)
    throws
  {
    let notice = Notice(
      .announcements, "Announcement from \(try db.person(viewer.id).name)", text.rawValue.onOneLine,
      link: FeedSubject.post(id).page, at: clock.now, id: try Notice.ID(validating: id.rawValue))
    let members = try db.all(
      "SELECT id FROM users WHERE \(viewer.allNeighbours)", as: User.ID.self)
    try db.notify(members, of: notice, from: viewer)
  }
}

extension Services {
  package var posts: Posts { Posts(database: database, clock: clock, policy: policy) }
}
