import KeepFitCore
import SQL

/// Who is watching a session. An open page says so every 30 seconds.
package struct LiveViewers: Sendable {
  private static let presenceSeconds = 75
  /// In a larger crowd the count moves only with each page's own report, as telling everyone of
  /// each arrival would cost the square of their number.
  private static let largestToldOfArrivals = 30

  let database: Database
  let clock: WallClock

  package func attend(_ id: LiveSession.ID, as viewer: Viewer) async throws -> LiveSession {
    try await database.write { db in
      let before = try db.session(id, for: viewer)
      guard before.state != .ended, before.host.id != viewer.id else { return before }
      try db.run(
        """
        INSERT INTO live_viewers (session_id, user_id, present_until, is_removed)
        VALUES (\(id), \(viewer.id), \(clock.now.adding(seconds: Self.presenceSeconds)), 0)
        ON CONFLICT (session_id, user_id) DO UPDATE SET present_until = excluded.present_until
        WHERE live_viewers.is_removed = 0
        """)
      let after = try db.session(id, for: viewer)
      if after.viewers != before.viewers { try tellOfCount(in: after, in: db) }
      return after
    }
  }

  package func leave(_ id: LiveSession.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let session = try db.session(id, for: viewer)
      let left = try db.run(
        """
        UPDATE live_viewers SET present_until = 0
        WHERE session_id = \(id) AND user_id = \(viewer.id) AND present_until > 0
        """)
      if left > 0 { try tellOfCount(in: session, in: db) }
    }
  }

  /// For the host: those who are watching or, instead, those whom they have removed. Where the
  /// picture is elsewhere, anyone who has opened the page may be watching without it.
  package func list(
    _ id: LiveSession.ID, removed: Bool = false, _ query: PageQuery, as viewer: Viewer
  ) async throws -> Page<User> {
    try await database.read { db in
      let session = try db.session(id, for: viewer)
      guard session.host.id == viewer.id else { throw try db.refusal(toHost: id, by: viewer) }
      let watching: SQL =
        session.provider == .builtin ? "present_until > \(clock.now)" : "is_removed = 0"
      let which: SQL = removed ? "is_removed = 1" : watching
      return try db.people(
        where: """
          id IN (SELECT user_id FROM live_viewers WHERE session_id = \(id) AND \(which))
            AND \(viewer.mayKnow("users"))
          """, query)
    }
  }

  /// Cuts a viewer off, takes their messages out of the chat, and keeps them out.
  package func remove(_ member: User.ID, from id: LiveSession.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let row = try db.hostedSession(id, by: viewer)
      try row.session.requireUnended()
      guard member != viewer.id else { throw Problem.invalid("userId", "You are the host.") }
      _ = try db.person(member, where: viewer.mayKnow("users"))
      try db.publish(Event(.liveChat, id: id), toThoseAt: row.session, at: clock.now)
      try db.run(
        """
        INSERT INTO live_viewers (session_id, user_id, present_until, is_removed)
        VALUES (\(id), \(member), 0, 1)
        ON CONFLICT (session_id, user_id) DO UPDATE SET present_until = 0, is_removed = 1
        """)
      try db.run("DELETE FROM live_messages WHERE session_id = \(id) AND user_id = \(member)")
      try db.enqueue(Dismissal(session: id, viewer: member), at: clock.now, for: viewer.id)
      try db.publish(Event(.live, id: id), to: [.member(member), .member(viewer.id)])
    }
  }

  package func readmit(_ member: User.ID, to id: LiveSession.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      _ = try db.hostedSession(id, by: viewer)
      let readmitted = try db.run(
        """
        UPDATE live_viewers SET is_removed = 0
        WHERE session_id = \(id) AND user_id = \(member) AND is_removed = 1
        """)
      if readmitted > 0 {
        try db.publish(Event(.live, id: id), to: [.member(member)], from: viewer.id)
      }
    }
  }

  private func tellOfCount(in session: LiveSession, in db: any Connection) throws {
    guard session.viewers <= Self.largestToldOfArrivals else { return }
    try db.publish(Event(.liveViewers, id: session.id), toThoseAt: session, at: clock.now)
  }
}

extension Connection {
  /// Sends an event to the host of a session, and to those who have its page open.
  func publish(
    _ event: Event, toThoseAt session: LiveSession, from sender: User.ID? = nil, at now: Instant
  ) throws {
    let present = try all(
      """
      SELECT user_id FROM live_viewers WHERE session_id = \(session.id) AND present_until > \(now)
      """, as: User.ID.self)
    try publish(
      event, to: (present + [session.host.id]).map(Channel.member),
      senders: [session.host.id, sender].compactMap(\.self))
  }
}

extension Services {
  package var liveViewers: LiveViewers { LiveViewers(database: database, clock: clock) }
}
