import KeepFitCore
import SQL

/// Routines that mentors put on their mentees' plans.
package struct Assignments: Sendable {
  private static let mostForOneMentee = 50

  let database: Database
  let clock: WallClock
  let policy: Policy
  let library: Library

  package func received(by viewer: Viewer) async throws -> [Assignment] {
    try await database.read { db in
      try db.assignments(of: viewer, from: db.mentorships(as: .mentee, viewer).map(\.mentor))
    }
  }

  package func given(to mentee: User.ID, by viewer: Viewer) async throws -> [Assignment] {
    try await database.read { db in
      try db.assignments(of: db.acceptedMentee(mentee, of: viewer), from: [db.person(viewer.id)])
    }
  }

  /// The viewer's own routines that have something in them.
  package func assignable(by viewer: Viewer) async throws -> [Routine] {
    try await database.read { try $0.routines(of: viewer) }.filter { !$0.exercises.isEmpty }
  }

  package func assign(_ draft: Assignment.Draft, to id: User.ID, as viewer: Viewer) async throws
    -> Assignment.Outcome
  {
    try draft.validate()
    return try await database.write { db in
      try db.lock(viewer, and: id)
      let mentee = try db.acceptedMentee(id, of: viewer)
      try db.count(.posts, by: viewer, under: policy, at: clock.now)
      guard let source: Routine = try db.plan(draft.routineId, of: viewer.id),
        !source.exercises.isEmpty
      else { throw Problem.invalid("routineId", "Choose one of your routines that has exercises.") }
      try db.requireShareable(.routine, source.id, by: viewer)
      let earlier = try db.assignmentRow(
        from: viewer, where: "mentee_id = \(id) AND source_id = \(source.id)")
      guard earlier != nil || draft.days != nil else {
        throw Problem.invalid("days", "Choose at least one day.")
      }

      var schedule = try db.routineSchedule(of: mentee, library: library)
      var row = try send(source, to: mentee, after: earlier, as: viewer, in: db)
      let earlierDays = earlier.map { schedule.plan.days(of: $0.copy.id) } ?? []
      let days = Weekday.allCases.filter((draft.days ?? earlierDays).contains)
      let endsRotation = !days.isEmpty && !schedule.isByDay && earlierDays.isEmpty
      if endsRotation { schedule.goByDay(leavingOut: row.copy.id) }
      if let earlier { schedule.free(daysOf: earlier.copy.id, for: earlier.displaced) }
      let displaced = schedule.put(row.copy.id, on: days)
      // Another assignment must not come back by itself: by then it may have been taken off.
      let assigned = try db.all(
        "SELECT copy_id FROM assignments WHERE mentee_id = \(id)", as: Routine.ID.self)
      row.displaced = displaced.filter { !assigned.contains($0.routineId) }
      try db.save(row, from: viewer)
      try db.save(schedule.plan, of: mentee)

      let assignment = Assignment(
        id: row.copy.id, sourceId: source.id, mentor: try db.person(viewer.id), title: row.title,
        days: days, isOutdated: false)
      let replaced = schedule.titled(displaced.filter { !earlierDays.contains($0.weekday) })
      let notice = Notice(
        of: assignment, isNew: earlier == nil, replacing: replaced, endsRotation: endsRotation,
        behind: schedule.programme, at: clock.now)
      try db.notify([id], of: notice, from: viewer)
      try db.publish(Event(.mentoring), to: [.member(id), .member(viewer.id)])
      let seesPlan = try db.mentee(id, trusting: viewer, with: .workouts) != nil
      return Assignment.Outcome(assignment, replaced: seesPlan ? replaced : [])
    }
  }

  package func takeOffPlan(_ id: Routine.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      guard let row = try db.assignmentRow(from: viewer, where: "copy_id = \(id)") else {
        throw Problem.notFound("assignment")
      }
      try db.lock(viewer, and: row.mentee)
      let mentee = try db.acceptedMentee(row.mentee, of: viewer)
      var schedule = try db.routineSchedule(of: mentee, library: library)
      let before = schedule.plan
      schedule.free(daysOf: id, for: row.displaced)
      schedule.endTurns(of: id)
      guard schedule.plan != before else { return }
      try db.save(schedule.plan, of: mentee)
      let notice = Notice(
        .mentoring, "\(try db.person(viewer.id).name) took \(row.title) off your plan",
        "It stays among your routines.", link: "/plan", at: clock.now)
      try db.notify([mentee.id], of: notice, from: viewer)
      try db.publish(Event(.mentoring), to: [.member(mentee.id), .member(viewer.id)])
    }
  }

  /// Gives the mentee the routine as it is now. A copy that they have changed is theirs, so a newer
  /// version goes beside it, and not over it.
  private func send(
    _ source: Routine, to mentee: Viewer, after earlier: AssignmentRow?, as viewer: Viewer,
    in db: any Connection
  ) throws -> AssignmentRow {
    let held = try earlier.flatMap { row -> Routine? in try db.plan(row.copy.id, of: mentee.id) }
    if let earlier, held != nil, earlier.source.revision == source.revision { return earlier }
    let given = try db.assignments(of: mentee, from: [db.person(viewer.id)])
    guard held != nil || given.count < Self.mostForOneMentee else {
      throw Problem.conflict("You can give one mentee \(Self.mostForOneMentee) routines.")
    }
    let copy = try db.copy(
      source.draft, naming: db.exercises(of: viewer.id, in: source.exercises), to: mentee,
      over: held?.revision == earlier?.copy.revision ? held : nil, library: library)
    return AssignmentRow(
      mentee: mentee.id, source: (source.id, source.revision), copy: (copy.id, copy.revision),
      title: source.title)
  }
}

extension Services {
  package var assignments: Assignments {
    Assignments(database: database, clock: clock, policy: policy, library: library)
  }
}
