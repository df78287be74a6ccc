import KeepFitCore
import SQL

/// Who is whose buddy, and who has asked to be.
package struct Buddies: Sendable {
  private static let mostBuddies = 200
  package static let mostSent = 50
  /// Asking the same person again within this time tells them nothing, so it cannot pester them.
  private static let quietMinutes = 30 * 1_440

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func list(_ query: Buddy.Query, as viewer: Viewer) async throws -> Page<Buddy> {
    let state = query.state ?? .accepted
    return try await database.read { db in
      let page = try db.people(where: viewer.stands(state, with: "users"), query)
      let cards = try db.buddyCards(of: page.items.map(\.id))
      return Page(
        items: page.items.map { Buddy($0, state: state, card: cards[$0.id]) }, next: page.next)
    }
  }

  /// One of the viewer's buddies. Anyone else does not exist.
  package func buddy(_ member: User.ID, as viewer: Viewer) async throws -> User {
    try await database.read { try $0.person(member, where: viewer.isBuddy("users")) }
  }

  /// How things stand with someone, and whether they are open to a request from the viewer.
  package func standing(with member: User.ID, as viewer: Viewer) async throws -> (
    state: Buddy.State?, mayAsk: Bool
  ) {
    try await database.read {
      (try $0.buddyState(with: member, for: viewer), try $0.isOpen(member, to: viewer))
    }
  }

  /// Asks, or accepts. Under the pair's lock, two who ask at once are a request and its acceptance.
  package func ask(_ member: User.ID, as viewer: Viewer) async throws -> Buddy {
    guard member != viewer.id else { throw Problem(status: 422, "You cannot be your own buddy.") }
    return try await database.write { db in
      try db.lock(viewer, and: member)
      let person = try db.person(member, where: viewer.isNeighbour("users"))
      let card = try db.buddyCards(of: [member])[member]
      if let state = try db.buddyState(with: member, for: viewer), state != .received {
        return Buddy(person, state: state, card: card)
      }
      try db.count(.requests, by: viewer, under: policy, at: clock.now)
      guard try db.count(.accepted, of: viewer) < Self.mostBuddies else {
        throw Problem.conflict("You can have \(Self.mostBuddies) buddies. Remove one first.")
      }
      try db.run(
        "DELETE FROM buddy_dismissals WHERE user_id = \(viewer.id) AND other_id = \(member)")
      let isAccepting = try db.hasBuddyRequest(from: member, to: viewer.id)
      if isAccepting {
        try accept(person, as: viewer, in: db)
      } else {
        try request(person, as: viewer, in: db)
      }
      return Buddy(person, state: isAccepting ? .accepted : .sent, card: card)
    }
  }

  /// Declines, withdraws or removes. The other is told only of workouts that are now off.
  package func end(with member: User.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      try db.lock(viewer, and: member)
      if try db.hasBuddyRequest(from: member, to: viewer.id) {
        // The request stays, so that nothing changes on its sender's side.
        try db.dismiss(member, by: viewer, isRefusal: true)
        return try db.publishBuddyChange(to: viewer.id)
      }
      guard
        try db.exists("SELECT 1 FROM buddies WHERE user_id = \(viewer.id) AND buddy_id = \(member)")
      else { return }
      if try db.buddyState(with: member, for: viewer) == .accepted {
        try db.dismiss(member, by: viewer, isRefusal: false)
      }
      let agreed: SQL =
        "users.id = \(member) AND meet_ups.is_accepted = 1 AND starts_at > \(clock.now)"
      for meetUp in try db.meetUps(of: viewer, where: agreed, at: clock.now) {
        try db.tell(.cancelled, of: meetUp, from: viewer, at: clock.now)
      }
      try db.endBuddies(viewer.id, member)
      try db.publishBuddyChange(to: viewer.id, member)
    }
  }

  private func request(_ person: User, as viewer: Viewer, in db: any Connection) throws {
    guard try db.isOpen(person.id, to: viewer) else {
      throw Problem.forbidden(
        "\(person.name) is not looking for a buddy. You can ask once you follow each other.")
    }
    guard try db.count(.sent, of: viewer) < Self.mostSent else {
      throw Problem.conflict("You have \(Self.mostSent) requests waiting. Withdraw one first.")
    }
    try db.run(
      "INSERT INTO buddies (user_id, buddy_id, is_accepted) VALUES (\(viewer.id), \(person.id), 0)")
    try db.publishBuddyChange(to: viewer.id, person.id)

    let asked = Attempts(
      "buddy requests by \(viewer.id) to \(person.id)", minutes: Self.quietMinutes)
    let isRefused = try db.exists(
      """
      SELECT 1 FROM buddy_dismissals
      WHERE user_id = \(person.id) AND other_id = \(viewer.id) AND is_refusal = 1
      """)
    guard !isRefused, try asked.count(in: db, at: clock.now) == 0 else { return }
    _ = try asked.add(in: db, at: clock.now)
    try tell(person, "asks to be your buddy", from: viewer, in: db)
  }

  private func accept(_ person: User, as viewer: Viewer, in db: any Connection) throws {
    if let other = try db.viewer(person.id, at: clock.now),
      try db.count(.accepted, of: other) >= Self.mostBuddies
    {
      throw Problem.conflict("\(person.name) has \(Self.mostBuddies) buddies, which is the most.")
    }
    try db.run(
      """
      INSERT INTO buddies (user_id, buddy_id, is_accepted)
      VALUES (\(viewer.id), \(person.id), 1), (\(person.id), \(viewer.id), 1)
      ON CONFLICT (user_id, buddy_id) DO UPDATE SET is_accepted = 1
      """)
    try db.publishBuddyChange(to: viewer.id, person.id)
    try tell(person, "is now your buddy", from: viewer, in: db)
  }

  private func tell(_ person: User, _ news: String, from viewer: Viewer, in db: any Connection)
    throws
  {
    let title = "\(try db.person(viewer.id).name) \(news)"
    try db.notify(
      [person.id], of: Notice(.buddies, title, "", link: "/buddies", at: clock.now), from: viewer)
  }
}

extension Connection {
  /// Those out of the viewer's reach are not counted, as the viewer could not remove them.
  fileprivate func count(_ state: Buddy.State, of viewer: Viewer) throws -> Int {
    try count("SELECT COUNT(*) FROM users WHERE \(viewer.stands(state, with: "users"))")
  }

  /// Whether a neighbour has opted in, follows the viewer and is followed back, or has asked first.
  fileprivate func isOpen(_ member: User.ID, to viewer: Viewer) throws -> Bool {
    try exists(
      """
      SELECT 1 FROM users
      WHERE id = \(member) AND id <> \(viewer.id) AND \(viewer.isNeighbour("users")) AND (
        EXISTS (SELECT 1 FROM buddy_cards WHERE user_id = \(member))
        OR EXISTS (SELECT 1 FROM buddies WHERE user_id = \(member) AND buddy_id = \(viewer.id))
        OR id IN (\(SQL.followers(of: viewer.id))) AND id IN (\(SQL.followed(by: viewer.id))))
      """)
  }
}

extension Services {
  package var buddies: Buddies { Buddies(database: database, clock: clock, policy: policy) }
}
