import Foundation
import Gateways
import KeepFitCore
import Packing

/// A ZIP of stored files, made only as it is asked for. Between pieces it holds nothing open, so one
/// that is given up needs no tidying.
package actor MediaZip {
  private static let pieceBytes = 1 << 20

  package nonisolated let name: String
  private let blobs: any BlobStore
  private let writer: ZipWriter
  private var waiting: ArraySlice<OwnMedia.File>
  private var current: (key: String, unread: Range<Int>)?
  private var isFinished = false

  init(named name: String, of files: [OwnMedia.File], in blobs: any BlobStore) throws {
    self.name = name
    self.blobs = blobs
    waiting = files[...]
    writer = try ZipWriter()
  }

  /// Nothing, once all of it has been given. One call must end before the next begins.
  package func nextPiece() async throws -> Data? {
    guard !isFinished else { return nil }
    do { try await advance() } catch {
      // The response has begun, so this can only cut it off.
      logFailure("A download of media", error)
      throw error
    }
    return writer.take()
  }

  private func advance() async throws {
    if let (key, unread) = current, !unread.isEmpty {
      let wanted = unread.prefix(Self.pieceBytes)
      let bytes = try await blobs.read(wanted, of: key)
      guard bytes.count == wanted.count else {
        throw Problem(status: 500, "a file was erased while it was being sent")
      }
      try writer.write(bytes)
      current = (key, unread.dropFirst(wanted.count))
    } else if let file = waiting.popFirst() {
      // Its member may have deleted it since the download began.
      guard let size = try await blobs.size(of: file.key) else { return }
      let seconds = TimeInterval(file.addedAt.milliseconds / 1_000)
      try writer.begin(file.path, size: size, madeAt: Date(timeIntervalSince1970: seconds))
      current = (file.key, 0..<size)
    } else {
      try writer.finish()
      isFinished = true
    }
  }
}
