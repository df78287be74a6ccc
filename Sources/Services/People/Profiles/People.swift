import KeepFitCore
import SQL

/// Members, as other members see them.
package struct People: Sendable {
  let database: Database
  let library: Library

  package func person(_ id: User.ID, as viewer: Viewer) async throws -> Person {
    try await database.read { db in
      Person(
        try db.person(id, where: viewer.mayKnow("users")),
        details: try db.details(of: id, seenBy: viewer),
        followedByYou: try db.followState(of: viewer.id, following: id),
        followsYou: try db.followState(of: id, following: viewer.id))
    }
  }

  /// Email addresses are not searched, or anyone could test whose an address is.
  package func find(_ query: NameQuery, as viewer: Viewer) async throws -> Page<User> {
    let found: SQL =
      if let words = query.q, !words.rawValue.isEmpty {
        "\(SQL.matches(words, in: "sort_name || ' @' || username")) AND \(viewer.mayReach("users"))"
      } else {
        viewer.allNeighbours
      }
    return try await database.read {
      try $0.people(where: "id <> \(viewer.id) AND \(found)", query)
    }
  }

  /// Where the viewer stands with those of some members whom they could follow. `nil` is not yet.
  package func followStates(toward members: [User], as viewer: Viewer) async throws
    -> [User.ID: Follow.State?]
  {
    let rows = try await database.read { db in
      try db.all(
        """
        SELECT users.id, (
          SELECT is_accepted FROM follows WHERE follower_id = \(viewer.id) AND followee_id = users.id)
        FROM users
        WHERE id IN \(list: members.map(\.id)) AND id <> \(viewer.id) AND \(viewer.mayReach("users"))
        """, as: (User.ID, Bool?).self)
    }
    return Dictionary(rows) { first, _ in first }.mapValues { isAccepted in
      isAccepted.map { $0 ? Follow.State.following : .requested }
    }
  }
}

extension Viewer {
  /// Whether the viewer is shown more of someone than their name and picture.
  func mayVisit(_ person: SQL) -> SQL { "(\(person).id = \(id) OR \(mayReach(person)))" }
}

extension SQL {
  /// A query for the ids of those of a member's workouts that a viewer may see.
  static func workoutIds(of member: User.ID, seenBy viewer: Viewer) -> SQL {
    """
    SELECT workouts.id FROM workouts
    WHERE workouts.user_id = \(member) AND deleted_at IS NULL AND \(viewer.maySeeWorkout("workouts"))
    """
  }
}

extension Connection {
  fileprivate func details(of member: User.ID, seenBy viewer: Viewer) throws -> Person.Details? {
    func known(_ ids: SQL) -> SQL {
      "SELECT COUNT(*) FROM users AS other WHERE other.id IN (\(ids)) AND \(viewer.mayKnow("other"))"
    }
    let workouts: SQL =
      member == viewer.id
      ? "total_workouts"
      : "(SELECT COUNT(*) FROM (\(SQL.workoutIds(of: member, seenBy: viewer))) AS seen)"
    return try first(
      """
      SELECT bio, level,
        \(workouts),
        (\(known(.followers(of: member)))), (\(known(.followed(by: member))))
      FROM users WHERE id = \(member) AND \(viewer.mayVisit("users"))
      """, as: (Bio, TrainingLevel?, Int, Int, Int).self
    ).map(Person.Details.init)
  }
}

extension Services {
  package var people: People { People(database: database, library: library) }
}
