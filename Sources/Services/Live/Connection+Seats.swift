import Gateways
import KeepFitCore
import SQL

/// A seat, such as a Zoom user, can hold one session at a time.
extension Connection {
  /// The seats that other sessions hold at some point of this one. A session is taken to last as
  /// long as its class, and one that is on air to go on for a quarter of an hour yet.
  func seats(takenDuring session: LiveSession, at now: Instant) throws -> Set<String> {
    let usual = LiveRoom.usualMinutes
    let minutes = try first(
      "SELECT minutes FROM classes WHERE id = \(session.classId)", as: Int.self)
    let end = session.startsAt.adding(seconds: (minutes ?? usual) * 60)
    let theirMinutes: SQL = "COALESCE((SELECT minutes FROM classes WHERE id = class_id), \(usual))"
    let overrunning: SQL? = session.startsAt < now.adding(seconds: 900) ? "OR state = 'live'" : nil
    let seats = try all(
      """
      SELECT seat FROM live_sessions
      WHERE state <> 'ended' AND seat IS NOT NULL AND id <> \(session.id) AND starts_at < \(end)
        AND (starts_at + 60000 * \(theirMinutes) > \(session.startsAt) \(overrunning))
      """, as: String.self)
    return Set(seats)
  }

  /// Refuses a session that has just been stored, if another has its seat at that time.
  func requireFreeSeat(for session: LiveSession, at now: Instant) throws {
    guard let seat = try seat(of: session) else { return }
    // One at a time, so that two sessions cannot each find the same seat free.
    try lockServer()
    guard try !seats(takenDuring: session, at: now).contains(seat) else {
      throw Problem.conflict(
        "This session’s Zoom user has another session then, and can host one at a time. "
          + "Choose another time, or make a new session.")
    }
  }

  /// Refuses to start a session while its seat is on air, as Zoom would offer to end that meeting.
  func requireIdleSeat(for session: LiveSession) throws {
    guard let seat = try seat(of: session) else { return }
    // SQLite uses the index of open sessions only where its condition is spelt out.
    let isBusy = try exists(
      """
      SELECT 1 FROM live_sessions
      WHERE state <> 'ended' AND state = 'live' AND seat = \(seat) AND id <> \(session.id)
      """)
    guard !isBusy else {
      throw Problem.conflict(
        "This session’s Zoom user is still hosting another, and can host one at a time. "
          + "Try again when that one has stopped.")
    }
  }

  private func seat(of session: LiveSession) throws -> String? {
    try first(
      "SELECT seat FROM live_sessions WHERE id = \(session.id) AND seat IS NOT NULL",
      as: String.self)
  }
}
