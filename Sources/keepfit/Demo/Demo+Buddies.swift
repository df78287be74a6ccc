import KeepFitCore
import Services

extension Demo {
  /// Three buddies who are also each other's, a request, some suggestions and a workout together.
  func fillBuddies(_ community: DemoCommunity) async throws {
    let cards = [
      BuddyCard(
        level: .intermediate, place: .gym, days: [.monday, .wednesday, .friday], times: [.evening],
        about: "Push, pull, legs. Glad of a spotter on bench day."),
      BuddyCard(level: .advanced, place: .gym, days: [.monday, .friday], times: [.evening]),
      BuddyCard(level: .intermediate, place: .gym, times: [.morning]),
      BuddyCard(level: .beginner, place: .gym, days: [.wednesday, .saturday]),
      BuddyCard(
        level: .intermediate, place: .home, days: [.wednesday, .friday], times: [.evening],
        about: "Moving from kettlebells to barbells."),
      BuddyCard(
        level: .intermediate, place: .gym, days: [.monday, .wednesday, .sunday], times: [.evening],
        about: "Chasing a 140 kg squat after lectures."),
      BuddyCard(level: .advanced, place: .gym, days: [.tuesday, .friday], times: [.morning]),
      BuddyCard(
        level: .beginner, place: .park, days: [.monday, .saturday], times: [.afternoon, .evening],
        about: "Hill sprints, and a first pull-up one day."),
    ]
    let people = [community.admin] + community.members
    for (person, card) in zip(people, cards) {
      _ = try await services.buddyFinder.save(card, as: person)
    }
    for one in people.prefix(4) {
      for other in people.prefix(4) where other.id != one.id {
        _ = try await services.buddies.ask(other.id, as: one)
      }
    }
    _ = try await services.buddies.ask(community.admin.id, as: community.members[3])

    var draft = MeetUp.Draft(
      date: today.adding(days: 1), time: TimeOfDay(minutes: 18 * 60),
      place: "The gym", note: "Heavy bench. Bring chalk.")
    draft.facilityId = try await services.classes.venues(
      of: community.campus.id, as: community.admin
    )
    .last?.id
    let meetUp = try await services.meetUps.propose(
      draft, to: community.admin.id, as: community.members[0])
    _ = try await services.meetUps.accept(
      meetUp.id, .init(revision: meetUp.revision), as: community.admin)
  }
}
