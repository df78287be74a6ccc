import KeepFitCore
import SQL

/// A campus's timetable: what is on, and adding to it.
package struct Classes: Sendable {
  static let mostSeries = 500
  static let mostComingSingles = 5_000

  let database: Database
  let clock: WallClock

  package func list(_ campus: Campus.ID, _ query: GymClass.Query, as viewer: Viewer) async throws
    -> Page<GymClass>
  {
    try viewer.require(.member, in: campus)
    return try await page(of: campus, query, matching: nil, as: viewer)
  }

  /// The classes that the viewer is booked in or waiting for.
  package func mine(_ query: GymClass.Query, as viewer: Viewer) async throws -> Page<GymClass> {
    guard let campus = viewer.campus else { return Page(items: []) }
    return try await page(of: campus, query, matching: "AND own.status IS NOT NULL", as: viewer)
  }

  package func gymClass(_ id: GymClass.ID, as viewer: Viewer) async throws -> GymClass {
    try await database.read { try $0.gymClass(id, for: viewer, as: .member).0 }
  }

  /// The next of a weekly class on each of its other weekdays.
  package func otherDays(of id: GymClass.ID, as viewer: Viewer) async throws -> [GymClass] {
    try await database.read { db in
      let (gymClass, campus) = try db.gymClass(id, for: viewer, as: .member)
      guard gymClass.series != nil else { return [] }
      let start = gymClass.startsAt
      return try db.classes(
        of: campus,
        where: """
          starts_at > \(start) AND starts_at < \(start.adding(days: 7))
            AND local_date < \(gymClass.date.adding(days: 7)) AND \(SQL.isWeekly(like: gymClass))
          """)
    }
  }

  /// The facilities that a class can be held in.
  package func venues(of campus: Campus.ID, as viewer: Viewer) async throws -> [(
    id: Facility.ID, name: Title
  )] {
    try viewer.require(.member, in: campus)
    return try await database.read { try $0.venues(of: campus) }
  }

  /// Adds a class, or a series for each of its weekdays, and returns the soonest.
  package func create(_ draft: GymClass.Draft, in id: Campus.ID, as viewer: Viewer) async throws
    -> GymClass
  {
    try viewer.require(.admin, in: id)
    return try await database.write { db in
      let (campus, now) = (try db.lockedCampus(id), clock.now)
      let plans = try draft.plans(in: campus.timeZone, at: now)
      try db.requireVenue(draft.facilityId, in: campus)
      try db.requireRoom(
        forSeries: draft.isWeekly ? plans.count : 0, singles: draft.isWeekly ? 0 : 1, in: campus,
        at: now)
      let made = try plans.map { plan in
        let first = try db.add(
          plan, isWeekly: draft.isWeekly, until: draft.repeatsUntil, in: campus, at: now)
        return try db.gymClass(first, in: campus)
      }
      guard let soonest = made.first else { throw Problem.endsBeforeClass }
      let action = draft.isWeekly ? "Added the weekly class" : "Added the class"
      for gymClass in made { try db.record(action, gymClass, by: viewer, at: now) }
      return soonest
    }
  }

  private func page(
    of id: Campus.ID, _ query: GymClass.Query, matching filter: SQL?, as viewer: Viewer
  )
    async throws -> Page<GymClass>
  {
    let later: SQL? = try Cursor(of: query).map { "AND (starts_at, classes.id) > \($0.row)" }
    let classes = try await database.read { db in
      let (campus, now) = (try db.campus(id), clock.now)
      // No class is longer than a day, which lets the index bound the search.
      let since: SQL =
        query.from.map { "starts_at >= \(campus.timeZone.instant(on: $0, secondOfDay: 0))" }
        ?? "starts_at > \(now.adding(days: -1)) AND starts_at + minutes * 60000 > \(now)"
      let until: SQL? = query.to.map {
        "AND starts_at < \(campus.timeZone.instant(on: $0.adding(days: 1), secondOfDay: 0))"
      }
      return try db.classes(
        of: campus, where: "\(since) \(until) \(filter) \(later)", for: viewer.id,
        limit: query.sqlLimit)
    }
    return query.page(of: classes) { Cursor($0.startsAt.milliseconds, $0.id) }
  }
}

extension Problem {
  static let endsBeforeClass = invalid("repeatsUntil", "The last day cannot be before this class.")
}

extension Connection {
  func venues(of campus: Campus.ID) throws -> [(id: Facility.ID, name: Title)] {
    try all(
      "SELECT id, name FROM facilities WHERE campus_id = \(campus)", as: (Facility.ID, Title).self
    )
    .map { (id: $0, name: $1) }.sorted { $0.name.rawValue.folded < $1.name.rawValue.folded }
  }

  func requireVenue(_ id: Facility.ID?, in campus: Campus) throws {
    guard let id,
      try !exists("SELECT 1 FROM facilities WHERE id = \(id) AND campus_id = \(campus.id)")
    else {
      return
    }
    throw Problem.invalid("facilityId", "This campus has no such facility.")
  }

  /// Refuses more classes than a campus can have.
  func requireRoom(
    forSeries newSeries: Int, singles newSingles: Int, in campus: Campus, at now: Instant
  ) throws {
    let today = now.local(in: campus.timeZone).date
    let series = try count(
      "SELECT COUNT(*) FROM class_series WHERE campus_id = \(campus.id) AND (ends_on IS NULL OR ends_on >= \(today))"
    )
    let singles = try count(
      "SELECT COUNT(*) FROM classes WHERE campus_id = \(campus.id) AND starts_at > \(now) AND series_id IS NULL"
    )
    guard series + newSeries <= Classes.mostSeries,
      singles + newSingles <= Classes.mostComingSingles
    else {
      throw Problem.conflict(
        "A campus can have \(Classes.mostSeries) weekly classes, and \(Classes.mostComingSingles) single ones to come."
      )
    }
  }

  /// Logs what an admin did to a class, and has open pages read again.
  func record(_ action: String, _ gymClass: GymClass, by viewer: Viewer, at now: Instant) throws {
    try audit(
      "\(action) \(gymClass.title) of \(gymClass.date.inFull) at \(gymClass.time)",
      in: gymClass.campusId,
      by: viewer, at: now)
    try publishChange(to: gymClass)
  }

  func publishChange(to gymClass: GymClass) throws {
    try publish(Event(.classes, id: gymClass.id), to: .campus(gymClass.campusId))
  }
}
