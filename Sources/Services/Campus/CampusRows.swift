import KeepFitCore
import SQL

extension Connection {
  /// A campus, with its join code. It is for the caller to check who is asking.
  func campus(_ id: Campus.ID) throws -> Campus {
    guard let row = try campuses(where: "id = \(id)").first else {
      throw Problem.notFound("campus")
    }
    return row.campus
  }

  /// Makes other changes to the campus and its memberships wait for this one.
  func lockedCampus(_ id: Campus.ID) throws -> Campus {
    try run("SELECT 1 FROM campuses WHERE id = \(id) \(.forUpdate)")
    return try campus(id)
  }

  func campuses(where condition: SQL) throws -> [(campus: Campus, createdAt: Int)] {
    try all(
      """
      SELECT id, name, time_zone, join_code, email_domain, provider_id, is_open, created_at
      FROM campuses WHERE \(condition)
      """,
      as: (Campus.ID, Title, TimeZoneID, JoinCode, EmailDomain?, SignInProvider.ID?, Bool, Int).self
    ).map { id, name, zone, code, domain, provider, isOpen, createdAt in
      var campus = Campus(id: id, name: name, timeZone: zone)
      (campus.joinCode, campus.emailDomain, campus.isOpen) = (code, domain, isOpen)
      campus.providerId = provider
      return (campus, createdAt)
    }
  }
}
