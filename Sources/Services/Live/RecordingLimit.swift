import Gateways
import KeepFitCore
import SQL

/// Stops a recording that has grown as large as a video's file may be, so that no session can fill
/// the disk. The session goes on, and what was recorded is kept.
struct RecordingLimit {
  let database: Database
  let clock: WallClock
  let server: any MediaServer
  let mostBytes: Int

  func enforce() async throws {
    guard let recordings = server.recordings else { return }
    for id in try await server.streams().keys {
      guard try await recordings.bytes(of: id) >= mostBytes,
        let row = try await database.write({ try markFull(id, in: $0) }), let room = row.room
      else { continue }
      // Every time, as a host who was connecting just then may have set it going again.
      try await server.update(room, to: row.session)
    }
  }

  /// Tells the host, the first time.
  private func markFull(_ id: LiveSession.ID, in db: any Connection) throws -> SessionRow? {
    guard var row = try db.lockedSession(where: "id = \(id)") else { return nil }
    guard !row.session.isRecordingFull else { return row }
    row.session.isRecordingFull = true
    try db.run("UPDATE live_sessions SET is_recording_full = 1 WHERE id = \(id)")
    let notice = Notice(
      .recordings, "The recording of \(row.session.title) has stopped",
      "It reached the limit of \(megabytes(mostBytes)). That much is kept, and the session goes on.",
      link: id.page, at: clock.now)
    try db.notify([row.session.host.id], of: notice)
    try db.publish(Event(.live, id: id), to: .member(row.session.host.id))
    return row
  }
}
