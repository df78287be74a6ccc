import KeepFitCore
import SQL

/// Replies to posts, and comments on workouts.
package struct Comments: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy

  package func list(on subject: FeedSubject, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<FeedComment>
  {
    let older: SQL? = try Cursor(of: query).map { "AND (posted_at, id) < \($0.row)" }
    let comments = try await database.read { db in
      _ = try db.require(subject, for: viewer)
      return try db.comments(
        """
        \(subject.condition) AND \(viewer.maySeeComment) \(older)
        ORDER BY posted_at DESC, id DESC \(query.sqlLimit)
        """)
    }
    return query.page(of: comments) { Cursor($0.postedAt.milliseconds, $0.id) }
  }

  /// Sent again, it only takes the newer words.
  package func write(_ draft: FeedComment.Draft, id: FeedComment.ID, as viewer: Viewer) async throws
    -> Saved<FeedComment>
  {
    guard let subject = FeedSubject(draft.workoutId, draft.postId) else {
      throw Problem.invalid("workoutId", "Give either a workoutId or a postId.")
    }
    return try await database.write { db in
      let seen = try db.requireForReaction(subject, by: viewer)
      try db.requireUndeleted(id.rawValue, by: viewer)
      let mentor = try confidant(named: draft.mentorId, on: seen, for: viewer, in: db)
      let added = try db.run(
        """
        INSERT INTO comments (id, user_id, \(subject.kind.column), mentor_id, text, posted_at)
        VALUES (\(id), \(viewer.id), \(subject.id), \(mentor), \(draft.text), \(clock.now))
        ON CONFLICT DO NOTHING
        """)
      guard added == 1 else {
        return Saved(value: try Encoded(reword(id, draft.text, as: viewer, in: db)), isNew: false)
      }
      try db.count(.posts, by: viewer, under: policy, at: clock.now)
      let comment = try db.comment(id)
      try db.publishComment(on: seen, mentor: mentor, by: viewer)
      try db.notify(of: comment, on: seen, by: viewer)
      return Saved(value: try Encoded(comment), isNew: true)
    }
  }

  package func edit(_ id: FeedComment.ID, _ changes: FeedComment.Changes, as viewer: Viewer)
    async throws -> FeedComment
  {
    try await database.write { try reword(id, changes.text, as: viewer, in: $0) }
  }

  /// Its author can, even when they no longer see what it is on, and so can the owner of that.
  package func delete(_ id: FeedComment.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      guard let row = try db.commentRow(id) else { throw Problem.notFound("comment") }
      if row.author != viewer.id {
        guard let seen = try db.subject(of: row, seenBy: viewer) else {
          throw Problem.notFound("comment")
        }
        guard seen.owner == viewer.id else {
          throw Problem.forbidden("You can delete your own comments, and those on what is yours.")
        }
      }
      try db.remove(row, by: viewer)
    }
  }

  /// Whether the viewer's comments on a member's workouts stay between the two.
  package func areConfidential(to member: User.ID, as viewer: Viewer) async throws -> Bool {
    try await database.read { try $0.exists(Self.mentorship(of: member, by: viewer.id)) }
  }

  private func reword(
    _ id: FeedComment.ID, _ text: Post.Text?, as viewer: Viewer, in db: any Connection
  ) throws -> FeedComment {
    guard let row = try db.commentRow(id), row.author == viewer.id,
      let seen = try db.subject(of: row, seenBy: viewer)
    else { throw Problem.notFound("comment") }
    if let text, text != row.text {
      try db.count(.posts, by: viewer, under: policy, at: clock.now)
      try db.run("UPDATE comments SET text = \(text), edited_at = \(clock.now) WHERE id = \(id)")
      try db.rewordNotices(id.rawValue, from: viewer.id, to: text)
      try db.publishComment(on: seen, mentor: row.mentor, by: viewer)
    }
    return try db.comment(id)
  }

  /// The mentor with whom alone a workout's owner is to share a new comment, if there is one.
  private func confidant(
    named mentor: User.ID?, on seen: SeenSubject, for viewer: Viewer, in db: any Connection
  ) throws -> User.ID? {
    let isWorkout = seen.subject.kind == .workout
    if isWorkout, try db.exists(Self.mentorship(of: seen.owner, by: viewer.id)) { return viewer.id }
    guard let mentor else { return nil }
    guard mentor != viewer.id else {
      throw Problem.conflict("You are not their mentor, so this could not stay between you.")
    }
    guard isWorkout, seen.owner == viewer.id,
      try db.exists(Self.mentorship(of: viewer.id, by: mentor)),
      try db.reaches(mentor, from: viewer, on: seen.subject)
    else {
      throw Problem.invalid("mentorId", "This is not a mentor of yours who can see this workout.")
    }
    return mentor
  }

  private static func mentorship(of mentee: User.ID, by mentor: User.ID) -> SQL {
    """
    SELECT 1 FROM mentorships
    WHERE mentor_id = \(mentor) AND mentee_id = \(mentee) AND is_accepted = 1
    """
  }
}

extension Services {
  package var comments: Comments { Comments(database: database, clock: clock, policy: policy) }
}
