import Foundation
import KeepFitCore
import SQL

extension CampusInvitations {
  /// A long roster is written in short transactions, so that it holds up nobody's save.
  private static let batchSize = 250

  /// Invites those in a file who are neither members nor invited, so it can be loaded again.
  package func invite(
    file: Data, _ options: SheetReport.Options, to id: Campus.ID, as viewer: Viewer
  ) async throws -> SheetReport {
    try viewer.require(.admin, in: id)
    let roster = try Roster(file, dateOrder: options.dateOrder)
    let campus = try await database.read { try $0.campus(id) }
    let report = try await database.read { try survey(roster, for: campus, in: $0) }
    guard options.preview != true else { return report }
    let drafts = zip(roster.people, report.rows).compactMap { person, row in
      row.skipped == nil ? person.value : nil
    }
    for (number, batch) in drafts.batches(of: Self.batchSize).enumerated() {
      try await database.write { db in
        for draft in batch {
          try write(draft, to: campus, in: db)
        }
        guard number == 0 else { return }
        try db.audit("Invited a roster of \(drafts.count)", in: id, by: viewer, at: clock.now)
      }
    }
    return report
  }

  private func survey(_ roster: Roster, for campus: Campus, in db: any Connection) throws
    -> SheetReport
  {
    let members = try members(among: roster.people.map(\.value), of: campus.id, in: db)
    let invited = Set(try open(in: db, "campus_id = \(campus.id)").map(\.email))
    var seen: Set<Email> = []
    let rows = roster.people.map { line, draft in
      let skipped =
        if !seen.insert(draft.email).inserted {
          "Listed twice"
        } else if members.contains(draft.email) {
          "Already a member"
        } else if invited.contains(draft.email) {
          "Already invited"
        } else {
          objection(to: draft, in: campus)
        } as String?
      let cells = [
        draft.email.rawValue, draft.name?.rawValue, draft.role?.rawValue, draft.expiresOn?.rawValue,
      ]
      return SheetReport.Row(line: line, cells: cells.map { $0 ?? "" }, skipped: skipped)
    }
    try requireRoom(for: rows.count { $0.skipped == nil }, in: campus.id, db)
    return SheetReport(
      columns: ["Email", "Name", "Role", "Last day"], rows: rows, problems: roster.problems)
  }
}
