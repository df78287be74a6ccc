import KeepFitCore
import SQL

/// The queue of reports. Blocks hide nothing here, or blocking the admins would be a way out of it.
package struct Moderation: Sendable {
  let database: Database
  let clock: WallClock

  package func queue(_ query: Report.Query, as viewer: Viewer) async throws -> Page<Report> {
    try viewer.requireModerator()
    let (state, beyond, order): (SQL, SQL, SQL) =
      query.state == .settled ? ("IS NOT NULL", "<", "DESC") : ("IS NULL", ">", "ASC")
    let rest: SQL? = try Cursor(of: query).map { "AND (made_at, id) \(beyond) \($0.row)" }
    let reports = try await database.read { db in
      try db.reports(
        for: viewer,
        where: "outcome \(state) \(rest) ORDER BY made_at \(order), id \(order) \(query.sqlLimit)")
    }
    return query.page(of: reports) { Cursor($0.madeAt.milliseconds, $0.id) }
  }

  /// How many reports wait for the viewer.
  package func waiting(for viewer: Viewer) async throws -> Int {
    try await database.read {
      try $0.count(
        "SELECT COUNT(*) FROM reports WHERE outcome IS NULL AND \(viewer.moderatesReport)")
    }
  }

  /// Reports of the same thing in another moderator's queue stay theirs to decide.
  package func settle(_ id: Report.ID, with outcome: Report.Outcome, as viewer: Viewer) async throws
  {
    try viewer.requireModerator()
    try await database.write { db in
      let report = try db.report(id, for: viewer)
      let (subject, now) = (report.subject, clock.now)
      let reporters = try db.all(
        """
        UPDATE reports SET outcome = \(outcome), settled_at = \(now)
        WHERE kind = \(subject.kind) AND subject_id = \(subject.id) AND outcome IS NULL
          AND \(viewer.moderatesReport)
        RETURNING reporter_id
        """, as: User.ID.self)
      guard report.outcome == nil, !reporters.isEmpty else {
        throw Problem.conflict("This report has been settled already.")
      }
      try db.publish(Event(.reports), to: db.moderators(of: id, at: now).map(Channel.member))
      try db.carryOut(outcome, of: report, by: viewer, at: now)
      let answer = outcome == .dismissed ? "An admin let it stand." : "An admin removed it."
      try db.notify(
        reporters.filter { $0 != viewer.id },
        of: Notice(
          .moderation, "The \(subject.kind.noun) that you reported", "\(answer) Thank you.",
          link: "/notifications", at: now))
    }
  }

  /// The thing stays private until its author shares it again.
  package func liftRemoval(_ id: Report.ID, as viewer: Viewer) async throws {
    try viewer.requireModerator()
    try await database.write { db in
      try db.liftRemoval(after: db.report(id, for: viewer), by: viewer, at: clock.now)
      try db.publish(Event(.reports), to: db.moderators(of: id, at: clock.now).map(Channel.member))
    }
  }
}

extension Viewer {
  fileprivate func requireModerator() throws(Problem) {
    guard isModerator else { throw .forbidden("Only admins can look at reports.") }
  }
}

extension Connection {
  fileprivate func report(_ id: Report.ID, for viewer: Viewer) throws -> Report {
    guard let report = try reports(for: viewer, where: "id = \(id)").first else {
      throw Problem.notFound("report")
    }
    return report
  }

  /// Members come without their pictures, which the moderator may have no right to.
  fileprivate func reports(for viewer: Viewer, where condition: SQL) throws -> [Report] {
    let rows = try all(
      """
      SELECT id, author_id, reporter_id, kind, subject_id, text, picture_id, reason, note, made_at,
        CASE WHEN \(SQL.isCampusReport(at: viewer.asOf)) THEN campus_id END, outcome,
        EXISTS (SELECT 1 FROM removals WHERE \(SQL.isRemovalByReport))
      FROM reports WHERE \(viewer.moderatesReport) AND \(condition)
      """,
      as: (
        Report.ID, User.ID, User.ID, Report.Kind, Slug<Report.Subject>, Note, Picture.ID?,
        Report.Reason, Line, Instant, Campus.ID?, Report.Outcome?, Bool
      ).self)
    let names = try users(rows.map(\.1) + rows.map(\.2)).mapValues {
      User(id: $0.id, username: $0.username, name: $0.name)
    }
    return rows.compactMap { row -> Report? in
      let (
        id, by, from, kind, subject, text, picture, reason, note, time, campus, outcome, isKept
      ) = row
      guard let author = names[by], let reporter = names[from] else { return nil }
      return Report(
        id: id, subject: Report.Subject(kind: kind, id: subject),
        exhibit: Report.Exhibit(author: author, text: text, pictureId: picture), reporter: reporter,
        reason: reason, note: note, madeAt: time, campusId: campus, outcome: outcome,
        keepsPrivate: isKept)
    }
  }
}

extension Services {
  package var moderation: Moderation { Moderation(database: database, clock: clock) }
}
