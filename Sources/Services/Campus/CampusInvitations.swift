import KeepFitCore
import SQL

/// Personal invitations to a campus. They say nothing of who has an account elsewhere on the server.
package struct CampusInvitations: Sendable {
  package static let validDays = 30
  private static let mostOpen = 50_000

  let database: Database
  let clock: WallClock
  let policy: Policy
  let sendsMail: Bool

  package func list(_ campus: Campus.ID, _ query: NameQuery, as viewer: Viewer)
    async throws -> Page<CampusInvitation>
  {
    try viewer.require(.admin, in: campus)
    let later: SQL? = try Cursor(of: query).map { "AND email > \($0.id)" }
    let matching: SQL? = query.q.map { "AND \(.matches($0, in: "sort_name || ' ' || email"))" }
    let rows = try await database.read {
      try open(
        in: $0, "campus_id = \(campus) \(matching) \(later) ORDER BY email \(query.sqlLimit)")
    }
    return query.page(of: rows) { Cursor(0, $0.email) }
  }

  /// Every open link, for a mail merge.
  package func links(of campus: Campus.ID, as viewer: Viewer) async throws -> Exports.File {
    try viewer.require(.admin, in: campus)
    let rows = try await database.read { try open(in: $0, "campus_id = \(campus) ORDER BY email") }
    var table = Spreadsheet(headings: "Email", "Name", "Role", "Last day", "Link")
    for row in rows { table.add(row.email, row.name, row.role.rawValue, row.expiresOn, row.url) }
    return Exports.File(name: "invitations.csv", text: table.text)
  }

  package func invite(_ draft: CampusInvitation.Draft, to id: Campus.ID, as viewer: Viewer)
    async throws -> CampusInvitation
  {
    try viewer.require(.admin, in: id)
    return try await database.write { db in
      let campus = try db.lockedCampus(id)
      guard try members(among: [draft], of: id, in: db).isEmpty else {
        throw Problem.invalid("email", "This person is a member already.", status: 409)
      }
      if let reason = objection(to: draft, in: campus) {
        throw Problem.invalid("expiresOn", reason)
      }
      try requireRoom(for: 1, in: id, db)
      let invitation = try write(draft, to: campus, in: db)
      try db.audit(
        "Invited someone as \(invitation.role.rawValue)", in: id, by: viewer, at: clock.now)
      return invitation
    }
  }

  package func revoke(_ id: CampusInvitation.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let campus = try db.first(
        "SELECT campus_id FROM campus_invitations WHERE id = \(id)", as: Campus.ID.self)
      guard let campus else { throw Problem.notFound("invitation") }
      try viewer.require(.admin, in: campus, for: "invitation")
      try db.run("DELETE FROM campus_invitations WHERE id = \(id)")
      try db.audit("Revoked an invitation", in: campus, by: viewer, at: clock.now)
    }
  }

  func objection(to draft: CampusInvitation.Draft, in campus: Campus) -> String? {
    campus.lapse(after: draft.expiresOn).flatMap { $0 <= clock.now ? "The last day is past" : nil }
  }

  func members(
    among drafts: [CampusInvitation.Draft], of campus: Campus.ID, in db: any Connection
  ) throws -> Set<Email> {
    Set(
      try db.all(
        "SELECT email FROM users WHERE campus_id = \(campus) AND email IN \(list: drafts.map(\.email))",
        as: Email.self))
  }

  func requireRoom(for more: Int, in campus: Campus.ID, _ db: any Connection) throws {
    let open = try db.count("SELECT COUNT(*) FROM campus_invitations WHERE campus_id = \(campus)")
    guard open + more <= Self.mostOpen else {
      throw Problem.conflict("A campus can have \(Self.mostOpen) open invitations.")
    }
  }

  /// An invitation that is there already keeps its link, so that the mail with it stays good.
  @discardableResult
  func write(_ draft: CampusInvitation.Draft, to campus: Campus, in db: any Connection)
    throws -> CampusInvitation
  {
    let id = CampusInvitation.ID()
    try db.run(
      """
      INSERT INTO campus_invitations (id, campus_id, email, name, role, expires_on, join_code,
        expires_at, sort_name)
      VALUES (\(id), \(campus.id), \(draft.email), \(draft.name ?? ""), \(draft.role ?? .member),
        \(draft.expiresOn), \(JoinCode()), \(clock.now.adding(days: Self.validDays)),
        \(draft.name?.rawValue.folded ?? ""))
      ON CONFLICT (campus_id, email) DO UPDATE SET name = excluded.name, role = excluded.role,
        expires_on = excluded.expires_on, expires_at = excluded.expires_at,
        sort_name = excluded.sort_name
      """)
    guard
      let invitation = try open(in: db, "campus_id = \(campus.id) AND email = \(draft.email)").first
    else { throw Problem.notFound("invitation") }
    if sendsMail, invitation.id == id {
      try db.enqueue(Letter(invitation, to: campus), at: clock.now)
    }
    return invitation
  }

  func open(in db: any Connection, _ condition: SQL) throws -> [CampusInvitation] {
    try db.all(
      """
      SELECT id, email, name, role, expires_on, join_code, expires_at FROM campus_invitations
      WHERE expires_at > \(clock.now) AND \(condition)
      """, as: (CampusInvitation.ID, Email, Line, Campus.Role, LocalDate?, JoinCode, Instant).self
    ).map { id, email, name, role, expiresOn, code, validUntil in
      CampusInvitation(
        id: id, terms: .init(email: email, name: name, role: role, expiresOn: expiresOn),
        url: policy.link(toJoinBy: code), validUntil: validUntil)
    }
  }
}

extension Policy {
  package func link(toJoinBy code: JoinCode) -> String { "\(origin)/join/\(code)" }
}

extension Letter {
  fileprivate init(_ invitation: CampusInvitation, to campus: Campus) {
    self.init(
      recipient: invitation.email, subject: "Join \(campus.name) on KeepFit",
      text: """
        You are invited to join \(campus.name) on KeepFit, to see how full the gym is, book \
        classes and log your training:

        \(invitation.url)

        The link works once, within \(CampusInvitations.validDays) days. If you were not expecting it, there \
        is nothing to do.
        """)
  }
}
