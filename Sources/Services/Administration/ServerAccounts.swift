import KeepFitCore
import SQL

/// Every account, as the server's admin looks after them.
package struct ServerAccounts: Sendable {
  let database: Database
  let clock: WallClock
  let accounts: Accounts

  package func list(_ query: NameQuery, as viewer: Viewer) async throws
    -> Page<ServerAccount>
  {
    try viewer.requireServerAdmin()
    let later: SQL? = try Cursor(of: query).map(SQL.afterByName)
    let matching = SQL.matches(query.q ?? "", in: "sort_name || ' ' || username || ' ' || email")
    let found = try await database.read {
      try $0.accounts(where: "\(matching) \(later) ORDER BY sort_name, users.id \(query.sqlLimit)")
    }
    return query.page(of: found) { Cursor(0, $0.id) }
  }

  package func account(_ id: User.ID, as viewer: Viewer) async throws -> ServerAccount {
    try viewer.requireServerAdmin()
    return try await database.read { try $0.account(id) }
  }

  package func changeEmail(of id: User.ID, to email: Email, as viewer: Viewer) async throws {
    try await administer(id, as: viewer) { db in
      guard try accounts.replaceEmail(of: id, with: email, in: db) else { return }
      try db.audit("Email address changed", about: id, in: nil, by: viewer, at: clock.now)
    }
  }

  package func suspend(_ id: User.ID, as viewer: Viewer) async throws {
    try await administer(id, as: viewer) { try $0.suspend(id, by: viewer, at: clock.now) }
  }

  package func restore(_ id: User.ID, as viewer: Viewer) async throws {
    try await administer(id, as: viewer) { try $0.restore(id, by: viewer, at: clock.now) }
  }

  package func setAdmin(_ id: User.ID, to isAdmin: Bool, as viewer: Viewer) async throws {
    try await administer(id, as: viewer) { db in
      let changed = try db.keepingAServerAdmin {
        try db.run(
          "UPDATE users SET is_server_admin = \(isAdmin) WHERE id = \(id) AND is_server_admin <> \(isAdmin)"
        )
      }
      guard changed == 1 else { return }
      let action = isAdmin ? "Made a server admin" : "No longer a server admin"
      try db.audit(action, about: id, in: nil, by: viewer, at: clock.now)
    }
  }

  package func issueReset(for id: User.ID, to origin: String, as viewer: Viewer) async throws
    -> PasswordReset.Issued
  {
    try await administer(id, as: viewer) { try issueReset(for: id, to: origin, by: viewer, in: $0) }
  }

  /// For whoever runs the server, who may be the admin who is locked out.
  package func issueReset(onBehalfOf login: String) async throws -> PasswordReset.Issued {
    let id = try await accounts.viewer(onBehalfOf: login).id
    return try await database.write {
      try issueReset(for: id, to: accounts.policy.origin, by: nil, in: $0)
    }
  }

  private func issueReset(
    for id: User.ID, to origin: String, by admin: Viewer?, in db: any Connection
  ) throws -> PasswordReset.Issued {
    guard try db.lockUnlessSuspended(id) else {
      throw Problem.conflict("This account is suspended. Restore it first.")
    }
    try db.endLinks(of: id, for: .reset)
    let link = try db.issueLink(for: .reset, to: id, isMailed: false, origin: origin, at: clock.now)
    let action = admin == nil ? "Reset link issued from the command line" : "Reset link issued"
    try db.audit(action, about: id, in: nil, by: admin, at: clock.now)
    return PasswordReset.Issued(url: link.url, expiresAt: link.expiresAt)
  }

  /// An admin's own account is out of bounds: they could lock themselves out, and an unattended
  /// browser could change their password without knowing it.
  private func administer<Value: Sendable>(
    _ id: User.ID, as viewer: Viewer,
    _ change: @escaping @Sendable (any Connection) throws -> Value
  ) async throws -> Value {
    try viewer.requireServerAdmin()
    guard id != viewer.id else {
      throw Problem.conflict("Only another admin can do this to your account.")
    }
    return try await database.write { db in
      _ = try db.account(id)
      return try change(db)
    }
  }
}
