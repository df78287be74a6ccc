import Gateways
import KeepFitCore
import SQL

/// The pictures and videos that a member has uploaded, for taking out.
package struct OwnMedia: Sendable {
  /// A file in the blob store, and its path in the download.
  struct File: Sendable {
    let key: String
    let path: String
    let addedAt: Instant
  }

  private static let mostDownloadsAnHour = 10

  let database: Database
  let clock: WallClock
  let policy: Policy
  let blobs: any BlobStore

  package func counts(for viewer: Viewer) async throws -> (pictures: Int, videos: Int) {
    try await database.read {
      (try $0.uploadedPictures(of: viewer).count, try $0.uploadedVideos(of: viewer).count)
    }
  }

  package func zip(for viewer: Viewer) async throws -> MediaZip {
    let (zone, pictures, videos) = try await database.read {
      (
        try $0.settings(of: viewer).timeZone, try $0.uploadedPictures(of: viewer),
        try $0.uploadedVideos(of: viewer)
      )
    }
    let files =
      Self.files(pictures, in: "pictures", ending: "jpg", zone: zone)
      + Self.files(videos, in: "videos", ending: "mp4", zone: zone)
    // Only before the response has begun can a store that is out of reach be reported.
    if let first = files.first { _ = try await blobs.size(of: first.key) }
    if policy.limitsRates { try await countDownload(by: viewer) }
    return try MediaZip(named: "keepfit-media-\(clock.today(in: zone)).zip", of: files, in: blobs)
  }

  private func countDownload(by viewer: Viewer) async throws {
    // Taking files out must go on when the disk is full, so a failure to count is not the request's.
    let downloads = try? await database.write {
      try Attempts("media downloads by \(viewer.id)", minutes: 60).add(in: $0, at: clock.now)
    }
    try downloads?.require(atMost: Self.mostDownloadsAnHour, "downloads of pictures and videos")
  }

  /// Names each by its date and title, in characters that are safe on any computer.
  private static func files(
    _ items: [Uploaded], in folder: String, ending: String, zone: TimeZoneID
  ) -> [File] {
    var uses: [String: Int] = [:]
    return items.map { item in
      let date = item.addedAt.local(in: zone).date.rawValue
      let stem = ([date] + item.title.plainWords.prefix(8)).joined(separator: "-").prefix(80)
      let number = uses[String(stem), default: 0] + 1
      uses[String(stem)] = number
      let name = number == 1 ? String(stem) : "\(stem)_\(number)"
      return File(key: item.key, path: "\(folder)/\(name).\(ending)", addedAt: item.addedAt)
    }
  }
}

private struct Uploaded {
  let key: String
  let title: String
  let addedAt: Instant
}

extension Connection {
  /// Those in use. One that only a report still holds would tell the member of that report, and a
  /// video's poster is the server's work.
  fileprivate func uploadedPictures(of viewer: Viewer) throws -> [Uploaded] {
    let its: SQL = "picture_id = pictures.id"
    return try all(
      """
      SELECT id, created_at, COALESCE(
        (SELECT MAX(caption) FROM photos WHERE \(its)),
        (SELECT MAX(title) FROM listings WHERE \(its) AND kind <> 'video'),
        (SELECT 'profile' FROM users WHERE \(its) LIMIT 1),
        (SELECT 'post' FROM posts WHERE \(its) LIMIT 1),
        (SELECT 'exercise' FROM exercises WHERE \(its) LIMIT 1))
      FROM pictures WHERE user_id = \(viewer.id) ORDER BY created_at, id
      """, as: (Picture.ID, Instant, String?).self
    ).compactMap { id, addedAt, title in
      title.map { Uploaded(key: id.key(.large), title: $0, addedAt: addedAt) }
    }
  }

  fileprivate func uploadedVideos(of viewer: Viewer) throws -> [Uploaded] {
    try all(
      """
      SELECT upload_id, created_at, draft FROM videos
      WHERE user_id = \(viewer.id) AND state = \(Video.State.ready) AND upload_id IS NOT NULL
      ORDER BY created_at, id
      """, as: (Upload.ID, Instant, Encoded<Video.Draft>).self
    ).map { upload, addedAt, draft in
      Uploaded(key: upload.videoKey, title: try draft.decoded().title.rawValue, addedAt: addedAt)
    }
  }
}

extension Services {
  package var ownMedia: OwnMedia {
    OwnMedia(database: database, clock: clock, policy: policy, blobs: gateways.blobs)
  }
}
