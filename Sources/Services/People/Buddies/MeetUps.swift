import KeepFitCore
import SQL

/// Workouts that two buddies plan together.
package struct MeetUps: Sendable {
  package static let mostComing = 50
  package static let mostDaysAhead = 365
  /// So that one buddy cannot use up all of another's.
  private static let mostWithOneBuddy = 10

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func list(_ query: PageQuery, as viewer: Viewer) async throws -> Page<MeetUp> {
    let later: SQL? = try Cursor(of: query).map { "(starts_at, meet_ups.id) > \($0.row)" }
    let rows = try await database.read {
      try $0.meetUps(of: viewer, where: later ?? "1 = 1", limit: query.sqlLimit, at: clock.now)
    }
    return query.page(of: rows) { Cursor($0.startsAt.milliseconds, $0.id) }
  }

  package func meetUp(_ id: MeetUp.ID, as viewer: Viewer) async throws -> MeetUp {
    try await database.read { try $0.meetUp(id, of: viewer, at: clock.now) }
  }

  package func propose(_ draft: MeetUp.Draft, to member: User.ID, as viewer: Viewer) async throws
    -> MeetUp
  {
    try await database.write { db in
      let (id, now) = (MeetUp.ID(), clock.now)
      try db.lock(viewer, and: member)
      let buddy = try db.person(member, where: viewer.isBuddy("users"))
      let terms = try MeetUpTerms(draft, by: viewer, in: db)
      try terms.requireComing(at: now)
      try db.count(.requests, by: viewer, under: policy, at: now)
      try requireRoom(with: buddy, for: viewer, startingAt: terms.startsAt, in: db)
      try db.run(
        """
        INSERT INTO meet_ups (id, proposer_id, invitee_id, starts_at, facility_id, place, note)
        VALUES (\(id), \(viewer.id), \(member), \(terms.startsAt), \(terms.facilityId),
          \(terms.place), \(terms.note))
        """)
      return try announce(.proposed, of: id, by: viewer, in: db)
    }
  }

  /// Whoever changes it becomes its proposer. A save that changes nothing asks nobody again.
  package func change(_ id: MeetUp.ID, to draft: MeetUp.Draft, as viewer: Viewer) async throws
    -> MeetUp
  {
    try await database.write { db in
      let old = try locked(id, as: viewer, in: db)
      let terms = try MeetUpTerms(draft, by: viewer, in: db)
      guard terms != MeetUpTerms(of: old) else { return old }
      let isMoved = terms.startsAt != old.startsAt
      if isMoved { try terms.requireComing(at: clock.now) }
      try db.count(.requests, by: viewer, under: policy, at: clock.now)
      try db.run(
        """
        UPDATE meet_ups SET proposer_id = \(viewer.id), invitee_id = \(old.buddy.id),
          starts_at = \(terms.startsAt), facility_id = \(terms.facilityId), place = \(terms.place),
          note = \(terms.note), revision = revision + 1, is_accepted = 0
        WHERE id = \(id)
        """)
      return try announce(.changed, of: id, by: viewer, in: db)
    }
  }

  package func accept(_ id: MeetUp.ID, _ acceptance: MeetUp.Acceptance, as viewer: Viewer)
    async throws -> MeetUp
  {
    try await database.write { db in
      let meetUp = try locked(id, as: viewer, in: db)
      guard meetUp.revision == acceptance.revision else {
        throw Problem.conflict("This workout has been changed. Look at it again.")
      }
      if meetUp.state == .accepted { return meetUp }
      guard meetUp.state == .received else {
        throw Problem.conflict("It is for \(meetUp.buddy.name) to accept this workout.")
      }
      // Two who agree this late need no reminder on top.
      let isSoon = meetUp.startsAt <= clock.now.adding(seconds: MeetUpUpkeep.leadSeconds)
      try db.run("UPDATE meet_ups SET is_accepted = 1, is_reminded = \(isSoon) WHERE id = \(id)")
      return try announce(.accepted, of: id, by: viewer, in: db)
    }
  }

  package func cancel(_ id: MeetUp.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let meetUp = try locked(id, as: viewer, in: db)
      try db.run("DELETE FROM meet_ups WHERE id = \(id)")
      try db.tell(
        meetUp.state == .received ? .declined : .cancelled, of: meetUp, from: viewer, at: clock.now)
      try db.publishBuddyChange(to: viewer.id, meetUp.buddy.id)
    }
  }

  /// It is read twice: to learn whom to lock, and then as it stands under the lock.
  private func locked(_ id: MeetUp.ID, as viewer: Viewer, in db: any Connection) throws -> MeetUp {
    try db.lock(viewer, and: db.meetUp(id, of: viewer, at: clock.now).buddy.id)
    return try db.meetUp(id, of: viewer, at: clock.now)
  }

  private func announce(
    _ news: MeetUpNews, of id: MeetUp.ID, by viewer: Viewer, in db: any Connection
  ) throws -> MeetUp {
    let meetUp = try db.meetUp(id, of: viewer, at: clock.now)
    try db.tell(news, of: meetUp, from: viewer, at: clock.now)
    try db.publishBuddyChange(to: viewer.id, meetUp.buddy.id)
    return meetUp
  }

  private func requireRoom(
    with buddy: User, for viewer: Viewer, startingAt start: Instant, in db: any Connection
  ) throws {
    let own = try db.meetUps(of: viewer, at: clock.now)
    let shared = own.filter { $0.buddy.id == buddy.id }
    // This also keeps a proposal that is sent twice from appearing twice.
    guard !shared.contains(where: { $0.startsAt == start }) else {
      throw Problem.invalid("time", "You two have a workout planned then already.", status: 409)
    }
    guard shared.count < Self.mostWithOneBuddy else {
      throw Problem.conflict("You can plan \(Self.mostWithOneBuddy) workouts with one buddy.")
    }
    let theirs = try db.viewer(buddy.id, at: clock.now).map {
      try db.meetUps(of: $0, at: clock.now)
    }
    guard max(own.count, theirs?.count ?? 0) < Self.mostComing else {
      throw Problem.conflict(
        "One of you has \(Self.mostComing) workouts planned, which is the most.")
    }
  }
}

extension Services {
  package var meetUps: MeetUps { MeetUps(database: database, clock: clock, policy: policy) }
}
