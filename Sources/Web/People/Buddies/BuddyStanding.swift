import HTML
import KeepFitCore
import Services

/// How far the member is from being someone's buddy, for that person's profile.
struct BuddyStanding {
  private let person: User
  private let member: Member
  private let state: Buddy.State?
  private let mayAsk: Bool

  init(_ services: Services, with person: User, for member: Member) async throws {
    let standing = try await services.buddies.standing(with: person.id, as: member.viewer)
    self.person = person
    self.member = member
    state = standing.state
    mayAsk = standing.mayAsk
  }

  var actions: HTML? {
    let buttons = BuddyButtons(person)
    switch state {
    case nil: return mayAsk ? buttons.ask("Add as buddy") : nil
    case .sent: return buttons.withdraw("Withdraw buddy request")
    case .received: return "\(buttons.accept("Accept buddy request"))\(buttons.decline)"
    case .accepted: return "\(messageButton(to: person))\(buttons.plan)\(buttons.remove)"
    }
  }

  /// What is still to happen before the two can chat.
  var wayToChat: String? {
    let limit = member.viewer.standing == .community ? "" : " Buddies are of one campus."
    switch state {
    case nil where !mayAsk:
      return "To chat, follow each other and then add them as a buddy.\(limit)"
    case nil, .received: return "Buddies can chat, and plan workouts together."
    case .sent: return "You can chat once \(person.name) accepts."
    case .accepted: return nil
    }
  }
}
