import KeepFitCore
import TestSupport
import Testing

@Suite struct WorkoutSearchTests {
  @Test(arguments: Backend.all) func everyWordMustBeInTheTitleOrANoteWhateverItsCase(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (member, other) = (try await app.member(), try await app.member("other"))
      try await member.log("Deadlift day", on: 1, notes: "Last pull before the MEET")
      try await member.log("Épaules", on: 2, exerciseNote: "Left knee\nsore")
      try await member.log("Жим", on: 3, notes: #"90% of max, plan_b, a\b, "easy""#)
      try await member.log("Planxb", on: 4, notes: "900 of max")
      try await other.log("Meet day", on: 5, notes: "Knee")

      let cases: [Line: [Title]] = [
        "meet": ["Deadlift day"], "DAY  dead meet": ["Deadlift day"], "meet knee": [],
        "KNEE sore": ["Épaules"], "epaules": ["Épaules"], "ÉPAULES": ["Épaules"], "жИМ": ["Жим"],
        "90%": ["Жим"], "%": ["Жим"], "plan_b": ["Жим"], "_": ["Жим"], #"\"#: ["Жим"],
        #""easy""#: ["Жим"], "max": ["Planxb", "Жим"], "daylast": [], "exerciseId": [],
        "": ["Planxb", "Жим", "Épaules", "Deadlift day"],
      ]
      for (words, titles) in cases {
        #expect(try await member.titles(matching: words) == titles, "\(words)")
      }
      #expect(try await member.api("GET", "workouts?q=%00").problem.errors?.first?.field == "q")
    }
  }

  @Test(arguments: Backend.all) func searchFollowsEditsAndTheTextIsErasedWithTheWorkout(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      let workout = try await member.log("Squats", on: 1, notes: "Knee")
      var edit = Workout.Draft(editing: workout)
      edit.notes = "Hip"
      try await member.call(WorkoutEndpoints.save, workout.id, edit)
      #expect(try await member.titles(matching: "knee") == [])
      #expect(try await member.titles(matching: "hip") == ["Squats"])

      try await member.call(WorkoutEndpoints.delete, for: workout.id)
      #expect(try await member.titles(matching: "hip") == [])
      #expect(await member.api("GET", "workouts?deleted=true&q=hip").text.contains("Squats"))
      app.clock.advance(days: 30)
      try await app.services.upkeep.sweep()
      let kept = try await app.database.read {
        try $0.count("SELECT COUNT(folded_text) FROM workouts")
      }
      #expect(kept == 0)
    }
  }

  @Test(arguments: Backend.all) func matchesPageByCursorAndImportedOnesAreAmongThem(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (source, member) = (try await app.member("source"), try await app.member())
      for day in 1...6 {
        try await source.log(
          Title(fitting: "\(day.isMultiple(of: 2) ? "Meet" : "Rest") \(day)"), on: day)
      }
      _ = try await member.importing(source.archive)
      let first = try await member.call(WorkoutEndpoints.list, .init(q: "meet", limit: 2))
      let rest = try await member.call(
        WorkoutEndpoints.list, .init(q: "meet", cursor: first.next.map(Line.init(fitting:))))
      #expect(first.items.map(\.title) == ["Meet 6", "Meet 4"])
      #expect(rest.items.map(\.title) == ["Meet 2"] && rest.next == nil)
    }
  }

  @Test func thePageQuotesTheNoteThatMatchedAndSaysWhenNothingDoes() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      #expect(try await !member.page("/history").contains(#"role="search""#))
      try await member.log(
        "Squats", on: 1, notes: "Slept well",
        exerciseNote: "one two three four five six seven <i>Knees</i> fine")
      let found = try await member.page("/history?q=knee")
      #expect(
        found.contains("… two three four five six seven <b>&lt;i&gt;Knees&lt;/i&gt;</b> fine"))
      #expect(!found.contains("Slept"))
      let none = try await member.page("/history?q=elbow")
      #expect(none.contains("No workout matches") && none.contains(#"value="elbow""#))
      #expect(none.contains(#"href="/records?q=elbow""#))
    }
  }
}

extension Caller {
  @discardableResult
  fileprivate func log(_ title: Title, on day: Int, notes: Note? = nil, exerciseNote: Note? = nil)
    async throws -> Workout
  {
    var draft = try Workout.Draft([.kg(100, x: 5)], at: "2026-03-0\(day)T17:00:00Z")
    (draft.title, draft.notes, draft.exercises[0].note) = (title, notes, exerciseNote)
    return try await log(draft)
  }

  fileprivate func titles(matching words: Line) async throws -> [Title] {
    try await call(WorkoutEndpoints.list, .init(q: words)).items.map(\.title)
  }
}
