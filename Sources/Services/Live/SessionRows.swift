import Gateways
import KeepFitCore
import SQL

/// A session with what only the server knows of it.
struct SessionRow {
  var session: LiveSession
  /// There is none once it has ended.
  var roomName: String?

  var room: LiveRoom? { roomName.map { LiveRoom(name: $0, link: session.link) } }
}

extension Viewer {
  /// Whether the viewer may see the current row of `live_sessions`, and is not removed from it.
  var mayWatch: SQL {
    """
    (\(maySee("live_sessions")) AND NOT EXISTS (
      SELECT 1 FROM live_viewers
      WHERE session_id = live_sessions.id AND live_viewers.user_id = \(id) AND is_removed = 1))
    """
  }
}

extension Connection {
  /// The sessions that a condition picks, with nothing about any viewer.
  func sessionRows(_ rest: SQL) throws -> [SessionRow] {
    var rows: [[SQLValue]] = []
    _ = try execute(
      """
      SELECT id, user_id, provider, title, category, audience, starts_at,
        state, is_cancelled, level, link, class_id, room, is_recorded, is_recording_full, replay_id,
        awaits_replay = 1 OR EXISTS (
          SELECT 1 FROM videos WHERE videos.id = replay_id AND videos.state = 'processing')
      FROM live_sessions WHERE \(rest)
      """
    ) { rows.append($0) }
    let hosts = try users(rows.map { try $0.columns(as: (String, User.ID).self).1 })
    return try rows.compactMap { row in
      let (id, host, provider, title, category, audience, startsAt) = try row.columns(
        as: (LiveSession.ID, User.ID, LiveSession.Provider, Title, Activity.ID, Audience, Instant)
          .self)
      guard let host = hosts[host] else { return nil }
      var session = LiveSession(
        id: id, by: host, through: provider, title: title, category: category, audience: audience,
        startsAt: startsAt)
      let room: String?
      (session.state, session.isCancelled, session.level, session.link, session.classId, room) =
        try Array(row.dropFirst(7)).columns(
          as: (LiveSession.State, Bool, Routine.Level?, SecureLink?, GymClass.ID?, String?).self)
      (session.isRecorded, session.isRecordingFull, session.replayId, session.isReplayPending) =
        try Array(row.dropFirst(13)).columns(as: (Bool, Bool, Video.ID?, Bool).self)
      return SessionRow(session: session, roomName: room)
    }
  }

  /// The sessions that a condition picks among those that the viewer may watch.
  func sessions(_ rest: SQL, for viewer: Viewer) throws -> [LiveSession] {
    let sessions = try sessionRows("\(viewer.mayWatch) AND \(rest)").map(\.session)
    guard !sessions.isEmpty else { return [] }
    let counts = try all(
      """
      SELECT session_id, COUNT(*) FROM live_viewers
      WHERE session_id IN \(list: sessions.map(\.id)) AND present_until > \(viewer.asOf)
      GROUP BY session_id
      """, as: (LiveSession.ID, Int).self)
    let wishes = try all(
      "SELECT host_id, expires_at FROM live_wishes WHERE user_id = \(viewer.id)",
      as: (User.ID, Instant).self)
    let (viewers, expiries) = (Dictionary(counts) { $1 }, Dictionary(wishes) { $1 })
    let replayIds = viewer.features.contains(.video) ? sessions.compactMap(\.replayId) : []
    let replays = replayIds.isEmpty ? [:] : try videos(replayIds, for: viewer)
    return sessions.map { stored in
      var session = stored
      session.viewers = viewers[stored.id] ?? 0
      let due = stored.state == .scheduled ? max(viewer.asOf, stored.startsAt) : viewer.asOf
      session.isAwaited = expiries[stored.host.id].map { $0 > due } ?? false
      session.replayId = stored.replayId.flatMap { replays[$0]?.id }
      return session
    }
  }

  func session(_ id: LiveSession.ID, for viewer: Viewer) throws -> LiveSession {
    if let session = try sessions("id = \(id)", for: viewer).first { return session }
    let isRemoved = try exists(
      "SELECT 1 FROM live_sessions WHERE id = \(id) AND \(viewer.maySee("live_sessions"))")
    guard isRemoved else { throw Problem.notFound("live session") }
    throw Problem(
      status: 403, "The host has removed you from this session.", type: "urn:keepfit:removed")
  }

  /// A session, held until the transaction ends so that its changes come one after the other.
  func lockedSession(where condition: SQL) throws -> SessionRow? {
    try sessionRows("\(condition) \(.forUpdate)").first
  }

  /// One that the viewer hosts, held in the same way.
  func hostedSession(_ id: LiveSession.ID, by viewer: Viewer) throws -> SessionRow {
    if let row = try lockedSession(where: "id = \(id) AND user_id = \(viewer.id)") { return row }
    throw try refusal(toHost: id, by: viewer)
  }

  /// Why the viewer cannot act as the host of a session that is not theirs.
  func refusal(toHost id: LiveSession.ID, by viewer: Viewer) throws -> Problem {
    _ = try session(id, for: viewer)
    return .forbidden("Only the host can do this.")
  }
}

extension LiveSession {
  func requireUnended() throws(Problem) {
    guard state != .ended else { throw .conflict("This session has ended.") }
  }
}

extension LiveSession.State: SQLConvertible {}
extension LiveSession.Provider: SQLConvertible {}
extension SecureLink: SQLConvertible {}
