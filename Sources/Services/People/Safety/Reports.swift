import KeepFitCore
import SQL

/// Reporting what someone else has written or shown.
package struct Reports: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy
  let blocks: Blocks

  /// What a report of something would hold.
  package func exhibit(of subject: Report.Subject, as viewer: Viewer) async throws -> Report.Exhibit
  {
    try await database.read { try $0.exhibit(of: subject, seenBy: viewer) }
  }

  /// Whether anyone could decide the viewer's report of a member. Nobody is over a lone admin.
  package func hasModerator(over author: User.ID, for viewer: Viewer) async throws -> Bool {
    try await database.read { try !$0.moderators(over: author, for: viewer).isEmpty }
  }

  /// Reporting something again while the first report waits adds nothing.
  package func make(_ draft: Report.Draft, as viewer: Viewer) async throws {
    let author = try await database.write { db in
      let exhibit = try db.exhibit(of: .init(kind: draft.kind, id: draft.id), seenBy: viewer)
      try db.count(.reports, by: viewer, under: policy, at: clock.now)
      let (id, author) = (Report.ID(), exhibit.author.id)
      let added = try db.run(
        """
        INSERT INTO reports (id, kind, subject_id, author_id, text, picture_id, reporter_id, reason,
          note, campus_id, made_at)
        VALUES (\(id), \(draft.kind), \(draft.id), \(author), \(exhibit.text), \(exhibit.pictureId),
          \(viewer.id), \(draft.reason), \(draft.note?.rawValue ?? ""),
          (SELECT campus_id FROM users WHERE id = \(author) AND campus_id = \(viewer.campus)),
          \(clock.now))
        ON CONFLICT DO NOTHING
        """)
      if added == 1 { try announce(id, of: draft.kind, in: db) }
      return author
    }
    if draft.blocksAuthor { try await blocks.block(author, as: viewer) }
  }

  private func announce(_ id: Report.ID, of kind: Report.Kind, in db: any Connection) throws {
    let moderators = try db.moderators(of: id, at: clock.now)
    guard !moderators.isEmpty else {
      throw Problem.conflict(
        "This member is the server’s only admin, so nobody else could look at a report. "
          + "You can block them from their profile.")
    }
    let text = "Someone’s \(kind.noun) was reported."
    try db.notify(
      moderators,
      of: Notice(.moderation, "A report to look at", text, link: "/reports", at: clock.now))
    try db.publish(Event(.reports), to: moderators.map(Channel.member))
  }
}

extension Connection {
  fileprivate func exhibit(of subject: Report.Subject, seenBy viewer: Viewer) throws
    -> Report.Exhibit
  {
    let (kind, id) = (subject.kind, subject.id.rawValue)
    guard let evidence = try kind.reportable.evidence(of: id, seenBy: viewer, in: self) else {
      throw Problem.notFound(kind.noun)
    }
    guard evidence.author != viewer.id else {
      throw Problem(status: 422, "You cannot report your own \(kind.noun).")
    }
    return Report.Exhibit(
      author: try person(evidence.author), text: Note(fitting: evidence.text),
      pictureId: evidence.pictureId)
  }
}

/// Erases reports, and so lets go of their pictures.
struct ReportSweep: Chore {
  static let kind = "report sweep"
  static let intervalSeconds = 86_400
  private static let (daysOnceSettled, daysAtMost) = (90, 365)

  func run(with services: Services) async throws {
    let now = services.clock.now
    _ = try await services.database.write { db in
      try db.run(
        """
        DELETE FROM reports WHERE settled_at <= \(now.adding(days: -Self.daysOnceSettled))
          OR made_at <= \(now.adding(days: -Self.daysAtMost))
        """)
    }
  }
}

extension Services {
  package var reports: Reports {
    Reports(database: database, clock: clock, policy: policy, blocks: blocks)
  }
}
