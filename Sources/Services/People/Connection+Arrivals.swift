import KeepFitCore
import SQL

extension Connection {
  /// Tells whoever made an invitation link that someone has joined by it, so that they can follow.
  func announceArrival(of newcomer: User, invitedWith code: Secret?, at now: Instant) throws {
    guard let code, let arrival = try viewer(newcomer.id, at: now),
      arrival.features.contains(.community)
    else { return }
    let hosts = try all(
      "SELECT created_by FROM invitations WHERE digest = \(code.digest) AND created_by IS NOT NULL",
      as: User.ID.self)
    let notice = Notice(
      .follows, "\(newcomer.name) joined", "They used your invitation.", link: newcomer.id.page,
      at: now)
    try notify(hosts, of: notice, from: arrival)
  }
}
