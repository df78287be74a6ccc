import KeepFitCore
import SQL

/// Signed-in devices and API tokens.
package struct Tokens: Sendable {
  /// A device stays signed in until it has gone unused for this long. API tokens do not expire.
  package static let idleDays = 365
  fileprivate static let mostOfAKind = 100

  let database: Database
  let clock: WallClock

  /// Whose token this is, if it is valid.
  package func viewer(for text: String) async throws -> Viewer? {
    let (digest, now) = (Secret(trusted: text).digest, clock.now)
    let found: Viewer? = try await database.read { db in
      let row = try db.first(
        """
        SELECT id, kind, last_used_at, user_id FROM tokens
        WHERE digest = \(digest) AND (expires_at IS NULL OR expires_at > \(now))
        """, as: (Token.ID, Token.Kind, Instant, User.ID).self)
      guard let (id, kind, lastUsed, member) = row, var viewer = try db.viewer(member, at: now)
      else { return nil }
      (viewer.tokenId, viewer.tokenKind) = (id, kind)
      viewer.isRenewed = now.seconds(since: lastUsed) >= 3_600
      return viewer
    }
    guard let viewer = found else { return nil }
    if viewer.isRenewed {
      // Reading must go on when the disk is full, so a failure here is not the request's.
      _ = try? await database.write { db in
        try db.run(
          """
          UPDATE tokens SET last_used_at = \(now), expires_at = \(viewer.tokenKind.expiry(after: now))
          WHERE id = \(viewer.tokenId)
          """)
      }
    }
    return viewer
  }

  package func list(_ query: PageQuery, as viewer: Viewer) async throws -> Page<Token> {
    let older: SQL? = try Cursor(of: query).map { "AND (created_at, id) < \($0.row)" }
    let tokens = try await database.read { db in
      try db.all(
        """
        SELECT id, kind, name, created_at, last_used_at FROM tokens
        WHERE user_id = \(viewer.id) AND (expires_at IS NULL OR expires_at > \(clock.now)) \(older)
        ORDER BY created_at DESC, id DESC \(query.sqlLimit)
        """, as: (Token.ID, Token.Kind, Title, Instant, Instant).self
      ).map {
        Token(
          id: $0, kind: $1, name: $2, createdAt: $3, lastUsedAt: $4, isCurrent: $0 == viewer.tokenId
        )
      }
    }
    return query.page(of: tokens) { Cursor($0.createdAt.milliseconds, $0.id) }
  }

  package func create(_ draft: Token.Draft, as viewer: Viewer) async throws -> Token.Issued {
    guard viewer.tokenKind == .device else {
      // Otherwise revoking a leaked token would not be the end of it.
      throw Problem.forbidden("An API token cannot make another. Sign in, and make it there.")
    }
    return try await database.write { db in
      try db.lock(viewer)
      let count = try db.count(
        "SELECT COUNT(*) FROM tokens WHERE user_id = \(viewer.id) AND kind = \(Token.Kind.api)")
      guard count < Self.mostOfAKind else {
        throw Problem.conflict("You can have \(Self.mostOfAKind) API tokens. Revoke one first.")
      }
      return try db.issue(.api, named: draft.name, to: viewer.id, at: clock.now)
    }
  }

  package func rename(_ id: Token.ID, to draft: Token.Draft, as viewer: Viewer) async throws {
    let changed = try await database.write {
      try $0.run(
        "UPDATE tokens SET name = \(draft.name) WHERE id = \(id) AND user_id = \(viewer.id)")
    }
    guard changed == 1 else { throw Problem.notFound("device or token") }
  }

  package func revoke(_ id: Token.ID, as viewer: Viewer) async throws {
    let removed = try await database.write { db in
      try db.publish(Event(.standing), to: .member(viewer.id))
      return try db.run("DELETE FROM tokens WHERE id = \(id) AND user_id = \(viewer.id)")
    }
    guard removed == 1 else { throw Problem.notFound("device or token") }
  }

  package func signOut(_ viewer: Viewer) async throws {
    try await revoke(viewer.tokenId, as: viewer)
  }
}

extension Connection {
  /// Signs a device in. Past the limit, the ones unused for longest are signed out.
  func startSession(of user: User, on client: Client, at now: Instant) throws -> Session {
    let devices: SQL = "user_id = \(user.id) AND kind = \(Token.Kind.device)"
    // A device that signs in again stays the same one, with its name and its pushes.
    let token = Secret.random()
    let renewed = try run(
      """
      UPDATE tokens SET digest = \(token.digest), signed_in_at = \(now), last_used_at = \(now),
        expires_at = \(Token.Kind.device.expiry(after: now))
      WHERE \(devices) AND digest = \(client.heldToken)
      """)
    guard renewed == 0 else { return Session(token: token, user: user) }
    try run(
      """
      DELETE FROM tokens WHERE \(devices) AND id NOT IN (
        SELECT id FROM tokens WHERE \(devices)
        ORDER BY last_used_at DESC LIMIT \(Tokens.mostOfAKind - 1))
      """)
    let issued = try issue(.device, named: client.deviceName, to: user.id, at: now)
    return Session(token: issued.token, user: user)
  }

  fileprivate func issue(_ kind: Token.Kind, named name: Title, to member: User.ID, at now: Instant)
    throws -> Token.Issued
  {
    let issued = Token.Issued(id: Token.ID(), token: .random())
    try run(
      """
      INSERT INTO tokens (id, user_id, digest, kind, name, created_at, last_used_at, expires_at,
        signed_in_at)
      VALUES (\(issued.id), \(member), \(issued.token.digest), \(kind), \(name), \(now), \(now),
        \(kind.expiry(after: now)), \(kind == .device ? now : nil))
      """)
    return issued
  }
}

extension Token.Kind {
  fileprivate func expiry(after use: Instant) -> Instant? {
    self == .device ? use.adding(days: Tokens.idleDays) : nil
  }
}
