import Foundation
import Gateways
import KeepFitCore
import SQL

/// Files on their way in. How far one has got is the size of its blob, and nothing else.
package struct Uploads: Sendable {
  /// How far an upload has got.
  package struct Progress: Sendable {
    package let offset: Int
    package let length: Int
    package let metadata: String?
  }

  let database: Database
  let clock: WallClock
  let policy: Policy
  let gateways: Gateways

  private var blobs: any BlobStore { gateways.blobs }

  package func create(length: Int, metadata: String?, as viewer: Viewer) async throws -> Upload.ID {
    let most = policy.videoLimits.fileBytes
    guard length <= most else {
      throw Problem(status: 413, "A video’s file can hold \(megabytes(most)) at most.")
    }
    return try await begin(length: length, metadata: metadata, as: viewer)
  }

  /// The same for a file of any size that the member has room for.
  func begin(length: Int, metadata: String? = nil, as viewer: Viewer) async throws -> Upload.ID {
    guard gateways.transcoder.isInstalled else {
      throw Problem(status: 503, "Uploading videos needs ffmpeg on the server. Tell its admin.")
    }
    let id = Upload.ID()
    // The row comes first, so that the sweep finds the file whatever happens next.
    try await database.write { db in
      try db.count(.uploads, by: viewer, under: policy, at: clock.now)
      try db.makeRoom(for: length, of: viewer, within: policy.videoLimits, at: clock.now)
      try db.run(
        """
        INSERT INTO uploads (id, user_id, bytes, metadata, touched_at)
        VALUES (\(id), \(viewer.id), \(length), \(metadata), \(clock.now))
        """)
    }
    try await cancelling(id, as: viewer) { try await blobs.write(Data(), to: id.originalKey) }
    return id
  }

  /// Takes a step without which an upload is of no use. If it fails, the upload's room is freed.
  func cancelling(_ id: Upload.ID, as viewer: Viewer, unless step: () async throws -> Void)
    async throws
  {
    do { try await step() } catch {
      try? await cancel(id, as: viewer)
      throw error
    }
  }

  /// The last bytes of a request that was just cut off may still be on their way to the store, and an
  /// offset given before them would be refused. So this waits a little for it to come to rest.
  package func progress(of id: Upload.ID, as viewer: Viewer) async throws -> Progress {
    var progress = try await progressNow(of: id, as: viewer)
    for _ in 0..<10 where progress.offset < progress.length {
      try await Task.sleep(for: .milliseconds(150))
      let earlier = progress.offset
      progress = try await progressNow(of: id, as: viewer)
      if progress.offset == earlier { break }
    }
    return progress
  }

  private func progressNow(of id: Upload.ID, as viewer: Viewer) async throws -> Progress {
    let row = try await database.read {
      try $0.first(
        "SELECT bytes, metadata FROM uploads WHERE \(viewer.isSending(id))", as: (Int, String?).self
      )
    }
    guard let (length, metadata) = row, let offset = try await blobs.size(of: id.originalKey) else {
      throw Problem.notFound("upload")
    }
    return Progress(offset: offset, length: length, metadata: metadata)
  }

  /// Stores what comes, even of a request that is cut off, and gives the new offset. Nothing is
  /// locked: a request that another overtakes is refused when it next stores something.
  package func append(
    _ pieces: AsyncStream<Data>, count: Int?, to id: Upload.ID, at start: Int, as viewer: Viewer
  ) async throws -> Int {
    let progress = try await progressNow(of: id, as: viewer)
    let misplaced = Problem.conflict("The upload is at another offset. Ask for it by HEAD.")
    let tooMuch = Problem(status: 413, "This goes past the upload’s \(progress.length) bytes.")
    guard start == progress.offset, start <= progress.length else { throw misplaced }
    guard count ?? 0 <= progress.length - start else { throw tooMuch }
    try await database.write { db in
      _ = try db.run("UPDATE uploads SET touched_at = \(clock.now) WHERE id = \(id)")
    }

    switch try await blobs.append(pieces, to: id.originalKey, within: start..<progress.length) {
    case .reached(let offset): return offset
    case .overtaken: throw misplaced
    case .overflowed: throw tooMuch
    case .fragmented:
      throw Problem(
        status: 413, "This upload came in too many chunks. Begin again with larger ones.")
    }
  }

  package func cancel(_ id: Upload.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer)
      guard try db.discardUploads(where: viewer.isSending(id), at: clock.now) == 1 else {
        throw Problem.notFound("upload")
      }
    }
  }
}

extension Services {
  package var uploads: Uploads {
    Uploads(database: database, clock: clock, policy: policy, gateways: gateways)
  }
}
