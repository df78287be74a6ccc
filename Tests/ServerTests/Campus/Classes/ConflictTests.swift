import KeepFitCore
import Testing

@Suite struct ConflictTests {
  @Test(arguments: Backend.all) func onlyStaffHearOfAClashAcrossMidnightInOneRoom(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus(zone: "Europe/London")
      let studio = try await app.addVenue("Studio", to: gym.campus)
      let pool = try await app.addVenue("Pool", to: gym.campus)
      try await gym.admin.addClass(to: gym.campus, "Spin", at: "2026-03-13T23:30:00Z") {
        $0.facilityId = studio
      }
      let yoga = try await gym.admin.addClass(to: gym.campus, "Yoga", at: "2026-03-14T00:00:00Z") {
        $0.facilityId = studio
      }
      let swim = try await gym.admin.addClass(to: gym.campus, "Swim", at: "2026-03-14T00:00:00Z") {
        $0.facilityId = pool
      }

      #expect(try await gym.admin.page("/classes/\(yoga.id)").contains("Studio also has Spin"))
      #expect(try await !gym.admin.page("/classes/\(swim.id)").contains("also has"))
      #expect(try await !gym.member.page("/classes/\(yoga.id)").contains("also has"))
    }
  }

  @Test(arguments: Backend.all) func aWeeklyClassWarnsOfAClashOnAnotherOfItsDays(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      let studio = try await app.addVenue("Studio", to: gym.campus)
      try await gym.admin.addClass(to: gym.campus, "Gala", at: "2026-03-25T18:30:00Z") {
        $0.facilityId = studio
      }
      let friday = try await gym.admin.addClass(to: gym.campus) {
        ($0.facilityId, $0.repeatsOn) = (studio, [.monday, .wednesday, .friday])
      }
      let page = try await gym.admin.page("/classes/\(friday.id)")
      #expect(page.contains("Studio also has Gala on") && page.contains("Wednesday 25 March"))
      #expect(!page.contains("later date"))
    }
  }
}
