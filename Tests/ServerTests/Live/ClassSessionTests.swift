import KeepFitCore
import Testing

@testable import Services

@Suite struct ClassSessionTests {
  @Test(arguments: Backend.all) func staffGiveAClassOneSessionAndThoseBookedHearOfItsStart(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      let spin = try await gym.admin.addClass(to: gym.campus)
      try await gym.member.book(spin)
      await expectRefusal(403) { try await gym.member.goLive(inClass: spin.id) }
      await expectRefusal(422, about: "classId") { try await gym.outsider.goLive(inClass: spin.id) }
      let session = try await gym.staff.goLive(inClass: spin.id)
      #expect(session.state == .scheduled && session.startsAt == spin.startsAt)
      await expectRefusal(409) { try await gym.admin.goLive(inClass: spin.id) }
      await expectRefusal(404) { try await gym.outsider.state(of: session) }

      try await gym.staff.call(LiveEndpoints.resume, for: session.id)
      #expect(try await gym.member.liveNotices == ["staff is live \(session.id.page)"])
      #expect(try await gym.admin.liveNotices == [])

      try await gym.staff.call(CampusEndpoints.leave)
      #expect(try await gym.outsider.call(LiveEndpoints.list, .init()).items.isEmpty)
      await expectRefusal(404) { try await gym.outsider.state(of: session) }
      try await gym.admin.goLive(inClass: spin.id)
    }
  }

  @Test(arguments: Backend.all) func aSessionAndItsMeetingMoveWithTheirClass(backend: Backend)
    async throws
  {
    try await StandInZoom.run(on: backend, access: "staff") { app, zoom in
      let gym = try await app.campus()
      let spin = try await gym.admin.addClass(to: gym.campus)
      let id = try await gym.staff.zoom(inClass: spin.id).id
      try await gym.member.call(LiveEndpoints.wish, for: id)
      // The class lasts 45 minutes, and its Zoom user is then free.
      try await gym.staff.zoom(at: "2026-03-13T18:45:00Z")
      #expect(zoom.meetings.map(\.user) == ["one@gym.test", "one@gym.test"])

      for (route, changes, start) in [
        ("classes/\(spin.id)", #"{"date": "2026-03-16"}"#, "2026-03-16T18:00:00Z"),
        ("campuses/\(gym.id)", #"{"timeZone": "Asia/Tokyo"}"#, "2026-03-16T09:00:00Z"),
      ] {
        #expect(await gym.admin.api("PATCH", route, changes).status == 200)
        #expect(try await gym.member.call(LiveEndpoints.read, for: id).startsAt.rawValue == start)
        try await app.services.jobs.runDue()
        #expect(zoom.meetings.first?.startTime == start)
      }
      app.clock.advance(days: 3)
      #expect(try await gym.member.call(LiveEndpoints.read, for: id).isAwaited)
    }
  }

  @Test(arguments: Backend.all) func aSessionEndsAtOnceHoweverItsClassIsCalledOff(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      _ = try await gym.admin.addClass(to: gym.campus) { $0.repeatsOn = [.friday] }
      let weeks = try await gym.admin.call(ClassEndpoints.list, gym.id, .init()).items.prefix(5)
      for (number, week) in weeks.enumerated() {
        try await gym.staff.goLive(Title(fitting: "\(number)"), inClass: week.id)
      }
      func left() async throws -> String {
        try await gym.staff.call(LiveEndpoints.list, .init()).items.map(\.title.rawValue).joined()
      }
      try await gym.admin.call(ClassEndpoints.cancel, weeks[0].id, .init())
      #expect(try await left() == "1234")
      try await gym.admin.call(ClassEndpoints.delete, for: weeks[1].id)
      #expect(try await left() == "234")
      try await gym.admin.call(ClassEndpoints.cancel, weeks[3].id, .init(scope: .thisAndLater))
      #expect(try await left() == "2")
      try await gym.root.call(CampusEndpoints.delete, for: gym.id)
      #expect(try await left() == "")
    }
  }
}
