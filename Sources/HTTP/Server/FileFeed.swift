import CMicrohttpd
import Foundation

/// Sends a file a piece at a time. The connection is suspended while a task reads the next piece,
/// and this belongs to that task meanwhile.
final class FileFeed: @unchecked Sendable {
  /// Suspends the connection while some work is done, unless the server has stopped.
  typealias Pause = (_ work: @escaping @Sendable () async -> Void) -> Bool

  /// `MHD_CONTENT_READER_END_OF_STREAM` and `…END_WITH_ERROR`, which Swift does not import.
  static let (endOfStream, failure) = (-1, -2)
  private static let pieceSize = 256 << 10

  private let size: UInt64
  private let nextPiece: () async throws -> Data?
  private let pause: Pause
  private var piece = Data()
  /// What libmicrohttpd is told once there are no more pieces.
  private var ending: Int?

  /// Without a size, the file is sent in chunks.
  init(size: Int? = nil, pause: @escaping Pause, nextPiece: @escaping () async throws -> Data?) {
    self.size = size.map { UInt64($0) } ?? .max
    self.pause = pause
    self.nextPiece = nextPiece
  }

  convenience init(_ file: FileBody, pause: @escaping Pause) {
    var unread = file.range
    self.init(size: unread.count, pause: pause) {
      let wanted = unread.prefix(FileFeed.pieceSize)
      unread = unread.dropFirst(wanted.count)
      let bytes = try await file.read(wanted)
      guard bytes.count == wanted.count, !wanted.isEmpty else { throw POSIXError(.EIO) }
      return bytes
    }
  }

  /// A reply that keeps this alive for as long as libmicrohttpd needs it.
  func reply() -> OpaquePointer? {
    MHD_create_response_from_callback(
      size, 64 << 10,
      { feed, _, buffer, size in
        guard let feed else { return FileFeed.failure }
        return Unmanaged<FileFeed>.fromOpaque(feed).takeUnretainedValue()
          .fill(UnsafeMutableRawBufferPointer(start: buffer, count: size))
      }, Unmanaged.passRetained(self).toOpaque(),
      { feed in
        if let feed { Unmanaged<FileFeed>.fromOpaque(feed).release() }
      })
  }

  private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
    if let ending { return ending }
    guard !piece.isEmpty else { return pause { await self.readPiece() } ? 0 : Self.failure }
    let count = min(piece.count, buffer.count)
    piece.copyBytes(to: buffer, count: count)
    piece = piece.dropFirst(count)
    return count
  }

  private func readPiece() async {
    do {
      if let next = try await nextPiece() { piece = next } else { ending = Self.endOfStream }
    } catch {
      ending = Self.failure
    }
  }
}
