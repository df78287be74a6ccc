import KeepFitCore
import SQL

/// A live session, which is ended and deleted. Its recording goes too.
enum ReportedSession: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    // Someone whom the host has removed can still report them.
    try db.sessionRows("id = \(id) AND \(viewer.maySee("live_sessions"))").first.map {
      Evidence(author: $0.session.host.id, text: $0.session.title.rawValue)
    }
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    guard var row = try db.lockedSession(where: "id = \(id)") else { return }
    // The notice of a cancellation quotes the title, which is what was reported.
    row.session.title = Title(fitting: "It will not take place.")
    try db.move(row, to: .ended, at: now)
    if let replay = row.session.replayId { try db.removeVideo(replay, at: now) }
    try db.run("DELETE FROM live_sessions WHERE id = \(id)")
  }
}

enum ReportedLiveMessage: Reportable {
  static func evidence(of id: String, seenBy viewer: Viewer, in db: any Connection) throws
    -> Evidence?
  {
    try db.liveMessages(
      """
      id = \(id) AND \(viewer.mayKnowMember("live_messages.user_id")) AND EXISTS (
        SELECT 1 FROM live_sessions
        WHERE live_sessions.id = live_messages.session_id AND \(viewer.mayWatch))
      """
    ).first.map { Evidence(author: $0.message.author.id, text: $0.message.text.rawValue) }
  }

  static func takeDown(_ id: String, in db: any Connection, at now: Instant) throws {
    if let id = try? LiveMessage.ID(validating: id) { try db.removeLiveMessage(id, at: now) }
  }
}
