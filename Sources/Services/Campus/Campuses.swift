import KeepFitCore
import SQL

/// Making and changing campuses.
package struct Campuses: Sendable {
  let database: Database
  let clock: WallClock
  let providers: [SignInProvider]

  package func list(_ query: PageQuery, as viewer: Viewer) async throws -> Page<Campus> {
    try viewer.requireServerAdmin()
    let later: SQL? = try Cursor(of: query).map { "AND (created_at, id) > \($0.row)" }
    let rows = try await database.read {
      try $0.campuses(where: "1 = 1 \(later) ORDER BY created_at, id \(query.sqlLimit)")
    }
    let (page, next) = query.cut(rows) { Cursor($0.createdAt, $0.campus.id) }
    return Page(items: page.map(\.campus), next: next)
  }

  package func create(_ draft: Campus.Draft, as viewer: Viewer) async throws -> Campus {
    try viewer.requireServerAdmin()
    return try await database.write { db in
      let (id, now) = (Campus.ID(), clock.now)
      try db.run(
        """
        INSERT INTO campuses (id, name, time_zone, join_code, is_open, created_at)
        VALUES (\(id), \(draft.name), \(draft.timeZone), \(JoinCode()), 0, \(now))
        """)
      let campus = try db.campus(id)
      try db.lock(viewer)
      if try db.membership(of: viewer.id, at: now) == nil {
        try db.enrol(viewer.id, in: campus, granting: Grant(role: .admin), at: now)
      }
      try db.audit("Made the campus", in: id, by: viewer, at: now)
      return campus
    }
  }

  package func campus(_ id: Campus.ID, as viewer: Viewer) async throws -> Campus {
    try viewer.require(.member, in: id)
    return try await database.read { try $0.campus(id) }.seen(as: viewer.role(in: id))
  }

  /// The campus that the viewer is a present member of.
  package func own(as viewer: Viewer) async throws -> Campus? {
    guard let id = viewer.campus else { return nil }
    return try await campus(id, as: viewer)
  }

  package func change(_ id: Campus.ID, _ changes: Campus.Changes, as viewer: Viewer) async throws
    -> Campus
  {
    try viewer.require(.admin, in: id)
    return try await database.write { db in
      let old = try db.lockedCampus(id)
      var campus = old
      campus.name = changes.name ?? old.name
      campus.timeZone = changes.timeZone ?? old.timeZone
      campus.isOpen = changes.isOpen ?? old.isOpen
      if let domain = changes.emailDomain { campus.emailDomain = domain.wrappedValue }
      try db.run(
        """
        UPDATE campuses SET name = \(campus.name), time_zone = \(campus.timeZone),
          email_domain = \(campus.emailDomain), is_open = \(campus.isOpen)
        WHERE id = \(id)
        """,
        ifTaken: Problem.invalid("emailDomain", "Another campus has this domain.", status: 409))
      if let provider = changes.providerId, provider.wrappedValue != old.providerId {
        campus.providerId = provider.wrappedValue
        try storeProvider(of: campus, as: viewer, in: db)
      }
      if campus.timeZone != old.timeZone {
        try db.retimeMemberships(of: campus)
        try db.retimeClasses(of: campus, from: old.timeZone, at: clock.now)
      }
      for action in campus.differences(from: old) {
        try db.audit(action, in: id, by: viewer, at: clock.now)
      }
      return campus
    }
  }

  package func replaceCode(of id: Campus.ID, as viewer: Viewer) async throws -> Campus {
    try viewer.require(.admin, in: id)
    return try await database.write { db in
      try db.run("UPDATE campuses SET join_code = \(JoinCode()) WHERE id = \(id)")
      let campus = try db.campus(id)
      try db.audit("Replaced the join code", in: id, by: viewer, at: clock.now)
      return campus
    }
  }

  /// Deletes all that is the campus's. Its members keep what is theirs, and join the community.
  package func delete(_ id: Campus.ID, as viewer: Viewer) async throws {
    try viewer.requireServerAdmin()
    try await database.write { db in
      let campus = try db.lockedCampus(id)
      try db.endMentoring(of: "(SELECT id FROM users WHERE campus_id = \(id))", at: clock.now)
      try db.endSessions(ofClassesWhere: "campus_id = \(id)", at: clock.now)
      // Workouts leave its Builder feed, and stay in Following.
      try db.run(
        """
        UPDATE feed_entries SET circle_feed = NULL, campus_id = NULL
        WHERE campus_id = \(id) AND is_followed = 1
        """)
      try db.run("DELETE FROM campuses WHERE id = \(id)")
      try db.audit("Deleted the campus \(campus.name)", in: nil, by: viewer, at: clock.now)
      try db.publish(Event(.standing), to: .campus(id))
    }
  }

  /// A campus's own admin could otherwise claim the people of another.
  private func storeProvider(of campus: Campus, as viewer: Viewer, in db: any Connection) throws {
    try viewer.requireServerAdmin()
    if let id = campus.providerId, !providers.contains(where: { $0.id == id && $0.isOrganisation })
    {
      throw Problem.invalid("providerId", "Use one organisation’s own issuer, from KEEPFIT_OIDC.")
    }
    try db.run(
      "UPDATE campuses SET provider_id = \(campus.providerId) WHERE id = \(campus.id)",
      ifTaken: Problem.invalid("providerId", "Another campus admits these people.", status: 409))
  }
}

extension Campus {
  func seen(as role: Role?) -> Campus {
    var campus = self
    if role ?? .member < .staff { campus.joinCode = nil }
    return campus
  }

  fileprivate func differences(from old: Campus) -> [String] {
    [
      (name != old.name, "Renamed the campus to \(name)"),
      (timeZone != old.timeZone, "Set the time zone to \(timeZone)"),
      (
        emailDomain != old.emailDomain, "Set the email domain to \(emailDomain?.rawValue ?? "none")"
      ),
      (
        providerId != old.providerId, "Set the single sign-on to \(providerId?.rawValue ?? "none")"
      ),
      (
        isOpen != old.isOpen,
        isOpen ? "Opened the campus to outsiders" : "Closed the campus to outsiders"
      ),
    ].filter(\.0).map(\.1)
  }
}
