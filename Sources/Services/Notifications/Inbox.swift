import KeepFitCore
import SQL

/// What a member has been told. Nobody else sees it.
package struct Inbox: Sendable {
  package static let keptDays = 90

  let database: Database
  let clock: WallClock

  package func notices(_ query: PageQuery, as viewer: Viewer) async throws -> Page<Notice> {
    let older: SQL? = try Cursor(of: query).map { "AND (sent_at, id) < \($0.row)" }
    let notices: [Notice] = try await database.read { db in
      try db.all(
        """
        SELECT id, topic, title, text, link, sent_at, is_read FROM notices
        WHERE user_id = \(viewer.id) \(older) ORDER BY sent_at DESC, id DESC \(query.sqlLimit)
        """, as: (Notice.ID, Notice.Topic, String, String, String, Instant, Bool).self
      ).map { id, topic, title, text, link, sentAt, isRead in
        var notice = Notice(topic, title, text, link: link, at: sentAt, id: id)
        notice.isRead = isRead
        return notice
      }
    }
    return query.page(of: notices) { Cursor($0.sentAt.milliseconds, $0.id) }
  }

  package func unread(of viewer: Viewer) async throws -> Notice.Unread {
    let count = try await database.read {
      try $0.count("SELECT COUNT(*) FROM notices WHERE user_id = \(viewer.id) AND is_read = 0")
    }
    return Notice.Unread(count: count)
  }

  package func markRead(_ id: Notice.ID, as viewer: Viewer) async throws {
    let found = try await change("UPDATE notices SET is_read = 1", where: "id = \(id)", as: viewer)
    guard found else { throw Problem.notFound("notice") }
  }

  package func markAllRead(as viewer: Viewer) async throws {
    _ = try await change("UPDATE notices SET is_read = 1", where: "is_read = 0", as: viewer)
  }

  package func delete(_ id: Notice.ID, as viewer: Viewer) async throws {
    let found = try await change("DELETE FROM notices", where: "id = \(id)", as: viewer)
    guard found else { throw Problem.notFound("notice") }
  }

  /// Tells members of something that is no part of another change.
  package func tell(_ members: [User.ID], of notice: Notice) async throws {
    try await database.write { try $0.notify(members, of: notice) }
  }

  /// Changes some of the viewer's notices, and has their other pages catch up. False if none fit.
  private func change(_ statement: SQL, where condition: SQL, as viewer: Viewer) async throws
    -> Bool
  {
    try await database.write { db in
      let count = try db.run("\(statement) WHERE user_id = \(viewer.id) AND \(condition)")
      if count > 0 { try db.publish(Event(.notifications), to: .member(viewer.id)) }
      return count > 0
    }
  }
}

/// Removes old notices, read or not.
struct NoticeSweep: Chore {
  static let kind = "notice-sweep"
  static let intervalSeconds = 86_400

  func run(with services: Services) async throws {
    let cutoff = services.clock.now.adding(days: -Inbox.keptDays)
    _ = try await services.database.write {
      try $0.run("DELETE FROM notices WHERE sent_at <= \(cutoff)")
    }
  }
}

extension Notice.Topic: SQLConvertible {}
