import KeepFitCore
import SQL

/// The role and expiry that an admin has given someone.
struct Grant {
  let role: Campus.Role
  var expiresOn: LocalDate?
}

extension Campus {
  /// When a membership with this last day ends.
  func lapse(after lastDay: LocalDate?) -> Instant? {
    lastDay.map { timeZone.instant(on: $0.adding(days: 1), secondOfDay: 0) }
  }
}

extension SQL {
  /// A query for the ids of a campus's present members who have at least a role.
  static func members(of campus: Campus.ID, atLeast role: Campus.Role = .member, at now: Instant)
    -> SQL
  {
    """
    SELECT users.id FROM memberships
    JOIN users ON users.id = memberships.user_id AND users.campus_id = memberships.campus_id
    WHERE memberships.campus_id = \(campus) AND suspended_at IS NULL
      AND role IN \(list: Campus.Role.allCases.filter { $0 >= role })
      AND (lapses_at IS NULL OR lapses_at > \(now))
    """
  }
}

extension Connection {
  func membership(of member: User.ID, at now: Instant) throws -> Membership? {
    let row = try first(
      """
      SELECT users.campus_id, role, expires_on, lapses_at
      FROM users JOIN memberships ON user_id = id AND memberships.campus_id = users.campus_id
      WHERE id = \(member)
      """, as: (Campus.ID, Campus.Role, LocalDate?, Instant?).self)
    guard let (id, role, expiresOn, lapsesAt) = row else { return nil }
    let isLapsed = lapsesAt.map { $0 <= now } ?? false
    return Membership(
      campus: try campus(id).seen(as: isLapsed ? nil : role), role: role, expiresOn: expiresOn,
      isLapsed: isLapsed)
  }

  /// Puts someone in a campus. Without a grant, the terms of any earlier membership still hold.
  func enrol(_ member: User.ID, in campus: Campus, granting grant: Grant?, at now: Instant) throws {
    try endLapsedMentoring(of: "(\(member))", at: now)
    let onConflict: SQL =
      grant == nil
      ? "NOTHING"
      : """
      UPDATE SET role = excluded.role, expires_on = excluded.expires_on,
        lapses_at = excluded.lapses_at, is_removed = 0
      """
    try run(
      """
      INSERT INTO memberships (user_id, campus_id, role, expires_on, lapses_at, is_removed)
      VALUES (\(member), \(campus.id), \(grant?.role ?? .member), \(grant?.expiresOn),
        \(campus.lapse(after: grant?.expiresOn)), 0)
      ON CONFLICT (user_id, campus_id) DO \(onConflict)
      """)
    let own: SQL = "user_id = \(member) AND campus_id = \(campus.id)"
    guard try !exists("SELECT 1 FROM memberships WHERE \(own) AND is_removed = 1") else {
      throw Problem.forbidden("An admin removed you from \(campus.name). Ask them to invite you.")
    }
    let isMoving = try !exists(
      "SELECT 1 FROM users WHERE id = \(member) AND campus_id = \(campus.id)")
    try run("UPDATE users SET campus_id = \(campus.id) WHERE id = \(member)")
    if isMoving { try endMentoring(of: "(\(member))", at: now) }
    try publish(Event(.standing), to: .member(member))
  }

  /// Takes members out of a campus, and frees the places that they held there.
  func withdraw(_ members: [User.ID], from campus: Campus.ID, removing: Bool, at now: Instant)
    throws
  {
    try run(
      """
      UPDATE memberships SET role = \(Campus.Role.member), is_removed = \(removing)
      WHERE campus_id = \(campus) AND user_id IN \(list: members)
      """)
    // These are for the campus, and would follow their host out of it.
    let ofClasses: SQL = "class_id IS NOT NULL AND user_id IN \(list: members)"
    try endSessions(where: ofClasses, at: now)
    try run("DELETE FROM live_sessions WHERE \(ofClasses)")
    try run("UPDATE users SET campus_id = NULL WHERE id IN \(list: members)")
    try endMentoring(of: "\(list: members)", at: now)
    try releaseBookings(of: members, at: now)
    try endCheckIns(of: members)
    try publish(Event(.standing), to: members.map(Channel.member))
  }

  /// Makes a change to a campus's memberships, unless it takes away the last admin who cannot lapse.
  func keepingAnAdmin(of campus: Campus.ID, _ change: (Campus) throws -> Void) throws {
    let locked = try lockedCampus(campus)
    let admins = SQL.members(of: campus, atLeast: .admin, at: Instant(milliseconds: .max))
    let hadOne = try exists(admins)
    try change(locked)
    guard try !hadOne || exists(admins) else {
      throw Problem.conflict(
        "\(locked.name) needs an admin whose membership has no end. Make someone else one first.")
    }
  }

  /// A link that a member never used must not undo what an admin has since decided about them.
  func revokeInvitations(of members: [User.ID], to campus: Campus.ID) throws {
    try run(
      """
      DELETE FROM campus_invitations WHERE campus_id = \(campus)
        AND email IN (SELECT email \(.bytewise) FROM users WHERE id IN \(list: members))
      """)
  }

  func retimeMemberships(of campus: Campus) throws {
    let scope: SQL = "campus_id = \(campus.id) AND expires_on IS NOT NULL"
    for day in try all(
      "SELECT DISTINCT expires_on FROM memberships WHERE \(scope)", as: LocalDate.self)
    {
      try run(
        "UPDATE memberships SET lapses_at = \(campus.lapse(after: day)) WHERE \(scope) AND expires_on = \(day)"
      )
    }
  }
}
