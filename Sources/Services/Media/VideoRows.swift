import KeepFitCore
import SQL

extension Viewer {
  /// Whether the viewer may see the current row of `videos`: its details, its file and its poster.
  var maySeeVideo: SQL {
    guard features.contains(.video) else { return "1 = 0" }
    return """
      ((videos.user_id = \(id) OR videos.state = 'ready')
        AND (\(maySee("videos")) OR \(maySeeAsTechnique) OR EXISTS (
          SELECT 1 FROM reports WHERE reports.kind = 'video' AND subject_id = videos.id
            AND outcome IS NULL AND \(moderatesReport))))
      """
  }
}

extension Connection {
  /// Those of some videos that the viewer may see.
  func videos(_ ids: [Video.ID], for viewer: Viewer) throws -> [Video.ID: Video] {
    try videos(where: "id IN \(list: ids) AND \(viewer.maySeeVideo)").byId
  }

  /// Newest first.
  func videos(where condition: SQL) throws -> [Video] {
    let rows = try all(
      """
      SELECT id, user_id, state, draft, audience, failure, picture_id, seconds, width, height
      FROM videos WHERE \(condition) ORDER BY created_at DESC, id
      """,
      as: (
        Video.ID, User.ID, Video.State, Encoded<Video.Draft>, Audience, String?, Picture.ID?, Int?,
        Int?, Int?
      ).self)
    let authors = try users(rows.map(\.1))
    return try rows.compactMap {
      id, author, state, stored, audience, failure, poster, seconds, width, height in
      guard let author = authors[author] else { return nil }
      var draft = try stored.decoded()
      draft.audience = audience
      var video = Video(id: id, draft: draft, by: author, state: state)
      (video.failure, video.posterId) = (failure, poster)
      (video.seconds, video.width, video.height) = (seconds, width, height)
      return video
    }
  }

  /// Tells a video's author that it has changed and, if it is ready, lists it.
  @discardableResult
  func announceVideo(_ id: Video.ID, at now: Instant) throws -> Video {
    guard let video = try videos(where: "id = \(id)").first else { throw Problem.notFound("video") }
    try publish(Event(.videos, id: id), to: .member(video.author.id))
    guard video.state == .ready else { return video }
    // An author who was suspended meanwhile has no standing, and nobody is to hear of their video.
    let author = try viewer(video.author.id, at: now)
    let standIn = Viewer(
      id: video.author.id, isServerAdmin: false, standing: .community, features: [], asOf: now)
    try list(
      video.listing(at: now), of: author ?? standIn, words: video.searchWords,
      isQuiet: author == nil)
    return video
  }

  /// Deletes a video, whoever's it is, and has its files erased.
  func removeVideo(_ id: Video.ID, at now: Instant) throws {
    try detachFromExercises(id)
    let row = try first(
      "DELETE FROM videos WHERE id = \(id) RETURNING user_id, upload_id",
      as: (User.ID, Upload.ID?).self)
    guard let (author, upload) = row else { return }
    try cancelJob(named: Transcode.name(for: id))
    if let upload { try discardUploads(where: "id = \(upload)", at: now) }
    try unlist(Listing.Key(.video, id))
    try publish(Event(.videos, id: id), to: .member(author))
  }

  /// Gives up on a video that is processing, and has its file erased.
  func failVideo(of upload: Upload.ID, because reason: String, at now: Instant) throws {
    let id = try first(
      """
      UPDATE videos SET state = \(Video.State.failed), failure = \(reason), upload_id = NULL
      WHERE upload_id = \(upload) AND state = \(Video.State.processing) RETURNING id
      """, as: Video.ID.self)
    guard let id else { return }
    try discardUploads(where: "id = \(upload)", at: now)
    try announceVideo(id, at: now)
    try announceSession(where: "replay_id = \(id)", at: now)
  }
}

extension Video {
  fileprivate func listing(at now: Instant) -> Listing {
    var listing = Listing(Listing.Key(.video, id), title: title, audience: audience, at: now)
    (listing.level, listing.zones, listing.tags) = (level, zones, tags)
    (listing.category, listing.seconds, listing.pictureId) = (category, seconds, posterId)
    listing.caption = description?.rawValue.split(whereSeparator: \.isNewline).first.map {
      Line(fitting: String($0))
    }
    return listing
  }

  /// The description, unless the caption holds all of it.
  fileprivate var searchWords: [String] {
    guard let text = description?.rawValue, Line(fitting: text).rawValue != text else { return [] }
    return [text]
  }
}

extension Video.State: SQLConvertible {}
