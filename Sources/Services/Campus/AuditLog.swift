import KeepFitCore
import SQL

/// What admins and staff have done.
package struct AuditLog: Sendable {
  static let keptDays = 730

  let database: Database

  /// A campus's entries, or those about the whole server, newest first.
  package func entries(of campus: Campus.ID?, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<AuditEntry>
  {
    if let campus {
      try viewer.require(.admin, in: campus)
    } else {
      try viewer.requireServerAdmin()
    }
    let scope: SQL = campus.map { "campus_id = \($0)" } ?? "campus_id IS NULL"
    let older: SQL? = try Cursor(of: query).map { "AND (created_at, id) < \($0.row)" }
    let entries = try await database.read { db in
      let rows = try db.all(
        """
        SELECT id, created_at, actor_id, subject_id, action FROM audit_log WHERE \(scope) \(older)
        ORDER BY created_at DESC, id DESC \(query.sqlLimit)
        """, as: (AuditEntry.ID, Instant, User.ID?, User.ID?, Line).self)
      let users = try db.users(rows.flatMap { [$0.2, $0.3] }.compactMap(\.self))
      return rows.map { id, time, actor, subject, action in
        AuditEntry(
          id: id, at: time, actor: actor.flatMap { users[$0] },
          subject: subject.flatMap { users[$0] }, action: action)
      }
    }
    return query.page(of: entries) { Cursor($0.at.milliseconds, $0.id) }
  }
}

extension Connection {
  /// Records an action, such as "Made staff". A member is named by `about` and never in the words,
  /// so that deleting their account takes their name out of the log.
  func audit(
    _ action: String, about subject: User.ID? = nil, in campus: Campus.ID?, by actor: Viewer?,
    at now: Instant
  ) throws {
    try run(
      """
      INSERT INTO audit_log (id, campus_id, actor_id, subject_id, action, created_at)
      VALUES (\(AuditEntry.ID()), \(campus), \(actor?.id), \(subject), \(Line(fitting: action)), \(now))
      """)
  }
}
