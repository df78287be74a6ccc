import KeepFitCore
import SQL

/// The signed-in member on whose behalf a service acts. A request gets one only from a valid token.
package struct Viewer: Sendable {
  /// Where a member belongs.
  package enum Standing: Hashable, Sendable {
    /// In no campus, and so in the server's own community.
    case community
    case member(Campus.ID, Campus.Role)
    case lapsed(Campus.ID)
  }

  package let id: User.ID
  package let isServerAdmin: Bool
  package let standing: Standing
  /// The features that are switched on.
  package let features: Set<Feature>
  /// When this standing was read. Others' memberships are judged as of then.
  let asOf: Instant
  /// Whether there is any campus, and so anyone who could be outside the viewer's circle.
  package var serverHasCampus = false
  /// Whether this use of the token put off its expiry, so that its cookie should be renewed too.
  package var isRenewed = false
  var tokenId = Self.noToken
  var tokenKind = Token.Kind.api

  private static let noToken = Token.ID()

  /// The campus that the viewer is a present member of.
  package var campus: Campus.ID? { if case .member(let id, _) = standing { id } else { nil } }

  /// What the viewer may do in a campus. The server's admin may do anything in any of them.
  package func role(in campus: Campus.ID) -> Campus.Role? {
    if isServerAdmin { return .admin }
    return if case .member(campus, let role) = standing { role } else { nil }
  }

  /// Refuses a viewer without a role. For an outsider, the `thing` of that campus does not exist.
  package func require(_ needed: Campus.Role, in campus: Campus.ID, for thing: String = "campus")
    throws(Problem)
  {
    guard let role = role(in: campus) else { throw .notFound(thing) }
    guard role >= needed else {
      throw .forbidden("Only this campus’s \(needed == .staff ? "staff" : "admins") can do this.")
    }
  }

  package func requireServerAdmin() throws(Problem) {
    guard isServerAdmin else { throw .forbidden("Only the server’s admin can do this.") }
  }
}

extension Connection {
  /// A member as they stand now. Without a token, it is for work that is done on their behalf.
  func viewer(_ member: User.ID, at now: Instant) throws -> Viewer? {
    let row = try first(
      """
      SELECT is_server_admin, users.campus_id, role, lapses_at, (SELECT features_off FROM founding),
        EXISTS (SELECT 1 FROM campuses)
      FROM users LEFT JOIN memberships ON user_id = id AND memberships.campus_id = users.campus_id
      WHERE id = \(member) AND suspended_at IS NULL
      """, as: (Bool, Campus.ID?, Campus.Role?, Instant?, Encoded<[Feature]>?, Bool).self)
    guard let (isServerAdmin, campus, role, lapsesAt, off, serverHasCampus) = row else {
      return nil
    }
    let standing: Viewer.Standing =
      if let campus, let role {
        lapsesAt.map { $0 <= now } == true ? .lapsed(campus) : .member(campus, role)
      } else {
        .community
      }
    return Viewer(
      id: member, isServerAdmin: isServerAdmin, standing: standing, features: try .init(off: off),
      asOf: now, serverHasCampus: serverHasCampus)
  }
}
