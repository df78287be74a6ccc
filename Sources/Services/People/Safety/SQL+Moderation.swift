import KeepFitCore
import SQL

/// Whose a row of `reports` is to decide. It is worked out on reading, so a report moves to the
/// server's admins as soon as either member leaves the campus, or its author becomes an admin there.
extension SQL {
  /// Whether it is between two members of one campus, whose admins it is not about.
  static func isCampusReport(at now: Instant) -> SQL {
    """
    (EXISTS (\(adminsOfReportedCampus(at: now)))
      AND reports.author_id NOT IN (\(adminsOfReportedCampus(at: now)))
      AND 2 = (
        SELECT COUNT(*) FROM users AS party
        WHERE party.id IN (reports.author_id, reports.reporter_id)
          AND party.campus_id = reports.campus_id))
    """
  }

  /// Whether the member with this id decides it. Its author never does, or they would see who made it.
  static func isModerated(by member: SQL, at now: Instant) -> SQL {
    """
    (reports.author_id <> \(member) AND CASE WHEN \(isCampusReport(at: now))
      THEN \(member) IN (\(adminsOfReportedCampus(at: now)))
      ELSE EXISTS (
        SELECT 1 FROM users AS holder
        WHERE holder.id = \(member) AND holder.is_server_admin = 1 AND holder.suspended_at IS NULL)
      END)
    """
  }

  /// Whether a row of `removals` was made when it was settled, and not by some other decision.
  static let isRemovalByReport: SQL = """
    removals.user_id = reports.author_id AND removals.kind = reports.kind
    AND removals.subject_id = reports.subject_id AND removals.removed_at = reports.settled_at
    """

  private static func adminsOfReportedCampus(at now: Instant) -> SQL {
    """
    SELECT holder.id FROM memberships AS office
    JOIN users AS holder ON holder.id = office.user_id AND holder.campus_id = office.campus_id
    WHERE office.campus_id = reports.campus_id AND office.role = 'admin'
      AND holder.suspended_at IS NULL AND (office.lapses_at IS NULL OR office.lapses_at > \(now))
    """
  }
}

extension Viewer {
  /// Whether a row of `reports` is in the viewer's queue.
  var moderatesReport: SQL { .isModerated(by: "\(id)", at: asOf) }

  /// Whether the viewer has a queue of reports.
  package var isModerator: Bool { isServerAdmin || campus.flatMap(role(in:)) == .admin }
}

extension Connection {
  func moderators(of report: Report.ID, at now: Instant) throws -> [User.ID] {
    try moderators(ofRow: "SELECT * FROM reports WHERE id = \(report)", at: now)
  }

  /// Who would decide the viewer's report of something of a member's.
  func moderators(over author: User.ID, for viewer: Viewer) throws -> [User.ID] {
    let row: SQL = """
      SELECT author.id AS author_id, reporter.id AS reporter_id,
        CASE WHEN author.campus_id = \(viewer.campus) THEN author.campus_id END AS campus_id
      FROM users AS author, users AS reporter
      WHERE author.id = \(author) AND reporter.id = \(viewer.id)
      """
    return try moderators(ofRow: row, at: viewer.asOf)
  }

  private func moderators(ofRow report: SQL, at now: Instant) throws -> [User.ID] {
    try all(
      """
      SELECT candidate.id FROM (\(report)) AS reports, (
        SELECT id FROM users WHERE is_server_admin = 1
        UNION SELECT user_id FROM memberships WHERE role = 'admin') AS candidate
      WHERE \(SQL.isModerated(by: "candidate.id", at: now))
      """, as: User.ID.self)
  }
}

extension Report.Kind: SQLConvertible {}
extension Report.Reason: SQLConvertible {}
extension Report.Outcome: SQLConvertible {}
