import KeepFitCore
import SQL

extension Connection {
  func accounts(where condition: SQL) throws -> [ServerAccount] {
    try all(
      """
      SELECT users.id, username, users.name, email, email_verified_at, is_server_admin,
        users.created_at, suspended_at, campuses.name
      FROM users LEFT JOIN campuses ON campuses.id = campus_id WHERE \(condition)
      """, as: (User.ID, Username, Title, Email, Instant?, Bool, Instant, Instant?, Title?).self
    ).map { id, username, name, email, verifiedAt, isAdmin, createdAt, suspendedAt, campus in
      ServerAccount(
        user: User(id: id, username: username, name: name), email: email,
        isEmailVerified: verifiedAt != nil, isServerAdmin: isAdmin, createdAt: createdAt,
        suspendedAt: suspendedAt, campus: campus)
    }
  }

  func account(_ id: User.ID) throws -> ServerAccount {
    guard let account = try accounts(where: "users.id = \(id)").first else {
      throw Problem.notFound("account")
    }
    return account
  }

  /// Shuts a member out and frees what they were holding. Their data and their devices stay.
  func suspend(_ member: User.ID, by admin: Viewer?, at now: Instant) throws {
    let changed = try keepingAServerAdmin {
      try run(
        "UPDATE users SET suspended_at = \(now) WHERE id = \(member) AND suspended_at IS NULL")
    }
    guard changed == 1 else { return }
    try endLinks(of: member)
    try endMentoring(of: "(\(member))", at: now)
    try releaseBookings(of: [member], at: now)
    try endCheckIns(of: [member])
    try publish(Event(.standing), to: .member(member))
    try audit("Account suspended", about: member, in: nil, by: admin, at: now)
  }

  func restore(_ member: User.ID, by admin: Viewer?, at now: Instant) throws {
    let changed = try run(
      "UPDATE users SET suspended_at = NULL WHERE id = \(member) AND suspended_at IS NOT NULL")
    if changed == 1 { try audit("Account restored", about: member, in: nil, by: admin, at: now) }
  }

  /// Whether a member is in good standing, which then holds until the transaction ends.
  func lockUnlessSuspended(_ member: User.ID) throws -> Bool {
    try count("SELECT 1 FROM users WHERE id = \(member) AND suspended_at IS NULL \(.forUpdate)")
      == 1
  }

  /// Makes other changes to the server as a whole wait for this one.
  func lockServer() throws { try run("SELECT 1 FROM founding \(.forUpdate)") }

  /// Makes a change, unless it leaves the server without an admin who can sign in.
  func keepingAServerAdmin<Value>(_ change: () throws -> Value) throws -> Value {
    // One at a time, so that two admins cannot each remove the other.
    try lockServer()
    let value = try change()
    guard try exists("SELECT 1 FROM users WHERE is_server_admin = 1 AND suspended_at IS NULL")
    else { throw Problem.conflict("This would leave the server without an admin.") }
    return value
  }
}
