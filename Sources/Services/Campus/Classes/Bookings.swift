import KeepFitCore
import SQL

/// Taking and giving up places in classes.
package struct Bookings: Sendable {
  private static let longestWaitlist = 1_000

  let database: Database
  /// The demo sets it back, to book the classes of past weeks.
  package var clock: WallClock

  /// Takes a place, or joins the waitlist. Asking again changes nothing.
  package func book(_ id: GymClass.ID, as viewer: Viewer) async throws -> GymClass {
    try await database.write { db in
      let (gymClass, campus) = try db.lockedClass(id, for: viewer, as: .member)
      let now = clock.now
      guard !gymClass.isCancelled else { throw Problem.conflict("This class is cancelled.") }
      guard gymClass.myStatus == nil else { return gymClass }
      try requireOpen(gymClass, at: now)
      guard try db.isMember(viewer.id, of: campus.id, at: max(now, gymClass.startsAt)) else {
        throw Problem.forbidden("You need a membership of \(campus.name) on the day of this class.")
      }
      if let pause = try db.bookingPause(of: viewer.id, in: campus, at: now) {
        throw Problem.conflict(pause)
      }
      // Everyone comes in by the waitlist, so that nobody can pass those who are on it.
      try db.enterWaitlist(viewer.id, of: id, at: now)
      try db.fillPlaces(in: id, of: campus, at: now, askedBy: viewer.id)
      try db.publishChange(to: gymClass)
      return try db.gymClass(id, in: campus, for: viewer.id)
    }
  }

  /// Gives up a place, which passes to the first who is waiting. Asking again changes nothing.
  package func unbook(_ id: GymClass.ID, as viewer: Viewer) async throws -> GymClass {
    try await database.write { db in
      let (gymClass, campus) = try db.lockedClass(id, for: viewer, as: .member)
      let now = clock.now
      guard let status = gymClass.myStatus else { return gymClass }
      guard status == .waitlisted || gymClass.isCancelled || now < gymClass.cancellingClosesAt
      else {
        let time = gymClass.cancellingClosesAt.inWords(in: campus.timeZone, seenFrom: now)
        throw Problem.conflict("Cancelling closed on \(time). Ask the staff to take you out.")
      }
      try db.run("DELETE FROM bookings WHERE class_id = \(id) AND user_id = \(viewer.id)")
      try db.fillPlaces(in: id, of: campus, at: now)
      try db.publishChange(to: gymClass)
      return try db.gymClass(id, in: campus, for: viewer.id)
    }
  }

  private func requireOpen(_ gymClass: GymClass, at now: Instant) throws(Problem) {
    guard now >= gymClass.bookingOpensAt else {
      throw .conflict(
        "Booking opens on \(gymClass.bookingOpensAt.inWords(in: gymClass.timeZone, seenFrom: now))."
      )
    }
    guard now < gymClass.bookingClosesAt else {
      throw .conflict(
        "Booking closed on \(gymClass.bookingClosesAt.inWords(in: gymClass.timeZone, seenFrom: now))."
      )
    }
    guard gymClass.waiting < Self.longestWaitlist else { throw .conflict("The waitlist is full.") }
  }
}
