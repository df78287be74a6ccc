import KeepFitCore
import Services

extension Demo {
  /// The ordinary member whom a visitor can try: a year of training, two buddies and a mentor.
  func fillStudent(_ community: DemoCommunity) async throws {
    let (student, coach, members) = (community.student, community.staff, community.members)
    try await fillLog(weeks: 52, as: student)
    try await fillHealth(as: student)
    try await fillJournal(as: student)
    try await fillPlan(as: student)
    _ = try await services.introductions.change(
      .init(bio: "Second-year geography. Lifting between lectures."), as: student)
    _ = try await services.buddyFinder.save(
      BuddyCard(level: .intermediate, place: .gym, days: [.monday, .friday], times: [.evening]),
      as: student)
    for member in [coach] + members.prefix(3) {
      _ = try await services.follows.follow(member.id, as: student)
    }
    for buddy in members.prefix(2) {
      _ = try await services.follows.follow(student.id, as: buddy)
      _ = try await services.buddies.ask(buddy.id, as: student)
      _ = try await services.buddies.ask(student.id, as: buddy)
    }
    _ = try await services.mentorships.ask(coach.id, .init(workouts: true), as: student)
    try await services.mentorships.accept(student.id, as: coach)
    try await services.blocks.block(members[4].id, as: student)
    try await deleteAWorkout(of: student)
    try await services.inbox.markAllRead(as: student)

    // The rest is left for the visitor to read and answer.
    let routines = try await services.assignments.assignable(by: coach)
    if let routine = routines.first(where: { $0.title == "First dumbbells" }) {
      _ = try await services.assignments.assign(
        .init(routine.id, on: [.saturday]), to: student.id, as: coach)
    }
    try await write(
      "I have put a lighter day on your Saturday. Tell me how it goes.",
      in: services.chats.open(with: student.id, as: coach), as: coach)
    let legDay = MeetUp.Draft(
      date: today.adding(days: 2), time: TimeOfDay(minutes: 7 * 60),
      place: "The squat racks", note: "Legs before breakfast?")
    _ = try await services.meetUps.propose(legDay, to: student.id, as: members[1])
  }

  /// So that there is one to bring back.
  private func deleteAWorkout(of member: Viewer) async throws {
    var lifter = DemoLifter(catalogue: services.library.catalogue, zone: zone)
    let draft = lifter.lift(DemoProgramme.days[0], on: today.adding(days: -2), at: 1)
    let id = Workout.ID()
    _ = try await services.workouts.save(draft, id: id, as: member)
    try await services.workouts.delete(id, as: member)
  }
}
