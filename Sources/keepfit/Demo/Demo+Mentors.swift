import KeepFitCore
import Services

extension Demo {
  private static let weeksMentored = 5

  /// The demo member mentors two members and has a request waiting. The coach offers too, and a
  /// third offer waits for approval.
  func fillMentors(_ community: DemoCommunity) async throws {
    let (mentor, members) = (community.admin, community.members)
    let offers: [(Viewer, MentorOffer.Draft)] = [
      (
        mentor,
        .init(
          "First steps with a barbell",
          details: "The main lifts, a simple plan, and keeping to it through exam weeks.", places: 4
        )
      ),
      (
        community.staff,
        .init(
          "Strength for team sports",
          details: "Two sessions a week that fit around practice and matches.", places: 6)
      ),
    ]
    for (member, offer) in offers {
      _ = try await services.mentorOffers.save(offer, as: member)
      try await services.mentorOffers.approve(member.id, as: mentor)
    }
    _ = try await services.mentorOffers.save(
      .init("Your first 2 km row", details: "Technique first, then pacing.", places: 2),
      as: members[5])

    try await train(community.staff, on: [.tuesday, .thursday, .sunday], missingEvery: 13)

    let (keen, patchy) = (members[2], members[3])
    try await train(keen, on: [.monday, .wednesday, .friday], missingEvery: 11)
    try await train(patchy, on: [.tuesday, .thursday, .saturday], missingEvery: 3)
    let requests: [(Viewer, Mentorship.Request)] = [
      (keen, .init(workouts: true, body: true, meals: true)), (patchy, .init(workouts: true)),
      (members[4], .init(message: "My bench press has been stuck for months.", workouts: true)),
    ]
    for (member, request) in requests {
      _ = try await services.mentorships.ask(mentor.id, request, as: member)
    }
    for mentee in [keen, patchy] { try await services.mentorships.accept(mentee.id, as: mentor) }
    if let routine = try await services.assignments.assignable(by: mentor).first {
      _ = try await services.assignments.assign(
        .init(routine.id, on: [.monday]), to: keen.id, as: mentor)
    }
    _ = try await services.journal.save(
      Meal(.lunch, .init("Chicken, rice and broccoli", calories: 720, protein: 52)),
      on: today, as: keen)
  }

  private func train(_ member: Viewer, on days: [Weekday], missingEvery gap: Int) async throws {
    var plan = TrainingPlan.Changes()
    plan.trainingDays = days
    _ = try await services.plans.change(plan, as: member)
    var lifter = DemoLifter(catalogue: services.library.catalogue, zone: zone)
    let dates = (-Self.weeksMentored * 7..<0).map(today.adding(days:))
      .filter { days.contains($0.weekday) }
    for (number, date) in dates.enumerated() where !(number + 1).isMultiple(of: gap) {
      let progress = Double(number) / 100
      let day = DemoProgramme.days[number / 2 % DemoProgramme.days.count]
      var workout = lifter.lift(day, on: date, at: progress)
      workout.audience = .private
      _ = try await services.workouts.save(workout, id: Workout.ID(), as: member)
      _ = try await services.profiles.weighIn(lifter.weigh(at: progress), on: date, as: member)
    }
  }
}
