import KeepFitCore
import SQL

extension Classes {
  /// Changes only the fields that are given, so that a later week keeps what was set for it alone.
  package func change(_ id: GymClass.ID, _ changes: GymClass.Changes, as viewer: Viewer)
    async throws
    -> GymClass
  {
    try await database.write { db in
      let (gymClass, campus) = try db.lockedClass(id, for: viewer, as: .admin)
      let (now, zone, week) = (clock.now, campus.timeZone, gymClass.series?.week ?? 0)
      try db.requireVenue(changes.facilityId?.wrappedValue, in: campus)
      let plan = try gymClass.plan.applying(changes, weeksLater: 0, in: zone)
      try db.replan(gymClass, as: plan, in: campus, at: now)

      let goesOn = gymClass.series != nil && changes.scope == .thisAndLater
      if var series = try db.series(of: gymClass, in: campus), goesOn || changes.repeatsUntil != nil
      {
        if let lastDay = changes.repeatsUntil { series.lastDay = lastDay.wrappedValue }
        if goesOn {
          series.plan = try series.plan.applying(
            changes, weeksLater: series.nextWeek - week, in: zone)
        }
        let moves = goesOn && (changes.date != nil || changes.startsAt != nil)
        let day = moves ? max(plan.start.date, series.date(ofWeek: week)) : plan.start.date
        if moves || changes.repeatsUntil != nil {
          guard day <= series.lastDay ?? .latest else { throw Problem.endsBeforeClass }
          try db.trim(&series, byDate: !moves, because: "", in: campus, at: now)
        }
        let later: SQL = "series_id = \(series.id) AND week > \(week) AND starts_at > \(now)"
        for other in try goesOn ? db.classes(of: campus, where: later) : [] {
          let weeks = (other.series?.week ?? week) - week
          try db.replan(
            other, as: other.plan.applying(changes, weeksLater: weeks, in: zone), in: campus,
            at: now)
        }
        try db.extend(series, in: campus, at: now)
        if changes.repeatsUntil != nil {
          try db.requireRoom(forSeries: 0, singles: 0, in: campus, at: now)
        }
      } else if changes.repeatsUntil?.wrappedValue != nil {
        throw Problem.lastDayOfSingleClass
      }
      try db.record(
        goesOn ? "Changed the series from" : "Changed the class", gymClass, by: viewer, at: now)
      return try db.gymClass(id, in: campus, for: viewer.id)
    }
  }

  /// Bookings are kept, so that the class can be put back on.
  package func cancel(_ id: GymClass.ID, _ cancellation: GymClass.Cancellation, as viewer: Viewer)
    async throws -> GymClass
  {
    try await database.write { db in
      let (gymClass, campus) = try db.lockedClass(id, for: viewer, as: .admin)
      let (now, reason) = (clock.now, cancellation.reason ?? gymClass.reason)
      try db.callOff(gymClass, because: reason, at: now)
      var action = "Cancelled the class"
      if cancellation.scope == .thisAndLater, var series = try db.series(of: gymClass, in: campus) {
        let eve = series.date(ofWeek: gymClass.series?.week ?? 0).adding(days: -1)
        series.lastDay = min(max(eve, .earliest), series.lastDay ?? .latest)
        try db.trim(&series, because: reason, in: campus, at: now)
        try db.extend(series, in: campus, at: now)
        action = "Cancelled the series from"
      }
      try db.record(action, gymClass, by: viewer, at: now)
      return try db.gymClass(id, in: campus, for: viewer.id)
    }
  }

  package func reinstate(_ id: GymClass.ID, as viewer: Viewer) async throws -> GymClass {
    try await database.write { db in
      let (gymClass, campus) = try db.lockedClass(id, for: viewer, as: .admin)
      guard gymClass.isCancelled else { return gymClass }
      try db.run(
        "UPDATE classes SET is_cancelled = 0, reason = '', revision = revision + 1 WHERE id = \(id)"
      )
      try db.tellHolders(of: gymClass, .backOn(gymClass, at: clock.now))
      try db.fillPlaces(in: id, of: campus, at: clock.now)
      try db.record("Put back the class", gymClass, by: viewer, at: clock.now)
      return try db.gymClass(id, in: campus, for: viewer.id)
    }
  }

  package func delete(_ id: GymClass.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let (gymClass, _) = try db.lockedClass(id, for: viewer, as: .admin)
      try db.callOff(gymClass, because: "", at: clock.now)
      try db.run("DELETE FROM classes WHERE id = \(id)")
      try db.record("Deleted the class", gymClass, by: viewer, at: clock.now)
    }
  }
}

extension Connection {
  /// Gives a class a new plan, tells those who hold a place in it, and fills any new places.
  fileprivate func replan(_ old: GymClass, as plan: ClassPlan, in campus: Campus, at now: Instant)
    throws
  {
    guard plan != old.plan else { return }
    guard plan.start.instant > now || old.startsAt <= now else {
      throw Problem.invalid("date", "A coming class cannot move to a time that has passed.")
    }
    try store(plan, as: old.id)
    let new = try gymClass(old.id, in: campus)
    if new.startsAt != old.startsAt {
      try restartBookings(of: new, at: now)
      try moveSession(ofClass: new.id, to: new.startsAt, at: now)
    }
    if !new.isCancelled, let notice = Notice.changed(from: old, to: new, at: now) {
      try tellHolders(of: new, notice)
    }
    try fillPlaces(in: old.id, of: campus, at: now)
  }
}
