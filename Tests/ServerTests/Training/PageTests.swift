import KeepFitCore
import TestSupport
import Testing

@testable import keepfit

@Suite struct PageTests {
  @Test func whatMembersTypeStaysTextOnEveryPage() async throws {
    try await App.run(on: .sqlite) { app in
      let (member, text) = (try await app.member(), "\"'>\u{600}<img src=x>")
      var (profile, title) = (Profile.Changes(), Title(fitting: text))
      profile.name = title
      try await member.call(ProfileEndpoints.change, profile)
      try await member.call(AccountEndpoints.createToken, .init(name: title))
      try await member.call(InvitationEndpoints.create, .init(label: Line(fitting: text)))
      let exercise = try await member.addExercise(title).id
      try await member.addRoutine(title, of: exercise)
      var draft = try Workout.Draft([.kg(60, x: 8)], of: exercise)
      (draft.title, draft.notes, draft.exercises[0].note) = (
        title, Note(fitting: text), Note(fitting: text)
      )
      let workout = try await member.log(draft)
      try await member.call(WorkoutEndpoints.delete, for: member.log(draft).id)

      let paths = [
        "/", "/me", "/settings", "/security", "/invitations", "/history", "/history/calendar",
        "/history/deleted", "/records", "/workouts/\(workout.id)", "/exercises/\(exercise)",
        "/history?q=\(text)", "/calculators?weight=\(text)", "/register?invitation=\(text)",
      ]
      for path in paths {
        let bytes = Array(try await member.page(path).utf8)
        #expect(bytes.contains("&lt;img src=x&gt;".utf8) && !bytes.contains("<img".utf8), "\(path)")
      }
    }
  }

  @Test func signingInNeverLeadsToAnotherSite() async throws {
    try await App.run(on: .sqlite) { app in
      _ = try await app.member()
      #expect(
        await app.visitor.send("GET", "/records").headers["Location"] == "/sign-in?next=/records")
      #expect(try await app.visitor.page("/sign-in?next=/records").contains(#"data-go="/records""#))
      #expect(try await app.visitor.page("/sign-in?next=//evil.test").contains(#"data-go="/""#))
    }
  }

  @Test func aWorkoutKeepsItsClockTimesAfterTravelAndAcrossMidnight() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member(zone: "America/New_York")
      var draft = try Workout.Draft([.kg(10, x: 5)], at: "2026-03-02T23:00:00-05:00")
      draft.endedAt = draft.startedAt.adding(seconds: 7_200)
      let workout = try await member.log(draft)
      _ = await member.api("PATCH", "me", #"{"timeZone": "Europe/London", "unit": "lb"}"#)
      let page = try await member.page("/workouts/\(workout.id)")
      for text in [
        "Monday 2 March", "23:00–01:00 the next day (America/New_York)", "2 h 00",
        "10 kg × 5", "110 lb",
      ] {
        #expect(page.contains(text), "\(text)")
      }
    }
  }

  @Test func theCalendarHasEachDayOnceWhenTheClocksChange() async throws {
    try await App.run(on: .sqlite) { app in
      let page = try await app.member(zone: "Europe/Paris").page(
        "/history/calendar?month=2025-10-01")
      #expect(page.matches(of: /\?day=2025-10-(\d\d)/).compactMap { Int($0.1) } == Array(1...31))
    }
  }

  @Test(arguments: [
    ("monday", "1 workout<", "2026-03-09"), ("sunday", "2 workouts<", "2026-03-08"),
  ])
  func oneSettingStartsTheWeekForBothItsCountAndItsDays(
    start: String, count: String, firstDay: String
  ) async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      for day in [8, 9] { try await member.log(.kg(60, x: 5), on: day) }
      _ = await member.api("PATCH", "me", #"{"weekStart": "\#(start)"}"#)
      let page = try await member.page("/")
      #expect(
        page.firstMatch(of: /This week<\/h2>\s*<span class="muted">([^<]*<)/)?.1 == count[...])
      #expect(page.firstMatch(of: /\?day=([\d-]+)/)?.1 == firstDay[...])
    }
  }

  @Test func aLiftingLogOnlyHasNoTimerAndNoCalories() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      try await member.weigh(80, on: "2026-03-01")
      let workout = try await member.log(.kg(60, x: 5))
      for logOnly in [false, true] {
        _ = await member.api("PATCH", "me", #"{"logOnly": \#(logOnly)}"#)
        #expect(try await member.page("/").contains("Time an activity") != logOnly)
        #expect(try await member.page("/workouts/\(workout.id)").contains("Calories") != logOnly)
      }
    }
  }

  @Test func aLinkToTheCalculatorIsAnsweredByTheFormulaThatItShows() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      _ = await member.api("PATCH", "me", #"{"formula": "brzycki"}"#)
      let page = try await member.page("/calculators?weight=100&reps=5")
      // 100 × 36 / 32, where Epley gives 116.7.
      #expect(page.contains(#""brzycki" selected"#) && page.contains(#""headline">112.5 kg"#))
    }
  }

  @Test func theDemoHoldsTwoYearsOfGettingStrongerAndSparesRealData() async throws {
    try await App.run(on: .sqlite) { app in
      let zone = try TimeZoneID(validating: "Pacific/Auckland")
      try await Demo(services: app.services, zone: zone).install()
      let member = try await app.visitor.signIn("demo", password: "demo-lifter")
      #expect(try await member.call(CampusEndpoints.membership).campus.timeZone == zone)
      let workouts = try await member.workouts
      #expect(workouts.allSatisfy { (9...18).contains($0.startedAt.local(in: zone).hour) })
      let bench = workouts.compactMap { $0.sets(of: .bench).last?.weight?.kilograms }
      #expect(
        workouts.count > 250 && workouts.last?.localDate.rawValue.hasPrefix("2024-03") == true)
      #expect(try #require(bench.first) > #require(bench.last) + 20)
    }
    try await App.run(on: .sqlite) { app in
      _ = try await app.member()
      await #expect(throws: Failure.self) { try await Demo(services: app.services).install() }
    }
  }
}
