import KeepFitCore
import SQL

/// Every change of a session's state comes through here, whoever or whatever reports it.
extension Connection {
  /// Moves a locked session on, and tells everyone who should know. What cannot follow its present
  /// state is passed over, as providers repeat themselves and report out of order.
  func move(_ row: SessionRow, to state: LiveSession.State, at now: Instant) throws {
    var session = row.session
    let earlier = session.state
    guard state.canFollow(earlier) else { return }
    session.state = state
    if earlier == .scheduled, state == .live { session.startsAt = now }
    try run(
      """
      UPDATE live_sessions SET state = \(state), starts_at = \(session.startsAt), changed_at = \(now)
      WHERE id = \(session.id)
      """)
    if state == .ended { try clearAway(row, at: now) }
    // Nobody can see the session of a host who is suspended.
    guard let host = try viewer(session.host.id, at: now) else { return }
    if state == .live { try tellOfStart(session, by: host, isFirst: earlier == .scheduled) }
    if earlier == .scheduled, state == .ended { try tellOfCancellation(session, by: host) }
    try announce(session, by: host)
  }

  /// Brings lists and open pages up to date with a session that was made or changed.
  func announce(_ session: LiveSession, by host: Viewer, formerly audience: Audience? = nil) throws
  {
    if session.state != .ended { try list(session.listing(at: host.asOf), of: host) }
    for audience in Set([session.audience, audience ?? session.audience]) {
      try publish(Event(.live, id: session.id), toAllOf: audience, of: host)
    }
  }

  /// The same for the session that a condition picks, if there is one.
  func announceSession(where condition: SQL, at now: Instant) throws {
    guard let session = try sessionRows(condition).first?.session,
      let host = try viewer(session.host.id, at: now)
    else { return }
    try announce(session, by: host)
  }

  /// Ends the sessions that a condition picks.
  func endSessions(where condition: SQL, at now: Instant) throws {
    for row in try sessionRows("state <> 'ended' AND \(condition) ORDER BY id \(.forUpdate)") {
      try move(row, to: .ended, at: now)
    }
  }

  private func clearAway(_ row: SessionRow, at now: Instant) throws {
    let (id, hasAired) = (row.session.id, row.session.state != .scheduled)
    try run(
      """
      UPDATE live_sessions SET room = NULL, link = NULL, is_cancelled = \(!hasAired),
        awaits_replay = \(hasAired && row.session.isRecorded)
      WHERE id = \(id)
      """)
    try run("DELETE FROM live_viewers WHERE session_id = \(id) AND is_removed = 0")
    try run(
      """
      UPDATE live_wishes SET expires_at = \(now.adding(seconds: LiveWishes.seconds))
      WHERE host_id = \(row.session.host.id) AND session_id = \(id)
      """)
    try unlist(Listing.Key(.live, id))
    if let name = row.roomName {
      try enqueue(RoomClosing(provider: row.session.provider, room: name), at: now)
    }
    if row.session.provider == .builtin {
      try enqueue(Replay(of: id, endingAt: now), at: now)
    }
  }

  /// Grants the wishes of those who may watch. The first time, followers and its class hear too.
  private func tellOfStart(_ session: LiveSession, by host: Viewer, isFirst: Bool) throws {
    let (name, now) = (session.host.name, host.asOf)
    func tell(_ members: [User.ID], _ title: String, as topic: Notice.Topic) throws {
      let notice = Notice(topic, title, session.title.rawValue, link: session.id.page, at: now)
      try notify(members, of: notice, from: host)
    }
    let waiting = try members(
      of: session.audience, around: host,
      among: """
        SELECT user_id FROM live_wishes WHERE host_id = \(host.id) AND expires_at > \(now)
        EXCEPT SELECT user_id FROM live_viewers WHERE session_id = \(session.id) AND is_removed = 1
        """)
    for some in waiting.batches(of: 500) {
      try run("DELETE FROM live_wishes WHERE host_id = \(host.id) AND user_id IN \(list: some)")
    }
    try tell(waiting, "\(name) is \(isFirst ? "live" : "back")", as: .liveReturns)
    guard isFirst else { return }
    let booked = try members(
      of: session.audience, around: host,
      among: "SELECT user_id FROM bookings WHERE class_id = \(session.classId)")
    let others = Set(try followers(of: host, in: session.audience) + booked).subtracting(waiting)
    try tell(Array(others), "\(name) is live", as: .liveStarts)
  }

  /// Tells those who asked to hear of its start. Their wish stands, as the host may make another.
  /// The notice does not lead to the session, which may be about to be deleted.
  private func tellOfCancellation(_ session: LiveSession, by host: Viewer) throws {
    let waiting = try members(
      of: session.audience, around: host,
      among: """
        SELECT user_id FROM live_wishes WHERE host_id = \(host.id) AND session_id = \(session.id)
        EXCEPT SELECT user_id FROM live_viewers WHERE session_id = \(session.id) AND is_removed = 1
        """)
    let notice = Notice(
      .liveCancellations, "\(session.host.name)’s live workout is cancelled",
      session.title.rawValue,
      link: "/discover/live", at: host.asOf)
    try notify(waiting, of: notice, from: host)
  }
}

extension LiveSession.State {
  fileprivate func canFollow(_ earlier: Self) -> Bool {
    switch (earlier, self) {
    case (.ended, _): false
    case (_, .ended), (.scheduled, .live), (.interrupted, .live), (.live, .interrupted): true
    default: false
    }
  }
}

extension LiveSession {
  fileprivate func listing(at now: Instant) -> Listing {
    var listing = Listing(Listing.Key(.live, id), title: title, audience: audience, at: now)
    (listing.level, listing.category) = (level, category)
    return listing
  }
}
