import KeepFitCore
import SQL

extension Accounts {
  /// Lets whoever runs the server act for a member. With no name, for the only member there is.
  package func viewer(onBehalfOf login: String?) async throws -> Viewer {
    let named: SQL? = login.map { "WHERE \(SQL.signsIn(as: $0))" }
    let ids = try await database.read {
      try $0.all("SELECT id FROM users \(named) LIMIT 2", as: User.ID.self)
    }
    guard let id = ids.first else { throw Problem.notFound("member") }
    guard ids.count == 1 else {
      throw Problem.invalid("user", "Name the member, as there are several.")
    }
    return try await viewer(onBehalfOf: id)
  }

  package func viewer(onBehalfOf id: User.ID) async throws -> Viewer {
    guard let viewer = try await database.read({ try $0.viewer(id, at: clock.now) }) else {
      throw Problem.forbidden("This member’s account is suspended.")
    }
    return viewer
  }
}
