import KeepFitCore
import SQL

enum ReportedWorkout: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    guard let id = try? Workout.ID(validating: id),
      let seen = try db.find(.workout(id), for: viewer)
    else { return nil }
    let workout: Workout = try db.visible(id, to: viewer).decoded()
    let notes = ([workout.notes] + workout.exercises.map(\.note)).compactMap { $0?.rawValue }
    let own: [Exercise] = try db.documents(
      "SELECT document FROM exercises WHERE id IN \(list: workout.exerciseIds) ORDER BY id")
    // A report keeps only so much, and one long note must not push out all else.
    let words = [seen.words] + own.map(\.name.rawValue) + notes.sorted { $0.count < $1.count }
    return Evidence(author: seen.owner, text: words.joined(separator: "\n"))
  }

  /// It stays in its owner's log, as a private one.
  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    // The owner's saves wait, so that none is overwritten with what was read before it.
    try db.run(
      "SELECT 1 FROM users WHERE id = (SELECT user_id FROM workouts WHERE id = \(id)) \(.forUpdate)"
    )
    let row = try db.first(
      "SELECT user_id, document FROM workouts WHERE id = \(id) AND document IS NOT NULL",
      as: (User.ID, Encoded<Workout>).self)
    guard let (member, document) = row else { return }
    let workout = try document.decoded()
    var hidden = workout
    hidden.makePrivate()
    try db.storeAudience(of: hidden)
    try db.removeCard(of: workout.id)
    guard let owner = try db.viewer(member, at: now) else { return }
    try db.publish(Event(.feed), toAudience: workout.audience, of: owner)
  }
}

enum ReportedPost: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    guard let id = try? Post.ID(validating: id), let seen = try db.find(.post(id), for: viewer)
    else { return nil }
    return Evidence(author: seen.owner, text: seen.words, pictureId: try db.post(id).pictureId)
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    if let id = try? Post.ID(validating: id) { try db.removePost(id) }
  }
}

enum ReportedComment: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    guard let id = try? FeedComment.ID(validating: id), let row = try db.commentRow(id),
      try db.subject(of: row, seenBy: viewer) != nil
    else { return nil }
    return Evidence(author: row.author, text: row.text.rawValue)
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    guard let id = try? FeedComment.ID(validating: id), let row = try db.commentRow(id) else {
      return
    }
    try db.remove(row, by: db.viewer(row.author, at: now))
  }
}
