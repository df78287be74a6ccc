import KeepFitCore
import SQL

extension SQL {
  /// A query for the ids of a member's followers.
  static func followers(of member: User.ID, isAccepted: Bool = true) -> SQL {
    "SELECT follower_id FROM follows WHERE followee_id = \(member) AND is_accepted = \(isAccepted)"
  }

  /// A query for the ids of those whom a member follows.
  static func followed(by member: User.ID, isAccepted: Bool = true) -> SQL {
    "SELECT followee_id FROM follows WHERE follower_id = \(member) AND is_accepted = \(isAccepted)"
  }
}

extension Connection {
  func followState(of follower: User.ID, following member: User.ID) throws -> Follow.State? {
    try first(
      "SELECT is_accepted FROM follows WHERE follower_id = \(follower) AND followee_id = \(member)",
      as: Bool.self
    ).map { $0 ? .following : .requested }
  }

  /// Accepts the requests that wait for the viewer, or those of them that meet a condition.
  func acceptFollowers(of viewer: Viewer, _ condition: SQL? = nil, at now: Instant) throws {
    let accepted = try all(
      """
      UPDATE follows SET is_accepted = 1
      WHERE followee_id = \(viewer.id) AND is_accepted = 0 \(condition) RETURNING follower_id
      """, as: User.ID.self)
    guard !accepted.isEmpty else { return }
    let title = "You now follow \(try person(viewer.id).name)"
    try notify(
      accepted, of: Notice(.follows, title, "", link: viewer.id.page, at: now), from: viewer)
    try publish(Event(.people), to: (accepted + [viewer.id]).map(Channel.member))
  }

  func endFollow(by follower: User.ID, of member: User.ID) throws {
    let ended = try run(
      "DELETE FROM follows WHERE follower_id = \(follower) AND followee_id = \(member)")
    if ended > 0 { try publishFollowChange(between: follower, member) }
  }

  func publishFollowChange(between members: User.ID...) throws {
    try publish(Event(.people), to: members.map(Channel.member))
  }
}
