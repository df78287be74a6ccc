import Gateways
import KeepFitCore
import SQL

/// Finding live sessions, and making and changing one's own.
package struct LiveSessions: Sendable {
  private static let mostOfOneHost = 200
  private static let mostDaysAhead = 366

  let database: Database
  let clock: WallClock
  let policy: Policy
  let library: Library
  let gateways: Gateways

  /// Those that the server is set up for and that the viewer may host with.
  package func providers(for viewer: Viewer) -> [LiveSession.Provider] {
    LiveSession.Provider.allCases.filter {
      gateways.live[$0] != nil && ($0 != .zoom || policy.zoomAccess.admits(viewer))
    }
  }

  /// What a recording must keep within, unless this server cannot record.
  package var recordingLimits: VideoLimits? {
    gateways.mediaServer?.recordings == nil ? nil : policy.videoLimits
  }

  package func session(_ id: LiveSession.ID, as viewer: Viewer) async throws -> LiveSession {
    try await database.read { try $0.session(id, for: viewer) }
  }

  package func list(_ query: LiveSession.Query, as viewer: Viewer) async throws -> Page<LiveSession>
  {
    let place: SQL = "CASE WHEN state = 'scheduled' THEN starts_at ELSE -starts_at END"
    let later: SQL? = try Cursor(of: query).map { "AND (\(place), id) > \($0.row)" }
    let ofClass: SQL? = query.classId.map { "AND class_id = \($0)" }
    let ofHost: SQL? = query.hostId.map { "AND user_id = \($0)" }
    let found = try await database.read {
      try $0.sessions(
        "state <> 'ended' \(ofClass) \(ofHost) \(later) ORDER BY \(place), id \(query.sqlLimit)",
        for: viewer)
    }
    return query.page(of: found) {
      Cursor($0.startsAt.milliseconds * ($0.state == .scheduled ? 1 : -1), $0.id)
    }
  }

  package func create(_ draft: LiveSession.Draft, as viewer: Viewer) async throws -> LiveSession {
    let (planned, taken) = try await database.write { db in
      try db.count(.sessions, by: viewer, under: policy, at: clock.now)
      let planned = try plan(draft, for: viewer, in: db)
      return (planned, try db.seats(takenDuring: planned, at: clock.now))
    }
    let carrier = try provider(of: planned, for: viewer)
    let room = try await carrier.without(seats: taken).openRoom(for: planned)
    let isOnAir = planned.provider == .link && draft.startsAt == nil && draft.classId == nil
    do {
      return try await database.write { db in
        // The class and the seat are checked again, as the provider may have taken a while.
        if let id = planned.classId { try db.start(ofClass: id, hostedBy: viewer) }
        try db.run(
          """
          INSERT INTO live_sessions (id, user_id, provider, title, category, audience, starts_at,
            state, changed_at, level, room, seat, link, class_id, is_recorded)
          VALUES (\(planned.id), \(viewer.id), \(planned.provider), \(planned.title),
            \(planned.category), \(planned.audience), \(planned.startsAt), \(planned.state),
            \(clock.now), \(planned.level), \(room.name), \(room.seat), \(room.link),
            \(planned.classId), \(planned.isRecorded))
          """)
        try db.requireFreeSeat(for: planned, at: clock.now)
        if isOnAir {
          try db.move(db.hostedSession(planned.id, by: viewer), to: .live, at: clock.now)
        } else {
          try db.announce(planned, by: viewer)
        }
        return try db.session(planned.id, for: viewer)
      }
    } catch {
      try? await carrier.close(room)
      throw error
    }
  }

  package func change(_ id: LiveSession.ID, _ changes: LiveSession.Changes, as viewer: Viewer)
    async throws -> LiveSession
  {
    try await database.write { db in
      let stored = try db.hostedSession(id, by: viewer).session
      let session = try stored.applying(changes)
      guard session != stored else { return try db.session(id, for: viewer) }
      try validate(session, formerly: stored)
      try db.count(.sessionChanges, by: viewer, under: policy, at: clock.now)
      try db.run(
        """
        UPDATE live_sessions SET title = \(session.title), category = \(session.category),
          level = \(session.level), audience = \(session.audience), link = \(session.link),
          starts_at = \(session.startsAt), is_recorded = \(session.isRecorded)
        WHERE id = \(id)
        """)
      if session.startsAt != stored.startsAt {
        try db.requireFreeSeat(for: session, at: clock.now)
        try db.postponeWishes(for: session)
      }
      try db.enqueueRoomUpdate(for: session, at: clock.now)
      try db.announce(session, by: viewer, formerly: stored.audience)
      return try db.session(id, for: viewer)
    }
  }

  func provider(of session: LiveSession, for host: Viewer) throws(Problem) -> any LiveProvider {
    let allowed = providers(for: host)
    guard let provider = gateways.live[session.provider] else {
      let names = allowed.map(\.rawValue).joined(separator: " or ")
      throw .invalid("provider", "This server is not set up for \(session.provider). Use \(names).")
    }
    guard allowed.contains(session.provider) else {
      throw .forbidden("Only \(policy.zoomAccess.people) can host on this server’s Zoom account.")
    }
    return provider
  }

  private func plan(_ draft: LiveSession.Draft, for viewer: Viewer, in db: any Connection) throws
    -> LiveSession
  {
    let hosted = try db.count(
      "SELECT COUNT(*) FROM live_sessions WHERE user_id = \(viewer.id) AND state <> 'ended'")
    guard hosted < Self.mostOfOneHost else {
      throw Problem.conflict("You can have \(Self.mostOfOneHost) sessions. End one first.")
    }
    let classStart = try draft.classId.map { try db.start(ofClass: $0, hostedBy: viewer) }
    var session = LiveSession(
      id: LiveSession.ID(), by: try db.person(viewer.id),
      through: draft.provider ?? (draft.link == nil ? .builtin : .link), title: draft.title,
      category: draft.category,
      audience: classStart == nil ? draft.audience ?? .followers : .campus,
      startsAt: draft.startsAt ?? max(classStart ?? clock.now, clock.now))
    (session.level, session.classId) = (draft.level, draft.classId)
    session.link = session.provider == .link ? draft.link : nil
    session.isRecorded = draft.isRecorded
    try validate(session, formerly: nil)
    return session
  }

  private func validate(_ session: LiveSession, formerly stored: LiveSession?) throws(Problem) {
    try library.requireCategory(session.category)
    guard !session.isRecorded || session.provider == .builtin else {
      throw .invalid("isRecorded", "Only a session from your camera can be recorded here.")
    }
    if session.isRecorded, let server = gateways.mediaServer, server.recordings == nil {
      throw .invalid("isRecorded", "This server is not set up to record.")
    }
    guard session.startsAt != stored?.startsAt else { return }
    // An hour's grace, for a phone whose clock or time zone is a little out.
    let allowed = clock.now.adding(seconds: -3_600)...clock.now.adding(days: Self.mostDaysAhead)
    guard allowed.contains(session.startsAt) else {
      throw .invalid("startsAt", "Choose a time from now to a year ahead.")
    }
  }
}

extension Services {
  package var liveSessions: LiveSessions {
    LiveSessions(
      database: database, clock: clock, policy: policy, library: library, gateways: gateways)
  }
}
