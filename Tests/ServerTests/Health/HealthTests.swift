import KeepFitCore
import TestSupport
import Testing

@Suite struct HealthTests {
  private func march(_ day: Int) throws -> LocalDate {
    try #require(LocalDate(year: 2_026, month: 3, day: day))
  }

  @Test(arguments: Backend.all) func theIndexFollowsTheLatestWeighInInAnyUnit(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      try await member.call(ProfileEndpoints.weighIn, march(10), Weight(150, .lb))
      try await member.weigh(100, on: "2026-01-01")
      #expect(try await member.call(HealthEndpoints.summary).bmi == nil)
      #expect(try await member.page("/health").contains("Add your height to see it."))

      _ = await member.api("PATCH", "me", #"{"height": {"value": 170, "unit": "cm"}}"#)
      let bmi = try await member.call(HealthEndpoints.summary).bmi
      #expect((bmi?.value, bmi?.category) == (23.5, .normal))
      #expect(try await member.page("/health").contains("about 53 to 72 kg"))
    }
  }

  @Test(arguments: Backend.all) func theTrendIsShownInTheMembersUnit(backend: Backend) async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      try await member.weigh(80, on: "2026-03-01")
      try await member.weigh(82, on: "2026-03-08")
      // 2 kg × (1 − 0.9⁷) is 1.043 kg, or 2.3 lb.
      let trend = try await member.call(HealthEndpoints.weightTrend, .init())
      #expect((trend.points.map(\.trendKg), trend.weeklyChangeKg) == ([80, 81.043], 1.043))
      _ = await member.api("PATCH", "me", #"{"unit": "lb"}"#)
      app.clock.advance(days: 100)
      let page = try await member.page("/health?period=month")
      #expect(page.contains("180.8 lb") && page.contains("+2.3 lb"))
      #expect(!page.contains(">Goal<"))
      _ = await member.api("PATCH", "me/plan", #"{"goalWeight": {"value": 80, "unit": "kg"}}"#)
      let chart = try await member.page("/health")
      #expect(chart.contains(">Goal<") && chart.contains("goal&quot;:176.3"))
    }
  }

  @Test(arguments: Backend.all) func aGirthKeepsItsUnitAndIsCorrectedAndDeletedByDate(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (member, other) = (try await app.member(), try await app.member("other"))
      try await member.call(HealthEndpoints.measure, march(9), .init(.waist, 35, .inch))
      try await member.call(HealthEndpoints.measure, march(1), .init(.waist, 90, .cm))
      try await member.call(HealthEndpoints.measure, march(5), .init(.waist, 83.82, .cm))
      try await member.call(HealthEndpoints.measure, march(9), .init(.waist, 32.25, .inch))
      try await member.call(HealthEndpoints.measure, march(9), .init(.bodyFat, 15, .percent))
      try await other.call(HealthEndpoints.deleteMeasurement, march(9), .init(.waist))
      #expect(try await other.call(HealthEndpoints.summary).measurements.isEmpty)
      #expect(try await other.call(HealthEndpoints.measurements, .init(.waist)).items.isEmpty)
      #expect(try await other.page("/health/waist").contains("Not measured yet"))

      let standings = try await member.call(HealthEndpoints.summary).measurements
      #expect(standings.map(\.latest.value) == [15, 32.25])
      #expect(standings.map(\.change) == [nil, -0.75])
      #expect(try await member.page("/health").contains("−0.75 in since 5 Mar"))
      let first = try await member.call(HealthEndpoints.measurements, .init(.waist, limit: 2))
      let second = try await member.call(
        HealthEndpoints.measurements, .init(.waist, cursor: first.next.map(Line.init(fitting:))))
      #expect([first, second].map { $0.items.map(\.unit) } == [[.inch, .cm], [.cm]])

      try await member.call(HealthEndpoints.deleteMeasurement, march(9), .init(.waist))
      let left = try await member.call(HealthEndpoints.summary).measurements
      #expect(left.map(\.latest.value) == [15, 83.82])
    }
  }

  @Test func whatNoBodyMeasuresIsRefusedByItsField() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member()
      let faults: [(BodyMeasurement.Draft, day: Int, field: String)] = [
        (.init(.bodyFat, 15, .cm), 1, "unit"), (.init(.waist, 80, .percent), 1, "unit"),
        (.init(.bodyFat, 155, .percent), 1, "value"), (.init(.waist, 121, .inch), 1, "value"),
        (.init(.neck, 4, .cm), 1, "value"), (.init(.waist, 80, .cm), 14, "date"),
      ]
      for (draft, day, field) in faults {
        await expectRefusal(422, about: field) {
          try await member.call(HealthEndpoints.measure, march(day), draft)
        }
      }
      #expect(try await member.api("GET", "me/measurements").problem.errors?.first?.field == "kind")
      #expect(await member.send("GET", "/health/wingspan").status == 404)
    }
  }
}
