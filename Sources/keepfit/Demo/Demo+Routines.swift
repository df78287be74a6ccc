import KeepFitCore
import Services

extension Demo {
  /// A dozen shared routines and a programme, each liked by a few members.
  func fillRoutines(_ community: DemoCommunity) async throws {
    let people = [community.staff] + community.members
    for (number, routine) in DemoRoutine.all.enumerated() {
      let id = Routine.ID()
      _ = try await services.routines.save(routine.draft, id: id, as: people[routine.author])
      let fans = people.indices.filter {
        $0 != routine.author && ($0 + number) % (number % 4 + 2) == 0
      }
      let visitors = number % 5 == 1 ? [community.admin, community.student] : []
      for fan in fans.map({ people[$0] }) + visitors {
        try await services.responses.like(Listing.Key(.routine, id), as: fan)
      }
    }

    let days = DemoRoutine.all.prefix(2).map {
      Programme.Day(title: $0.title, exercises: $0.draft.exercises)
    }
    var programme = Programme.Draft(
      title: "Your first month", weeks: Array(repeating: Programme.Week(days: days), count: 4))
    (programme.place, programme.level, programme.audience) = (.gym, .beginner, .everyone)
    programme.caption = .set("Twice a week for four weeks. Turning up is the goal.")
    let id = Programme.ID()
    _ = try await services.plans.save(programme, id: id, as: community.staff)
    for fan in community.members.prefix(3) {
      try await services.responses.like(Listing.Key(.programme, id), as: fan)
    }
  }
}
