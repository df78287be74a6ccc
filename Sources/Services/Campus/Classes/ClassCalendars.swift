import KeepFitCore
import SQL

/// The private link by which a calendar app reads a member's classes. Only its digest is kept.
package struct ClassCalendars: Sendable {
  private static let pastDays = 30
  private static let mostEvents = 1_000

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func hasLink(_ viewer: Viewer) async throws -> Bool {
    try await database.read {
      try $0.exists("SELECT 1 FROM class_calendars WHERE user_id = \(viewer.id)")
    }
  }

  /// Makes a link, which ends any earlier one.
  package func makeLink(for viewer: Viewer) async throws -> ClassCalendar {
    let token = Secret.random()
    _ = try await database.write {
      try $0.run(
        """
        INSERT INTO class_calendars (user_id, digest) VALUES (\(viewer.id), \(token.digest))
        ON CONFLICT (user_id) DO UPDATE SET digest = excluded.digest
        """)
    }
    return ClassCalendar(
      url: policy.origin
        + ClassEndpoints.calendar.pattern.replacing("{token}", with: token.rawValue))
  }

  package func dropLink(of viewer: Viewer) async throws {
    _ = try await database.write {
      try $0.run("DELETE FROM class_calendars WHERE user_id = \(viewer.id)")
    }
  }

  /// The feed is empty while its owner is a present member of no campus.
  package func feed(behind token: Secret) async throws -> String {
    let now = clock.now
    let classes: [GymClass] = try await database.read { db in
      guard
        let id = try db.first(
          "SELECT user_id FROM class_calendars WHERE digest = \(token.digest)",
          as: User.ID.self),
        let owner = try db.viewer(id, at: now)
      else { throw Problem.notFound("calendar") }
      guard let campus = owner.campus else { return [] }
      return try db.classes(
        of: db.campus(campus),
        where: """
          starts_at > \(now.adding(days: -Self.pastDays))
            AND (own.status = 'booked' OR own.status = 'waitlisted' AND starts_at > \(now))
          """, for: id, limit: "LIMIT \(Self.mostEvents)")
    }
    return ClassCalendar.feed(of: classes, origin: policy.origin, at: now)
  }
}
