import KeepFitCore
import SQL
import TestSupport
import Testing

@Suite struct RoutineTests {
  @Test(arguments: Backend.all) func routinesKeepTheOrderThatTheyAreGiven(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      var ids: [Routine.ID] = []
      for title: Title in ["A", "B", "C", "D"] { ids.append(try await member.addRoutine(title).id) }
      try await member.call(RoutineEndpoints.reorder, .init(ids: [ids[2], Routine.ID(), ids[0]]))
      try await member.addRoutine("E")
      let first = try await member.call(RoutineEndpoints.own, .init(limit: 3))
      let rest = try await member.call(
        RoutineEndpoints.own, .init(cursor: first.next.map(Line.init(fitting:))))
      #expect((first.items + rest.items).map(\.title) == ["C", "A", "B", "D", "E"])
    }
  }

  @Test(arguments: Backend.all) func aStaleEditOfARoutineIsRefused(backend: Backend) async throws {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      let id = try await member.addRoutine("Push").id
      var edit = Routine.Draft(title: "Push A")
      edit.revision = 1
      #expect(try await member.call(RoutineEndpoints.save, id, edit).revision == 2)
      edit.title = "Push B"
      await expectRefusal(409) { try await member.call(RoutineEndpoints.save, id, edit) }
      edit.revision = nil
      #expect(try await member.call(RoutineEndpoints.save, id, edit).title == "Push B")
    }
  }

  @Test(arguments: Backend.all) func changingOrDeletingARoutineLeavesHistoryAlone(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      var draft = try Workout.Draft([.kg(80, x: 5)])
      let routine = try await member.addRoutine("Push")
      draft.routineId = routine.id
      let workout = try await member.log(draft)
      try await member.call(RoutineEndpoints.save, routine.id, .init(title: "Emptied"))
      try await member.call(RoutineEndpoints.delete, for: routine.id)
      #expect(try await member.call(RoutineEndpoints.own, .init()).items.isEmpty)
      #expect(try await member.workouts == [workout])
      #expect(try await member.call(RoutineEndpoints.restore, for: routine.id).title == "Emptied")
    }
  }

  @Test(arguments: Backend.all) func theNextRoutineFollowsTheLastOneDone(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      func next() async throws -> Routine {
        try await member.call(
          RoutineEndpoints.read,
          for: #require(await member.call(WorkoutEndpoints.snapshot).nextRoutineId))
      }
      _ = await member.api("PATCH", "me", #"{"place": "park"}"#)
      #expect(try await next().place == .park)

      for title: Title in ["Push", "Pull"] { try await member.addRoutine(title) }
      for (day, expected) in zip(1..., ["Push", "Pull", "Push"]) {
        var draft = try Workout.Draft([], at: "2026-03-0\(day)T10:00:00Z")
        let routine = try await next()
        #expect(routine.title.rawValue == expected)
        draft.routineId = routine.id
        try await member.log(draft)
      }
    }
  }

  @Test func restoringARoutineCannotPassTheLimitOfAThousand() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      let deleted = try await member.addRoutine("Old").id
      try await member.call(RoutineEndpoints.delete, for: deleted)
      _ = try await app.database.write { db in
        try db.run(
          """
          INSERT INTO routines (id, user_id, position, audience)
          SELECT value, user_id, value, audience FROM routines, (\(select: Array(1...999)))
          """)
      }
      let last = try await member.addRoutine("The thousandth").id
      await expectRefusal(409) { try await member.addRoutine("One more") }
      await expectRefusal(409) { try await member.call(RoutineEndpoints.restore, for: deleted) }
      await expectRefusal(404) { try await member.call(RoutineEndpoints.read, for: deleted) }
      try await member.call(RoutineEndpoints.delete, for: last)
      for _ in 1...2 {
        #expect(try await member.call(RoutineEndpoints.restore, for: deleted).title == "Old")
      }
    }
  }

  @Test func targetsThatMakeNoSenseAreRefused() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      let circuit = #""circuit": {"rounds": 3, "restSeconds": 10, "roundRestSeconds": 60},"#
      let faults = [
        ("", #"{"reps": 8, "maxReps": 5}"#, "exercises[0].sets[0].maxReps"),
        (
          "", #"{"percent": 80, "weight": {"value": 60, "unit": "kg"}}"#,
          "exercises[0].sets[0].percent"
        ),
        (circuit, #"{"reps": 8}"#, "exercises[0].sets"),
      ]
      for (extra, set, field) in faults {
        let json =
          #"{"title": "T", \#(extra) "exercises": [{"exerciseId": "push-up", "sets": [\#(set)]}]}"#
        #expect(
          try await member.api("PUT", "routines/\(Routine.ID())", json).problem.errors?.first?.field
            == field)
      }
    }
  }
}
