import KeepFitCore
import SQL

/// A comment as it is stored, whoever may see it.
struct CommentRow {
  /// How many of those who commented before are told of a new comment.
  fileprivate static let mostTold = 10

  let id: FeedComment.ID
  let author: User.ID
  let subject: FeedSubject
  let mentor: User.ID?
  let text: Post.Text
}

extension Connection {
  func commentRow(_ id: FeedComment.ID) throws -> CommentRow? {
    try first(
      "SELECT user_id, workout_id, post_id, mentor_id, text FROM comments WHERE id = \(id)",
      as: (User.ID, Workout.ID?, Post.ID?, User.ID?, Post.Text).self
    ).flatMap { author, workout, post, mentor, text in
      FeedSubject(workout, post).map {
        CommentRow(id: id, author: author, subject: $0, mentor: mentor, text: text)
      }
    }
  }

  /// What a comment is on, if the viewer may see both.
  func subject(of comment: CommentRow, seenBy viewer: Viewer) throws -> SeenSubject? {
    try exists("SELECT 1 FROM comments WHERE id = \(comment.id) AND \(viewer.maySeeComment)")
      ? find(comment.subject, for: viewer) : nil
  }

  func comments(_ rest: SQL) throws -> [FeedComment] {
    let rows = try all(
      "SELECT id, user_id, mentor_id, text, posted_at, edited_at FROM comments WHERE \(rest)",
      as: (FeedComment.ID, User.ID, User.ID?, Post.Text, Instant, Instant?).self)
    let people = try users(rows.map(\.1) + rows.compactMap(\.2))
    return rows.compactMap { id, author, mentor, text, postedAt, editedAt in
      people[author].map { author in
        FeedComment(
          id: id, author: author, text: text, postedAt: postedAt, editedAt: editedAt,
          mentor: mentor.flatMap { people[$0] })
      }
    }
  }

  func comment(_ id: FeedComment.ID) throws -> FeedComment {
    guard let comment = try comments("id = \(id)").first else { throw Problem.notFound("comment") }
    return comment
  }

  /// Deletes a comment and the notices that quote it. Pages are told on behalf of `viewer`.
  func remove(_ comment: CommentRow, by viewer: Viewer?) throws {
    try run("DELETE FROM comments WHERE id = \(comment.id)")
    try leaveTombstone(comment.id.rawValue, of: comment.author)
    try withdrawNotices(comment.id.rawValue, from: comment.author)
    guard let viewer, let seen = try find(comment.subject, for: viewer) else { return }
    try publishComment(on: seen, mentor: comment.mentor, by: viewer)
  }

  func publishComment(on seen: SeenSubject, mentor: User.ID?, by viewer: Viewer) throws {
    guard let mentor else { return try publishReaction(to: seen, by: viewer) }
    try publish(Event(.feed), to: [.member(seen.owner), .member(mentor)], from: viewer.id)
  }

  /// Tells the owner and the latest others in the thread, each only if they can read the comment.
  func notify(of comment: FeedComment, on seen: SeenSubject, by viewer: Viewer) throws {
    let others =
      try comment.mentor.map { [$0.id] }
      ?? all(
        """
        SELECT user_id FROM comments WHERE \(seen.subject.condition) AND mentor_id IS NULL
        GROUP BY user_id ORDER BY MAX(posted_at) DESC LIMIT \(CommentRow.mostTold + 1)
        """, as: User.ID.self)
    let told = try Set(others + [seen.owner]).subtracting([viewer.id]).filter {
      try reaches($0, from: viewer, on: seen.subject)
    }
    for (isOwner, members) in Dictionary(grouping: told, by: { $0 == seen.owner }) {
      let deed = isOwner ? "commented on your \(seen.subject.kind.rawValue)" : "replied"
      let notice = Notice(
        comment.mentor == nil ? .reactions : .mentoring, "\(comment.author.name) \(deed)",
        comment.text.rawValue.onOneLine, link: seen.subject.thread, at: comment.postedAt,
        id: try Notice.ID(validating: comment.id.rawValue))
      try notify(members, of: notice, from: viewer)
    }
  }

  /// The notices of a post or a comment have its id, so that they can follow what becomes of it.
  func rewordNotices(_ id: String, from author: User.ID, to text: Post.Text) throws {
    let line = Line(fitting: text.rawValue.onOneLine)
    try run("UPDATE notices SET text = \(line) WHERE sender_id = \(author) AND id = \(id)")
  }

  func withdrawNotices(_ id: String, from author: User.ID) throws {
    try run("DELETE FROM notices WHERE sender_id = \(author) AND id = \(id)")
  }

  /// Every post and comment of the viewer's, oldest first, or nothing if there is none.
  func writings(of viewer: Viewer) throws -> [Writing]? {
    let writings = try all(
      """
      SELECT text, posted_at, kind FROM posts WHERE user_id = \(viewer.id)
      UNION ALL SELECT text, posted_at, NULL FROM comments WHERE user_id = \(viewer.id)
      ORDER BY posted_at, text
      """, as: (Post.Text, Instant, Post.Kind?).self
    ).map(Writing.init(text:postedAt:kind:))
    return writings.isEmpty ? nil : writings
  }
}
