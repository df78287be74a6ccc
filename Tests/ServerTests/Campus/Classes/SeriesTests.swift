import KeepFitCore
import Testing

@Suite struct SeriesTests {
  @Test(arguments: Backend.all) func aSeriesKeepsItsWallTimeAcrossDaylightSavingAndNeverEnds(
    backend: Backend
  )
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus(zone: "Europe/Paris")
      // Sunday at 02:30, which the clocks of Paris jump over on 29 March.
      try await gym.admin.addClass(to: gym.campus, at: "2026-03-22T01:30:00Z") {
        $0.repeatsOn = [.sunday]
      }
      let classes = try await gym.member.classes(of: gym.campus)
      #expect(
        classes.prefix(3).map(\.startsAt.rawValue) == [
          "2026-03-22T01:30:00Z", "2026-03-29T01:30:00Z", "2026-04-05T00:30:00Z",
        ])
      #expect(classes.last?.date.rawValue == "2026-05-31")

      app.clock.advance(days: 14)
      try await app.services.jobs.runDue()
      #expect(
        try await gym.member.classes(of: gym.campus).last?.startsAt.rawValue
          == "2026-06-14T00:30:00Z")

      var changes = Campus.Changes()
      changes.timeZone = try TimeZoneID(validating: "Asia/Tokyo")
      try await gym.admin.call(CampusEndpoints.change, gym.id, changes)
      app.clock.advance(days: 7)
      try await app.services.jobs.runDue()
      let moved = try await gym.member.classes(of: gym.campus)
      #expect(
        moved.count == 12 && moved.allSatisfy { $0.startsAt.rawValue.hasSuffix("T17:30:00Z") })
    }
  }

  @Test(arguments: Backend.all) func eachWeekdayIsASeriesFromItsFirstClassToCome(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      func add(on days: [Weekday], until lastDay: String) async throws -> GymClass {
        // This morning, a Thursday, which has passed.
        try await gym.admin.addClass(to: gym.campus, at: "2026-03-12T09:00:00Z") {
          ($0.repeatsOn, $0.repeatsUntil) = (days, try LocalDate(validating: lastDay))
        }
      }
      for days: [Weekday] in [[], [.monday, .thursday]] {
        await expectRefusal(422, about: "repeatsUntil") {
          try await add(on: days, until: "2026-03-15")
        }
      }

      let first = try await add(on: [.monday, .thursday, .friday, .monday], until: "2026-03-23")
      let classes = try await gym.member.classes(of: gym.campus)
      #expect(classes.map(\.date.parts.day) == [13, 16, 19, 20, 23] && classes.first == first)
      try await gym.admin.call(ClassEndpoints.cancel, classes[1].id, .init())
      let page = try await gym.member.page("/classes/\(first.id)")
      #expect(
        classes.dropFirst().map { page.contains($0.id.rawValue) } == [true, true, false, false])

      try await gym.admin.change(first, #"{"scope": "thisAndLater", "capacity": 9}"#)
      #expect(try await gym.member.classes(of: gym.campus).map(\.capacity) == [9, 1, 1, 9, 1])
    }
  }

  @Test(arguments: Backend.all) func aSeriesLosesOnlyTheClassesPastANewLastDay(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      try await gym.admin.addClass(to: gym.campus, at: "2026-03-16T18:00:00Z") {
        $0.repeatsOn = [.monday]
      }
      let mondays = try await gym.admin.classes(of: gym.campus).map { "classes/\($0.id)" }
      let steps = [
        ("PATCH", mondays[3], #"{"date": "2026-04-10", "scope": "thisAndLater"}"#),
        ("PATCH", mondays[0], #"{"repeatsUntil": "2026-03-30"}"#),
        ("PUT", "\(mondays[1])/cancellation", #"{"scope": "thisAndLater"}"#),
        ("DELETE", "\(mondays[1])/cancellation", ""),
        ("PATCH", mondays[0], #"{"instructor": "Coach", "scope": "thisAndLater"}"#),
      ]
      var running: [Int] = []
      for (method, route, body) in steps {
        #expect(await gym.admin.api(method, route, body).status == 200)
        running.append(try await gym.admin.classes(of: gym.campus).count { !$0.isCancelled })
      }
      #expect(running.dropFirst() == [3, 1, 2, 2])
    }
  }

  @Test(arguments: Backend.all) func aChangeReachesOneClassOrTheLaterOnesAndKeepsBookings(
    backend: Backend
  )
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      try await gym.admin.addClass(to: gym.campus) {
        ($0.repeatsOn, $0.opensDaysBefore) = ([.friday], 30)
      }
      let weeks = try await gym.member.classes(of: gym.campus)
      try await gym.member.book(weeks[2])
      try await gym.admin.change(weeks[3], #"{"instructor": "Cover", "date": "2026-04-01"}"#)
      try await gym.admin.change(
        weeks[1], #"{"scope": "thisAndLater", "date": "2026-03-21", "time": "10:00"}"#)
      app.clock.advance(days: 1)
      let changed = try await gym.member.classes(of: gym.campus)
      #expect(
        changed.prefix(5).map { "\($0.date) \($0.time) \($0.instructor)" } == [
          "2026-03-13 18:00 ", "2026-03-21 10:00 ", "2026-03-28 10:00 ", "2026-04-04 10:00 Cover",
          "2026-04-11 10:00 ",
        ])
      #expect(changed.map(\.id) == weeks.map(\.id) && changed[2].myStatus == .booked)
      #expect(
        try await gym.member.classNews == [
          "Spin on Friday 27 March at 18:00 has changed: It moves to Saturday 28 March at 10:00."
        ])

      app.clock.advance(days: 7)
      try await app.services.jobs.runDue()
      #expect(
        try await gym.member.classes(of: gym.campus).last?.startsAt.rawValue
          == "2026-06-06T10:00:00Z")
    }
  }

  @Test(arguments: Backend.all) func cancellingTellsThoseBookedAndCanBeTakenBack(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      try await gym.admin.addClass(to: gym.campus) {
        ($0.repeatsOn, $0.opensDaysBefore) = ([.friday], 30)
      }
      let weeks = try await gym.member.classes(of: gym.campus)
      for week in [0, 3] { try await gym.member.book(weeks[week]) }

      try await gym.admin.call(ClassEndpoints.cancel, weeks[0].id, .init(reason: "No bikes."))
      #expect(try await gym.staff.refusal(toBook: weeks[0]) == "This class is cancelled.")
      app.clock.advance(minutes: 1)
      try await gym.admin.call(ClassEndpoints.reinstate, for: weeks[0].id)
      app.clock.advance(minutes: 1)
      try await gym.admin.call(ClassEndpoints.cancel, weeks[2].id, .init(scope: .thisAndLater))
      #expect(
        try await gym.member.classNews == [
          "Spin is cancelled: It was to be on Friday 13 March at 18:00. No bikes.",
          "Spin is back on: It will be held on Friday 13 March at 18:00 after all.",
          "Spin is cancelled: It was to be on Friday 3 April at 18:00.",
        ])
      try await app.services.jobs.runDue()
      #expect(
        try await gym.member.classes(of: gym.campus).map(\.isCancelled) == [
          false, false, true, true,
        ])
      #expect(try await gym.member.view(of: weeks[0]).myStatus == .booked)
    }
  }

  @Test(arguments: Backend.all) func theEndOfASeriesCanBeMovedEitherWay(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      let first = try await gym.admin.addClass(to: gym.campus) {
        ($0.repeatsOn, $0.repeatsUntil) = ([.friday], try LocalDate(validating: "2026-03-27"))
      }
      #expect(try await gym.member.classes(of: gym.campus).count == 3)
      for (end, count) in [
        (#""2026-03-26""#, 2), (#""2026-03-13""#, 1), ("null", 12), (#""2026-04-03""#, 4),
      ] {
        try await gym.admin.change(first, #"{"repeatsUntil": \#(end)}"#)
        #expect(
          try await gym.member.classes(of: gym.campus).map(\.series?.week) == Array(0..<count))
      }
      await expectRefusal(422, about: "repeatsUntil") {
        try await gym.admin.change(first, #"{"repeatsUntil": "2026-03-12"}"#)
      }
    }
  }

  @Test(arguments: Backend.all) func aClassThatCannotBeIsRefusedByItsField(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      let elsewhere = try await app.addVenue(
        "Pool", to: gym.outsider.call(CampusEndpoints.membership).campus)
      let spin = try await gym.admin.addClass(to: gym.campus)
      let faults = [
        "facilityId": #"{"facilityId": "\#(elsewhere)"}"#, "date": #"{"date": "2026-03-11"}"#,
        "startsAt": #"{"startsAt": "2026-03-14T10:00:00Z", "time": "10:00"}"#,
        "closesMinutesBefore": #"{"opensDaysBefore": 1, "closesMinutesBefore": 1440}"#,
        "repeatsUntil": #"{"repeatsUntil": "2026-05-01"}"#,
      ]
      for (field, json) in faults {
        await expectRefusal(422, about: field) { try await gym.admin.change(spin, json) }
      }
      #expect(try await gym.admin.view(of: spin) == spin)
      await expectRefusal(403) { try await gym.staff.addClass(to: gym.campus) }
      await expectRefusal(403) { try await gym.staff.change(spin, "{}") }
      await expectRefusal(403) { try await gym.root.book(spin) }
    }
  }
}
