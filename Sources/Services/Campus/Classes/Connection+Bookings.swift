import KeepFitCore
import SQL

extension SQL {
  /// The condition that the holder of a row of `bookings` is a member of a campus at some time.
  static func isMember(of campus: Campus.ID, at time: Instant) -> SQL {
    "EXISTS (\(SQL.members(of: campus, at: time)) AND users.id = bookings.user_id)"
  }
}

extension Connection {
  func isMember(_ member: User.ID, of campus: Campus.ID, at time: Instant) throws -> Bool {
    try exists("\(SQL.members(of: campus, at: time)) AND users.id = \(member)")
  }

  /// Puts a member at the end of a waitlist, unless they have a row in the class already.
  func enterWaitlist(_ member: User.ID, of id: GymClass.ID, at now: Instant) throws {
    try run(
      """
      INSERT INTO bookings (class_id, user_id, status, turn, placed_at)
      VALUES (\(id), \(member), 'waitlisted',
        (SELECT COALESCE(MAX(turn), 0) + 1 FROM bookings WHERE class_id = \(id)), \(now))
      ON CONFLICT DO NOTHING
      """)
  }

  /// Gives a coming class's free places to those who wait, in order, and tells them. Whoever will
  /// not be a member on the day is passed over. The caller holds the campus's lock.
  func fillPlaces(
    in id: GymClass.ID, of campus: Campus, at now: Instant, askedBy asker: User.ID? = nil
  ) throws {
    let gymClass = try gymClass(id, in: campus)
    guard !gymClass.isCancelled, gymClass.startsAt > now, gymClass.placesLeft > 0,
      gymClass.waiting > 0
    else {
      return
    }
    let promoted = try all(
      """
      SELECT user_id FROM bookings WHERE class_id = \(id) AND status = 'waitlisted'
        AND \(SQL.isMember(of: campus.id, at: gymClass.startsAt))
      ORDER BY turn LIMIT \(gymClass.placesLeft)
      """, as: User.ID.self)
    try run(
      """
      UPDATE bookings SET status = 'booked', placed_at = \(now),
        is_reminded = \(ClassReminders.isDue(gymClass, at: now))
      WHERE class_id = \(id) AND user_id IN \(list: promoted)
      """)
    try notify(promoted.filter { $0 != asker }, of: .promoted(to: gymClass, at: now))
  }

  /// After a class has moved, those booked are reminded of its new time, and may cancel however late.
  /// If it is to come, nobody has missed it, and unless its doors are open, nobody is in it.
  func restartBookings(of gymClass: GymClass, at now: Instant) throws {
    let own: SQL = "class_id = \(gymClass.id)"
    try run(
      "UPDATE bookings SET placed_at = \(now), is_reminded = \(ClassReminders.isDue(gymClass, at: now)) WHERE \(own)"
    )
    if now < gymClass.doorsOpenAt {
      try run("UPDATE bookings SET mark = NULL, is_walk_in = 0 WHERE \(own)")
    } else if now < gymClass.startsAt {
      try run("UPDATE bookings SET mark = NULL WHERE \(own) AND mark = 'noShow'")
    }
  }
}
