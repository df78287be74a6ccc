import KeepFitCore
import SQL

extension Accounts {
  /// Deletes an account. Every table's rows go with it, by their foreign keys.
  package func delete(_ deletion: AccountDeletion, as viewer: Viewer, from client: Client)
    async throws
  {
    let account = try await confirm(deletion.password, of: viewer, from: client)
    try await database.write { db in
      // One at a time, so that two admins cannot each leave the server to the other.
      try db.lockServer()
      guard try isUnchanged(account, in: db) else { throw Problem.wrongPassword }
      if try db.needsSuccessor(to: viewer) {
        let successor = try db.first(
          """
          UPDATE users SET is_server_admin = 1
          WHERE username = \(deletion.successor) AND id <> \(viewer.id) AND suspended_at IS NULL
          RETURNING id
          """, as: User.ID.self)
        guard let successor else {
          throw Problem.invalid(
            "successor", "Give the username of the member who becomes the admin.")
        }
        try db.audit("Made a server admin", about: successor, in: nil, by: viewer, at: clock.now)
      }
      try db.discountResponses(of: viewer)
      try db.endSessions(where: "user_id = \(viewer.id)", at: clock.now)
      try db.leaveChats(viewer)
      try db.leaveCampus(viewer.id, at: clock.now)
      try db.endMentoring(of: "(\(viewer.id))", at: clock.now)
      try db.publish(Event(.standing), to: .member(viewer.id))
      try db.run("DELETE FROM users WHERE id = \(viewer.id)")
      // A server that nobody is left on can be set up again.
      for table: SQL in ["founding", "campuses", "audit_log"] {
        try db.run("DELETE FROM \(table) WHERE NOT EXISTS (SELECT 1 FROM users)")
      }
    }
  }

  /// Whether the viewer is the only admin of a server that has other members.
  package func needsSuccessor(to viewer: Viewer) async throws -> Bool {
    try await database.read { try $0.needsSuccessor(to: viewer) }
  }
}

extension Connection {
  fileprivate func needsSuccessor(to viewer: Viewer) throws -> Bool {
    let others: SQL = "SELECT 1 FROM users WHERE id <> \(viewer.id)"
    return try exists(others)
      && !exists("\(others) AND is_server_admin = 1 AND suspended_at IS NULL")
  }
}
