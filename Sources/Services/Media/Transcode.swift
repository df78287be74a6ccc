import Foundation
import Gateways
import KeepFitCore
import SQL

/// Turns a video's upload into its MP4 and its poster.
struct Transcode: LongJob {
  static let kind = "transcode"
  /// ffmpeg uses several cores by itself.
  static let concurrency = 1
  static let mostAttempts = 5

  let upload: Upload.ID

  static func name(for video: Video.ID) -> String { "\(kind) \(video)" }

  func run(with services: Services) async throws {
    let (database, gateways) = (services.database, services.gateways)
    let author = try await database.read {
      try $0.first("SELECT user_id FROM videos WHERE \(isAwaited)", as: User.ID.self)
    }
    if let author {
      do {
        try await gateways.scratch.withFolder { folder in
          let original = folder.appending(path: "original")
          try await gateways.blobs.fetch(upload.originalKey, to: original)
          let result = try await gateways.transcoder.transcode(
            original, mostMinutes: services.policy.videoLimits.minutes)
          try await keep(result, of: author, with: services)
        }
      } catch let problem as Problem {
        try await database.write {
          try $0.failVideo(of: upload, because: problem.detail, at: services.clock.now)
        }
      }
    }
    // The original says where it was filmed.
    try await gateways.blobs.remove(upload.originalKey)
  }

  private var isAwaited: SQL { "upload_id = \(upload) AND state = \(Video.State.processing)" }

  private func keep(_ result: Transcoded, of author: User.ID, with services: Services) async throws
  {
    let (database, blobs) = (services.database, services.gateways.blobs)
    guard try await database.read({ try $0.exists("SELECT 1 FROM videos WHERE \(isAwaited)") })
    else { return }
    let poster = try await services.pictures.keep(result.poster, of: author)
    try await blobs.store(result.file, as: upload.videoKey)
    let size = try await blobs.size(of: upload.videoKey) ?? 0
    let isWanted = try await database.write { db in
      try db.run("SELECT 1 FROM users WHERE id = \(author) \(.forUpdate)")
      let id = try db.first(
        """
        UPDATE videos SET state = \(Video.State.ready), picture_id = \(poster),
          seconds = \(result.seconds), width = \(result.width), height = \(result.height)
        WHERE \(isAwaited) RETURNING id
        """, as: Video.ID.self)
      guard let id else { return try db.exists("SELECT 1 FROM videos WHERE upload_id = \(upload)") }
      try db.resize(upload, to: size, of: author, within: services.policy.videoLimits)
      try db.announceVideo(id, at: services.clock.now)
      try db.announceSession(where: "replay_id = \(id)", at: services.clock.now)
      return true
    }
    // It was deleted just now, and the sweep may have been here already.
    if !isWanted { try await blobs.remove(upload.videoKey) }
  }
}
