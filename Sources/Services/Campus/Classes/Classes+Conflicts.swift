import KeepFitCore
import SQL

/// Why a class's facility may not be free. It only warns, as a pool can hold two classes at once.
package enum ClassConflict: Hashable, Sendable {
  case sharedWith(Title)
  case closed
}

extension Classes {
  /// What is in the way of those of some classes that are still to be held.
  package func conflicts(of classes: [GymClass], in campus: Campus.ID, as viewer: Viewer)
    async throws -> [GymClass.ID: ClassConflict]
  {
    try viewer.require(.staff, in: campus)
    return try await database.read { try $0.conflicts(of: classes, in: campus, at: clock.now) }
  }

  /// The same for a class and the later ones of its series and of its other weekdays, soonest first.
  package func conflicts(from id: GymClass.ID, as viewer: Viewer) async throws
    -> [(gymClass: GymClass, conflict: ClassConflict)]
  {
    try await database.read { db in
      let (first, campus) = try db.gymClass(id, for: viewer, as: .staff)
      var classes = [first]
      if let series = first.series {
        classes += try db.classes(
          of: campus,
          where: """
            starts_at > \(first.startsAt)
              AND (series_id = \(series.id) OR \(SQL.isWeekly(like: first)))
            """)
      }
      let found = try db.conflicts(of: classes, in: campus.id, at: clock.now)
      return classes.compactMap { one in found[one.id].map { (gymClass: one, conflict: $0) } }
    }
  }
}

/// A stretch of time for which a class has a facility.
struct FacilityUse {
  let id: GymClass.ID
  let title: Title
  let facility: Facility.ID
  let start: Instant
  let minutes: Int

  var end: Instant { start.adding(seconds: minutes * 60) }
}

extension [FacilityUse] {
  /// For each class that shares its facility, the name of one that it shares it with.
  var overlaps: [GymClass.ID: Title] {
    var others: [GymClass.ID: Title] = [:]
    var lastToEnd: [Facility.ID: FacilityUse] = [:]
    for use in sorted(by: { $0.start < $1.start }) {
      if let earlier = lastToEnd[use.facility], use.start < earlier.end {
        others[use.id] = earlier.title
        others[earlier.id] = use.title
        if use.end <= earlier.end { continue }
      }
      lastToEnd[use.facility] = use
    }
    return others
  }
}

extension Connection {
  func facilityUses(in campus: Campus.ID, where condition: SQL) throws -> [FacilityUse] {
    try all(
      """
      SELECT id, title, facility_id, starts_at, minutes FROM classes
      WHERE campus_id = \(campus) AND facility_id IS NOT NULL AND is_cancelled = 0 AND \(condition)
      """, as: (GymClass.ID, Title, Facility.ID, Instant, Int).self
    ).map { FacilityUse(id: $0, title: $1, facility: $2, start: $3, minutes: $4) }
  }

  fileprivate func conflicts(of classes: [GymClass], in campus: Campus.ID, at now: Instant) throws
    -> [GymClass.ID: ClassConflict]
  {
    let coming = classes.filter { $0.facilityId != nil && !$0.isCancelled && $0.endsAt > now }
    guard let start = coming.map(\.startsAt).min(), let end = coming.map(\.endsAt).max() else {
      return [:]
    }
    // No class is longer than a day.
    let overlaps = try facilityUses(
      in: campus, where: "starts_at > \(start.adding(days: -1)) AND starts_at < \(end)"
    ).overlaps
    let rooms = try facilityRows(where: "campus_id = \(campus)", at: now)
    var found: [GymClass.ID: ClassConflict] = [:]
    for gymClass in coming {
      if let other = overlaps[gymClass.id] {
        found[gymClass.id] = .sharedWith(other)
      } else if let room = rooms.first(where: { $0.facility.id == gymClass.facilityId }) {
        let days = gymClass.date.adding(days: -1)...gymClass.date.adding(days: 1)
        let isOpen = room.schedule.openings(on: days).contains {
          $0.lowerBound <= gymClass.startsAt && gymClass.endsAt <= $0.upperBound
        }
        if !isOpen { found[gymClass.id] = .closed }
      }
    }
    return found
  }
}
