import KeepFitCore
import SQL

/// Opting in, and the suggestions that follow from it.
package struct BuddyFinder: Sendable {
  private static let mostSuggested = 10
  private static let mostDismissed = 5_000
  /// How many cards each of the four searches for candidates reads, however large the campus is.
  private static let searchSize = 50

  let database: Database

  package func card(of viewer: Viewer) async throws -> BuddyCard? {
    try await database.read { try $0.buddyCards(of: [viewer.id])[viewer.id] }
  }

  /// What a first card starts from: the member's profile and plan, and when they usually train.
  package func likelyCard(for viewer: Viewer) async throws -> BuddyCard {
    try await database.read { db in
      let profile = try db.profile(of: viewer)
      let starts = try db.all(
        """
        SELECT started_at FROM workouts WHERE user_id = \(viewer.id) AND deleted_at IS NULL
        ORDER BY started_at DESC LIMIT 12
        """, as: Instant.self)
      let times = starts.map { BuddyCard.Time(hour: $0.local(in: profile.settings.timeZone).hour) }
      return BuddyCard(
        level: profile.level ?? .beginner, place: profile.place ?? .gym,
        days: try db.storedPlan(of: viewer)?.trainingDays ?? [],
        times: BuddyCard.Time.allCases.filter { time in times.count { $0 == time } * 3 > times.count
        })
    }
  }

  package func save(_ card: BuddyCard, as viewer: Viewer) async throws -> BuddyCard {
    let about = card.about.flatMap { $0.rawValue.isEmpty ? nil : $0 }
    return try await database.write { db in
      try db.run(
        """
        INSERT INTO buddy_cards (user_id, level, place, days, times, about)
        VALUES (\(viewer.id), \(card.level), \(card.place), \(card.days.bits), \(card.times.bits), \(about))
        ON CONFLICT (user_id) DO UPDATE SET level = excluded.level, place = excluded.place,
          days = excluded.days, times = excluded.times, about = excluded.about
        """)
      try db.publishBuddyChange(to: viewer.id)
      return try db.buddyCards(of: [viewer.id])[viewer.id] ?? card
    }
  }

  package func removeCard(of viewer: Viewer) async throws {
    try await database.write { db in
      try db.run("DELETE FROM buddy_cards WHERE user_id = \(viewer.id)")
      try db.publishBuddyChange(to: viewer.id)
    }
  }

  /// Nobody, for a member who has not opted in: cards are shown only to those who show their own.
  package func suggestions(for viewer: Viewer) async throws -> [BuddySuggestion] {
    try await database.read { db in
      guard let own = try db.buddyCards(of: [viewer.id])[viewer.id] else { return [] }
      let isAlike: SQL = """
        card.level = \(own.level) AND card.place = \(own.place)
          AND \(own.days.overlaps("card.days")) AND \(own.times.overlaps("card.times"))
        """
      let people =
        try candidates(where: isAlike, for: viewer, in: db)
        + candidates(where: "NOT (\(isAlike))", for: viewer, in: db)
      let cards = try db.buddyCards(of: people.map(\.id))
      let candidates = people.compactMap { user in cards[user.id].map { (user: user, card: $0) } }
      return Array(BuddyMatch.rank(candidates, for: own).prefix(Self.mostSuggested))
    }
  }

  package func dismiss(_ member: User.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer, and: member)
      _ = try db.person(member, where: "id <> \(viewer.id) AND \(viewer.isNeighbour("users"))")
      guard try db.count("SELECT COUNT(*) FROM \(dismissals(of: viewer))") < Self.mostDismissed
      else {
        throw Problem.conflict("You can hide \(Self.mostDismissed) members. Show them again first.")
      }
      try db.dismiss(member, by: viewer, isRefusal: false)
      try db.publishBuddyChange(to: viewer.id)
    }
  }

  package func hasDismissals(_ viewer: Viewer) async throws -> Bool {
    try await database.read { try $0.exists("SELECT 1 FROM \(dismissals(of: viewer))") }
  }

  /// Those whose requests were declined stay declined.
  package func clearDismissals(of viewer: Viewer) async throws {
    try await database.write { db in
      try db.run("DELETE FROM \(dismissals(of: viewer))")
      try db.publishBuddyChange(to: viewer.id)
    }
  }

  private func dismissals(of viewer: Viewer) -> SQL {
    "buddy_dismissals WHERE user_id = \(viewer.id) AND is_refusal = 0"
  }

  /// Those whose ids lie nearest the viewer's, on either side. Ids are random, so this is a sample
  /// that an index can give, that holds still between visits, and that differs for each member.
  private func candidates(where condition: SQL, for viewer: Viewer, in db: any Connection) throws
    -> [User]
  {
    let sides: [(comparison: SQL, order: SQL)] = [(">", "ASC"), ("<", "DESC")]
    // `CROSS JOIN` makes SQLite walk the cards in order, rather than sort the whole campus.
    return try sides.flatMap { comparison, order in
      try db.all(
        """
        SELECT users.id, username, name, picture_id FROM buddy_cards AS card CROSS JOIN users
        WHERE users.id = card.user_id AND card.user_id \(comparison) \(viewer.id) AND \(condition)
          AND \(viewer.isNeighbour("users")) AND card.user_id NOT IN (
            SELECT buddy_id FROM buddies WHERE user_id = \(viewer.id)
            UNION SELECT user_id FROM buddies WHERE buddy_id = \(viewer.id)
            UNION SELECT other_id FROM buddy_dismissals WHERE user_id = \(viewer.id))
        ORDER BY card.user_id \(order) LIMIT \(Self.searchSize)
        """, as: (User.ID, Username, Title, Picture.ID?).self
      ).map(User.init)
    }
  }
}

extension BuddyCard.Time {
  fileprivate init(hour: Int) {
    switch hour {
    case 4..<12: self = .morning
    case 12..<17: self = .afternoon
    default: self = .evening
    }
  }
}

extension Services {
  package var buddyFinder: BuddyFinder { BuddyFinder(database: database) }
}
