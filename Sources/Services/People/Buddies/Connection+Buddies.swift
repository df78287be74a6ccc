import KeepFitCore
import SQL

extension Connection {
  /// Ends two members' being buddies, any request between them, and their workouts together.
  func endBuddies(_ one: User.ID, _ other: User.ID) throws {
    let pair: SQL = "(\(one), \(other))"
    try run("DELETE FROM buddies WHERE user_id IN \(pair) AND buddy_id IN \(pair)")
    try run("DELETE FROM meet_ups WHERE proposer_id IN \(pair) AND invitee_id IN \(pair)")
  }

  /// How things stand with someone, as far as the viewer is to know.
  func buddyState(with member: User.ID, for viewer: Viewer) throws -> Buddy.State? {
    try Buddy.State.allCases.first {
      try exists("SELECT 1 FROM users WHERE id = \(member) AND \(viewer.stands($0, with: "users"))")
    }
  }

  /// Whether one member has asked another, be it declined or not.
  func hasBuddyRequest(from asker: User.ID, to member: User.ID) throws -> Bool {
    try exists(
      "SELECT 1 FROM buddies WHERE user_id = \(asker) AND buddy_id = \(member) AND is_accepted = 0")
  }

  func publishBuddyChange(to members: User.ID...) throws {
    try publish(Event(.buddies), to: members.map(Channel.member))
  }
}

extension Viewer {
  /// Whether a row of `users` is one of the viewer's buddies.
  func isBuddy(_ person: SQL) -> SQL { stands(.accepted, with: person) }

  /// Whether things stand in a certain way between the viewer and a row of `users`.
  func stands(_ state: Buddy.State, with person: SQL) -> SQL {
    let ids: SQL =
      switch state {
      case .accepted: "SELECT buddy_id FROM buddies WHERE user_id = \(id) AND is_accepted = 1"
      case .sent: "SELECT buddy_id FROM buddies WHERE user_id = \(id) AND is_accepted = 0"
      case .received:
        """
        SELECT user_id FROM buddies WHERE buddy_id = \(id) AND is_accepted = 0
        EXCEPT SELECT other_id FROM buddy_dismissals WHERE user_id = \(id) AND is_refusal = 1
        """
      }
    return "(\(person).id IN (\(ids)) AND \(isNeighbour(person)))"
  }
}
