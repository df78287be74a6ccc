import KeepFitCore
import SQL

/// A campus's members, as its admins look after them. They can change nothing else about a person.
package struct CampusMembers: Sendable {
  private static let mostAtOnce = 1_000

  let database: Database
  let clock: WallClock

  package func list(_ campus: Campus.ID, _ query: NameQuery, as viewer: Viewer)
    async throws -> Page<CampusMember>
  {
    try viewer.require(.admin, in: campus)
    let later: SQL? = try Cursor(of: query).map(SQL.afterByName)
    let matching: SQL? = query.q.map {
      "AND \(.matches($0, in: "sort_name || ' ' || username || ' ' || email"))"
    }
    let members = try await database.read { db in
      try db.all(
        """
        SELECT id, username, name, email, role, expires_on, lapses_at
        FROM users JOIN memberships ON user_id = id AND memberships.campus_id = users.campus_id
        WHERE users.campus_id = \(campus) \(matching) \(later)
        ORDER BY sort_name, id \(query.sqlLimit)
        """, as: (User.ID, Username, Title, Email, Campus.Role, LocalDate?, Instant?).self
      ).map { id, username, name, email, role, expiresOn, lapsesAt in
        CampusMember(
          user: User(id: id, username: username, name: name), email: email, role: role,
          expiresOn: expiresOn, isLapsed: lapsesAt.map { $0 <= clock.now } ?? false)
      }
    }
    return query.page(of: members) { Cursor(0, $0.id) }
  }

  package func change(in id: Campus.ID, _ changes: CampusMember.Changes, as viewer: Viewer)
    async throws
  {
    try await administer(changes.userIds, in: id, as: viewer) { db, campus, members in
      let chosen: SQL = "campus_id = \(id) AND user_id IN \(list: members)"
      var news: [String] = []
      if let role = changes.role {
        try db.run("UPDATE memberships SET role = \(role) WHERE \(chosen)")
        news.append("Role set to \(role.rawValue)")
      }
      if let expiry = changes.expiresOn {
        let lastDay = expiry.wrappedValue
        // Before, so that a renewal revives no mentoring; and after, as the new day may be past.
        try db.endLapsedMentoring(of: "\(list: members)", at: clock.now)
        try db.run(
          """
          UPDATE memberships SET expires_on = \(lastDay), lapses_at = \(campus.lapse(after: lastDay))
          WHERE \(chosen)
          """)
        try db.endLapsedMentoring(of: "\(list: members)", at: clock.now)
        try db.fillPlaces(awaitedBy: members, in: campus, at: clock.now)
        news.append(lastDay.map { "Last day set to \($0)" } ?? "Membership has no end")
      }
      guard !news.isEmpty else { throw Problem.invalid("role", "Choose a role or an expiry.") }
      try db.publish(Event(.standing), to: members.map(Channel.member))
      return news.joined(separator: ". ")
    }
  }

  /// Removes members. They keep their accounts, and can come back only by a personal invitation.
  package func remove(_ selection: CampusMember.Selection, from id: Campus.ID, as viewer: Viewer)
    async throws
  {
    try await administer(selection.userIds, in: id, as: viewer) { db, _, members in
      try db.withdraw(members, from: id, removing: true, at: clock.now)
      return "Removed from the campus"
    }
  }

  /// Makes a change to all the members or none, and logs and tells them what it says it did.
  private func administer(
    _ ids: [User.ID], in id: Campus.ID, as viewer: Viewer,
    _ change: @escaping @Sendable (any Connection, Campus, [User.ID]) throws -> String
  ) async throws {
    try viewer.require(.admin, in: id)
    try ids.require(atMost: Self.mostAtOnce, in: "userIds")
    guard !ids.isEmpty else { throw Problem.invalid("userIds", "Choose at least one member.") }
    try await database.write { db in
      try db.keepingAnAdmin(of: id) { campus in
        let members = try db.all(
          "SELECT id FROM users WHERE campus_id = \(id) AND id IN \(list: ids)", as: User.ID.self)
        guard members.count == Set(ids).count else {
          throw Problem.notFound("member of this campus")
        }
        let action = try change(db, campus, members)
        try db.revokeInvitations(of: members, to: id)
        for member in members {
          try db.audit(action, about: member, in: id, by: viewer, at: clock.now)
        }
        try db.notify(
          members.filter { $0 != viewer.id },
          of: Notice(
            .membership, "Your membership of \(campus.name)", "\(action).", link: "/campus",
            at: clock.now))
      }
    }
  }
}
