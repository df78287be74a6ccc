import KeepFitCore
import Services

extension Demo {
  /// One session on air with some chat, one tomorrow, and one for the next yoga class.
  func fillLiveSessions(_ community: DemoCommunity) async throws {
    func draft(_ title: Title) throws -> LiveSession.Draft {
      var draft = LiveSession.Draft(title: title, category: try Activity.ID(validating: "yoga"))
      draft.link = try SecureLink(validating: Policy.demoMeeting)
      (draft.level, draft.audience) = (.beginner, .campus)
      return draft
    }
    let (sessions, host) = (services.liveSessions, community.staff)
    let onAir = try await sessions.create(draft("Morning mobility"), as: host).id
    let lines: [Title] = [
      "Mat is out, ready!", "Is there an easier hip opener?", "Thanks, that helps",
    ]
    for (viewer, line) in zip(community.members, lines) {
      _ = try await services.liveViewers.attend(onAir, as: viewer)
      _ = try await services.liveChat.send(.init(line, in: onAir), id: LiveMessage.ID(), as: viewer)
    }

    var later = try draft("Stretch and breathe")
    later.startsAt = zone.instant(on: today.adding(days: 1), secondOfDay: 20 * 3_600)
    _ = try await sessions.create(later, as: host)

    let booked = try await services.classes.mine(.init(), as: community.admin).items
    guard let yoga = booked.first(where: { $0.startsAt > services.clock.now }) else { return }
    var streamed = try draft(yoga.title)
    streamed.classId = yoga.id
    _ = try await sessions.create(streamed, as: host)
  }
}
