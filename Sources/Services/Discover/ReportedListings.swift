import KeepFitCore
import SQL

/// A routine or a programme. It stays with its author, as a private one without a link.
enum ReportedPlan<Plan: Publishable>: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    guard let key = Listing.Key(Plan.kind, text: id), try db.find(key, for: viewer) != nil,
      let (author, plan) = try stored(key, in: db)
    else { return nil }
    let own: [Exercise] = try db.documents(
      "SELECT document FROM exercises WHERE id IN \(list: plan.entries.map(\.exerciseId)) ORDER BY id"
    )
    let notes = ([plan.notes] + plan.entries.map(\.note)).compactMap { $0?.rawValue }
    let words =
      [plan.title.rawValue, plan.caption?.rawValue].compactMap(\.self) + own.map(\.name.rawValue)
      + Set(notes).sorted { ($0.count, $0) < ($1.count, $1) }
    return Evidence(author: author, text: words.joined(separator: "\n"), pictureId: plan.pictureId)
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    guard let key = Listing.Key(Plan.kind, text: id) else { return }
    try db.hide(key)
    guard let (author, shared) = try stored(key, in: db) else { return }
    var plan = shared
    plan.makePrivate()
    try db.run(
      """
      UPDATE \(Plan.table) SET document = \(try plan.encoded), import_id = NULL
      WHERE user_id = \(author) AND id = \(key.id)
      """)
    if Plan.kind == .routine {
      try db.run("UPDATE routines SET audience = \(plan.audience) WHERE id = \(key.id)")
    }
  }

  private static func stored(_ key: Listing.Key, in db: any Connection) throws -> (User.ID, Plan)? {
    try db.first(
      """
      SELECT user_id, document FROM \(Plan.table) WHERE id = \(key.id) AND document IS NOT NULL
        AND user_id = (SELECT user_id FROM listings WHERE \(key.condition))
      """, as: (User.ID, Encoded<Plan>).self
    ).map { ($0, try $1.decoded()) }
  }
}

/// An exercise. It becomes private and loses its photo and video, which a routine could still show.
enum ReportedExercise: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    try db.first(
      "SELECT user_id, document FROM exercises WHERE id = \(id) AND \(viewer.maySeeExercise)",
      as: (User.ID, Encoded<Exercise>).self
    ).map { author, document in
      let exercise = try document.decoded()
      return Evidence(author: author, text: exercise.name.rawValue, pictureId: exercise.pictureId)
    }
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    guard let key = Listing.Key(.exercise, text: id) else { return }
    try db.hide(key)
    for var exercise: Exercise in try db.documents(
      "SELECT document FROM exercises WHERE id = \(id)")
    {
      exercise.makePrivate()
      try db.run(
        """
        UPDATE exercises SET picture_id = NULL, video_id = NULL, import_id = NULL,
          document = \(try Encoded(exercise))
        WHERE id = \(id)
        """)
    }
  }
}

/// A video, which is deleted. Until then, whoever decides the report may watch it.
enum ReportedVideo: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    try db.videos(where: "id = \(id) AND \(viewer.maySeeVideo)").first.map { video in
      let words = [video.title.rawValue, video.youTube?.rawValue, video.description?.rawValue]
      return Evidence(
        author: video.author.id,
        text: (words.compactMap(\.self) + video.tags.map(\.rawValue)).joined(separator: "\n"),
        pictureId: video.posterId)
    }
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    if let id = try? Video.ID(validating: id) { try db.removeVideo(id, at: now) }
  }
}

extension Connection {
  /// Also makes the owner's own saves wait, so that none is overwritten with what was read before.
  fileprivate func hide(_ key: Listing.Key) throws {
    try run(
      """
      SELECT 1 FROM users WHERE id = (SELECT user_id FROM listings WHERE \(key.condition))
      \(.forUpdate)
      """)
    let number = try first(
      "UPDATE listings SET audience = \(Audience.private) WHERE \(key.condition) RETURNING number",
      as: Int.self)
    guard let number else { return }
    try run("DELETE FROM share_links WHERE listing = \(number)")
    try withdrawFromFeeds(number)
  }
}

extension Listing.Key {
  fileprivate init?(_ kind: Listing.Kind, text: String) {
    guard let id = try? Slug<Listing>(validating: text) else { return nil }
    self.init(kind, id)
  }
}
