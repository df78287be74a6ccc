import KeepFitCore
import SQL

/// Something that can be liked and commented on.
package enum FeedSubject: Sendable {
  case workout(Workout.ID)
  case post(Post.ID)

  /// The subject of a row that has both columns, of which one is null.
  init?(_ workout: Workout.ID?, _ post: Post.ID?) {
    switch (workout, post) {
    case (let id?, nil): self = .workout(id)
    case (nil, let id?): self = .post(id)
    default: return nil
    }
  }

  package var id: String {
    switch self {
    case .workout(let id): id.rawValue
    case .post(let id): id.rawValue
    }
  }

  package var kind: FeedItem.Kind { if case .workout = self { .workout } else { .post } }

  /// The path of its page.
  package var page: String { "/\(kind.rawValue)s/\(id)" }

  /// The path of the comments on that page.
  package var thread: String { "\(page)#comments" }

  /// Picks its rows of `feed_likes` or `comments`.
  var condition: SQL { "\(kind.column) = \(id)" }
}

extension FeedItem.Kind {
  /// The column of `feed_likes` and `comments` that holds the id of such a thing.
  var column: SQL { self == .workout ? "workout_id" : "post_id" }
}

/// A subject that someone may see.
struct SeenSubject {
  let subject: FeedSubject
  let owner: User.ID
  /// A post's is its circle.
  let audience: Audience
  /// A workout's title, or a post's text.
  let words: String
}

extension Connection {
  func find(_ subject: FeedSubject, for viewer: Viewer) throws -> SeenSubject? {
    switch subject {
    case .workout(let id):
      try first(
        """
        SELECT user_id, document FROM workouts
        WHERE id = \(id) AND deleted_at IS NULL AND \(viewer.maySeeWorkout("workouts"))
        """, as: (User.ID, Encoded<Workout>).self
      ).map { owner, document in
        let workout = try document.decoded()
        return SeenSubject(
          subject: subject, owner: owner, audience: workout.audience, words: workout.title.rawValue)
      }
    case .post(let id):
      try first(
        "SELECT user_id, text FROM posts WHERE id = \(id) AND \(viewer.maySeePost)",
        as: (User.ID, String).self
      ).map { SeenSubject(subject: subject, owner: $0, audience: .campus, words: $1) }
    }
  }

  func require(_ subject: FeedSubject, for viewer: Viewer) throws -> SeenSubject {
    guard let seen = try find(subject, for: viewer) else {
      throw Problem.notFound(subject.kind.rawValue)
    }
    return seen
  }

  /// The same before a like or a comment, which must not pass a block or a deletion.
  /// One on a workout is refused if its owner could not see it.
  func requireForReaction(_ subject: FeedSubject, by viewer: Viewer) throws -> SeenSubject {
    try lock(viewer, and: require(subject, for: viewer).owner)
    let seen = try require(subject, for: viewer)
    guard try subject.kind == .post || reaches(seen.owner, from: viewer, on: subject) else {
      throw Problem.forbidden(
        "Your campus is closed to outsiders, so they would not see this. Follow them first.")
    }
    return seen
  }

  /// Whether a member would see what the viewer does to a subject.
  func reaches(_ member: User.ID, from viewer: Viewer, on subject: FeedSubject) throws -> Bool {
    guard let other = try self.viewer(member, at: viewer.asOf) else { return false }
    let isSeen: SQL =
      subject.kind == .post
      ? "posts WHERE id = \(subject.id) AND \(other.maySeePost)"
      : "workouts WHERE id = \(subject.id) AND \(other.maySeeWorkout("workouts"))"
    return try exists("SELECT 1 FROM \(isSeen) AND \(other.mayKnowMember("\(viewer.id)"))")
  }

  /// Tells the open pages that show a subject that the viewer has reacted to it.
  func publishReaction(to seen: SeenSubject, by viewer: Viewer) throws {
    if seen.subject.kind == .post {
      try publish(Event(.feed), toAudience: .campus, of: viewer)
    } else if let owner = try self.viewer(seen.owner, at: viewer.asOf) {
      try publish(Event(.feed), toAudience: seen.audience, of: owner, by: viewer)
    }
  }

  /// The counts of some things of one kind, by their ids.
  func reactions(to ids: [String], of kind: FeedItem.Kind, for viewer: Viewer) throws
    -> [String: Reactions]
  {
    let likes = try all(
      """
      SELECT \(kind.column), COUNT(*), COUNT(CASE WHEN user_id = \(viewer.id) THEN 1 END)
      FROM feed_likes
      WHERE \(kind.column) IN \(list: ids) AND \(viewer.mayKnowMember("feed_likes.user_id"))
      GROUP BY \(kind.column)
      """, as: (String, Int, Bool).self)
    let comments = try all(
      """
      SELECT \(kind.column), COUNT(*) FROM comments
      WHERE \(kind.column) IN \(list: ids) AND \(viewer.maySeeComment) GROUP BY \(kind.column)
      """, as: (String, Int).self)
    var reactions: [String: Reactions] = [:]
    for (id, count, isLiked) in likes {
      reactions[id, default: Reactions()].likes = count
      reactions[id]?.isLiked = isLiked
    }
    for (id, count) in comments { reactions[id, default: Reactions()].comments = count }
    return reactions
  }
}
