import Foundation
import KeepFitCore

/// What a media server has recorded: a folder for each session, with a file for each stretch on air.
package struct Recordings: Sendable {
  /// A session's stretches as one video.
  package struct Joined: Sendable {
    package let file: URL
    /// Whether it was too long, and has lost its end.
    package let isTrimmed: Bool
  }

  let root: URL

  package init(_ root: URL) { self.root = root }

  /// For MediaMTX. The files are named by their time, and so sort in order.
  var pattern: String { root.appending(path: "%path/%s-%f").path }

  package func folder(of session: LiveSession.ID) -> URL {
    root.appending(path: MediaMTX.prefix + session.rawValue)
  }

  /// How much of the disk a session's recording takes.
  package func bytes(of session: LiveSession.ID) async throws -> Int {
    try await blocking {
      stretches(of: session).reduce(0) { total, file in
        total + ((try? FileManager.default.attributesOfItem(atPath: file)[.size] as? Int) ?? 0)
      }
    }
  }

  /// Works in an empty folder. It throws a `Problem` if the recording is at fault.
  package func join(_ session: LiveSession.ID, in workshop: URL, mostMinutes: Int) async throws
    -> Joined
  {
    let files = try await blocking { stretches(of: session) }
    return try await FFmpeg().join(files, in: workshop, mostSeconds: mostMinutes * 60)
  }

  package func erase(_ session: LiveSession.ID) async throws {
    let folder = folder(of: session)
    try await blocking {
      guard FileManager.default.fileExists(atPath: folder.path) else { return }
      try FileManager.default.removeItem(at: folder)
    }
  }

  /// Their paths, oldest first. It blocks.
  private func stretches(of session: LiveSession.ID) -> [String] {
    let folder = folder(of: session)
    let names = try? FileManager.default.contentsOfDirectory(atPath: folder.path)
    return (names ?? []).sorted().map { folder.appending(path: $0).path }
  }
}
