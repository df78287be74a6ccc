import Foundation
import Gateways
import KeepFitCore
import SQL

extension Videos {
  private static let mostOfOneMember = 1_000
  /// Videos are converted in turn, so one member's queue holds up everyone's.
  private static let mostConverting = 10

  /// Adds a video, or changes its details. An edit keeps the file or link, and the audience, unless
  /// it names another.
  package func save(_ draft: Video.Draft, id: Video.ID, as viewer: Viewer) async throws
    -> Saved<Video>
  {
    try draft.validate()
    try library.requireCategory(draft.category)
    var arrived: Int?
    if let upload = draft.uploadId { arrived = try await blobs.size(of: upload.originalKey) }
    return try await database.write { [arrived] db in
      try db.lock(viewer)
      let row = try db.first(
        "SELECT user_id, state, audience, draft FROM videos WHERE id = \(id) \(.forUpdate)",
        as: (User.ID, Video.State, Audience, Encoded<Video.Draft>).self)
      var (draft, isNewSource) = (draft, true)
      if let (author, state, audience, stored) = row {
        guard author == viewer.id else { throw Problem.notFound("video") }
        draft.audience = draft.audience ?? audience
        isNewSource = try draft.takeSource(from: stored.decoded(), in: state)
      } else {
        try insert(draft, id: id, as: viewer, in: db)
      }
      try db.run(
        """
        UPDATE videos SET audience = \(draft.audience ?? .private), draft = \(try Encoded(draft))
        WHERE id = \(id)
        """)
      if isNewSource {
        try attach(draft.uploadId, holding: arrived, to: id, as: viewer, in: db)
      }
      return Saved(value: try Encoded(db.announceVideo(id, at: clock.now)), isNew: row == nil)
    }
  }

  /// Makes a video of a file on this machine, as if the member had uploaded it. The file may be
  /// removed afterwards, but not changed. The video is `processing` until its job has run.
  @discardableResult
  package func add(file: URL, draft: Video.Draft, id: Video.ID = Video.ID(), as viewer: Viewer)
    async throws -> Video
  {
    let length = try FileManager.default.attributesOfItem(atPath: file.path)[.size] as? Int
    // A recording that was stopped at the largest file's size is a little over it.
    let upload = try await uploads.begin(length: length ?? 0, as: viewer)
    try await uploads.cancelling(upload, as: viewer) {
      try await blobs.store(file, as: upload.originalKey)
    }
    var draft = draft
    draft.uploadId = upload
    return try await save(draft, id: id, as: viewer).value.decoded()
  }

  private func insert(_ draft: Video.Draft, id: Video.ID, as viewer: Viewer, in db: any Connection)
    throws
  {
    guard draft.uploadId != nil || draft.youTube != nil else {
      throw Problem.invalid("uploadId", "Choose a file, or give a YouTube link.")
    }
    try db.count(.videos, by: viewer, under: policy, at: clock.now)
    let kept = try db.count("SELECT COUNT(*) FROM videos WHERE user_id = \(viewer.id)")
    guard kept < Self.mostOfOneMember else {
      throw Problem.conflict("You can have \(Self.mostOfOneMember) videos. Delete some first.")
    }
    try db.run(
      """
      INSERT INTO videos (id, user_id, audience, state, draft, created_at)
      VALUES (\(id), \(viewer.id), \(Audience.private), \(Video.State.processing),
        \(try Encoded(draft)), \(clock.now))
      """, ifTaken: Problem.notFound("video"))
  }

  /// Starts on a video's upload. With none it is a link, which is ready at once.
  private func attach(
    _ upload: Upload.ID?, holding arrived: Int?, to id: Video.ID, as viewer: Viewer,
    in db: any Connection
  ) throws {
    if let upload {
      let length = try db.first(
        "SELECT bytes FROM uploads WHERE \(viewer.isSending(upload)) \(.forUpdate)", as: Int.self)
      guard let length, let arrived else {
        throw Problem.invalid("uploadId", "This upload is not there any more. Send the file again.")
      }
      guard arrived == length else {
        throw Problem.invalid("uploadId", "Only \(arrived) of its \(length) bytes have arrived.")
      }
      let waiting = try db.count(
        "SELECT COUNT(*) FROM videos WHERE user_id = \(viewer.id) AND state = 'processing' AND id <> \(id)"
      )
      guard waiting < Self.mostConverting else {
        throw Problem(
          status: 429,
          "\(Self.mostConverting) of your videos are being converted. Wait for one to finish.",
          retryAfter: 60)
      }
      try db.enqueue(
        Transcode(upload: upload), at: clock.now, named: Transcode.name(for: id), for: viewer.id)
    }
    let state: Video.State = upload == nil ? .ready : .processing
    try db.run(
      "UPDATE videos SET state = \(state), upload_id = \(upload), failure = NULL WHERE id = \(id)")
  }
}

extension Video.Draft {
  /// Keeps the stored file or link unless this names another, and says whether it does. People have
  /// liked what they saw, so only a link can be corrected, or a failure tried again.
  fileprivate mutating func takeSource(from stored: Self, in state: Video.State) throws(Problem)
    -> Bool
  {
    if uploadId == nil, youTube == nil { (uploadId, youTube) = (stored.uploadId, stored.youTube) }
    guard uploadId != stored.uploadId || youTube != stored.youTube else { return false }
    guard state == .failed || (youTube != nil && stored.youTube != nil) else {
      throw .invalid(
        youTube == nil ? "uploadId" : "youTube", "A video keeps its file. Add a new video instead.")
    }
    return true
  }
}
