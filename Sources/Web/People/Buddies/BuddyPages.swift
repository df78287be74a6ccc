import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addBuddies() {
    let services = services
    showCircle("/buddies") { visit, member, campus in
      let screen = try await BuddiesScreen(services, visit, for: member)
      return Screen(.buddies, of: campus, for: member, screen.content)
    }
    showCircle("/buddies/card") { _, member, campus in
      if let card = try await services.buddyFinder.card(of: member.viewer) {
        return buddyCardScreen(card, isSaved: true, in: campus, for: member)
      }
      let card = try await services.buddyFinder.likelyCard(for: member.viewer)
      return buddyCardScreen(card, isSaved: false, in: campus, for: member)
    }
    show("/buddies/{id}/meet-up") { visit, member in
      try await proposalScreen(
        to: services.buddies.buddy(visit.path(), as: member.viewer),
        venues: meetingPlaces(services, for: member), for: member)
    }
    show("/meet-ups/{id}") { visit, member in
      try await meetUpScreen(
        services.meetUps.meetUp(visit.path(), as: member.viewer),
        venues: meetingPlaces(services, for: member), for: member)
    }
  }
}

private func meetingPlaces(_ services: Services, for member: Member) async throws -> Venues {
  guard member.uses(.campus), let campus = member.viewer.campus else { return [] }
  return try await services.classes.venues(of: campus, as: member.viewer)
}

/// The workouts that the member has planned with buddies, on Today: the next few, and any that wait
/// for an answer.
func meetUps(_ services: Services, for member: Member) async throws -> HTML? {
  let all = try await services.meetUps.list(.everyMeetUp, as: member.viewer).items
  let shown = all.enumerated().filter { $0.offset < 3 || $0.element.state != .accepted }
  let more: HTML = #"<a class="button" href="/buddies">All \#(all.count) workouts together</a>"#
  return """
    \(live(.buddies))
    \(shown.map { meetUpCard($0.element, for: member) })
    \(if: shown.count < all.count, more)
    """
}

extension PageQuery {
  static let everyMeetUp = PageQuery(limit: Bounded(clamping: MeetUps.mostComing))
}

extension Icon {
  static let buddies = Icon("people")
}
