import Foundation
import KeepFitCore
import Synchronization
import Testing

@testable import Services

@Suite struct ZoomMeetingTests {
  @Test(arguments: Backend.all) func aMeetingFollowsItsSessionHoweverThatEnds(backend: Backend)
    async throws
  {
    try await StandInZoom.run(on: backend, access: "everyone") { app, zoom in
      let (host, leaver) = (try await app.member("host"), try await app.member("leaver"))
      let running = try await host.zoom("Running", at: "2026-03-12T12:00:00.250Z")
      let deleted = try await host.zoom("Deleted", at: "2026-03-20T09:00:00Z")
      try await leaver.zoom("Orphaned", at: "2026-03-21T09:00:00Z")
      let abandoned = try await host.zoom("Abandoned", at: "2026-03-22T09:00:00Z")
      #expect(zoom.takeCalls() == ["token", "POST", "POST", "POST", "POST"])
      #expect(zoom.meetings.first?.startTime == "2026-03-12T12:00:00Z")

      for (changes, calls) in [
        (#"{"level": "expert"}"#, ["GET"]),
        (#"{"title": "A \"new\" one", "startsAt": "2026-03-12T15:00:00Z"}"#, ["GET", "PATCH"]),
      ] {
        #expect(await host.api("PATCH", "live/\(abandoned.id)", changes).status == 200)
        try await app.services.jobs.runDue()
        #expect(zoom.takeCalls() == calls)
      }
      #expect(zoom.meetings.last?.topic == #"A "new" one"#)
      #expect(zoom.meetings.last?.startTime == "2026-03-12T15:00:00Z")

      let id = try #require(Int(running.meeting))
      zoom.account.withLock { $0.meetings[id]?.isRunning = true }
      try await host.call(LiveEndpoints.end, for: running.id)
      try await app.services.jobs.runDue()
      #expect(zoom.takeCalls() == ["DELETE", "PUT", "DELETE"])

      try await host.call(LiveEndpoints.delete, for: deleted.id)
      try await leaver.call(
        TransferEndpoints.deleteAccount, .init(password: Secret(validating: App.password)))
      try await app.services.jobs.runDue()
      #expect(zoom.meetings.map(\.topic) == [#"A "new" one"#])
      app.clock.advance(days: 1)
      try await app.services.jobs.runDue()
      #expect(zoom.meetings.isEmpty)
    }
  }

  @Test(arguments: Backend.all) func aZoomUserHostsOneSessionAtATime(backend: Backend) async throws
  {
    try await StandInZoom.run(on: backend) { app, zoom in
      let host = try await app.member("host")
      let first = try await host.zoom()
      try await host.zoom(at: "2026-03-12T12:30:00Z")
      await expectRefusal(409) { try await host.zoom(at: "2026-03-12T12:59:00Z") }
      let next = try await host.zoom(at: "2026-03-12T13:00:00Z")
      #expect(zoom.meetings.map(\.user) == ["one@gym.test", "two@gym.test", "one@gym.test"])
      let earlier = #"{"startsAt": "2026-03-12T12:45:00Z"}"#
      #expect(await host.api("PATCH", "live/\(next.id)", earlier).status == 409)

      // Its user is idle, but it is an hour early.
      await expectRefusal(409) { try await host.call(LiveEndpoints.hostLink, for: next.id) }

      await app.zoomReports("started", of: first.meeting)
      app.clock.advance(minutes: 65)
      await expectRefusal(409) { try await host.call(LiveEndpoints.hostLink, for: next.id) }
      try await host.call(LiveEndpoints.hostLink, for: first.id)
      await app.zoomReports("ended", of: first.meeting, at: 2)
      try await host.call(LiveEndpoints.hostLink, for: next.id)

      // Requests at one moment may all find the first user free. Those that lose leave no meeting.
      let made = await withTaskGroup(of: Int.self) { group in
        for _ in 0..<4 {
          group.addTask {
            (try? await host.zoom("Rush", at: "2026-04-01T09:00:00Z")) == nil ? 0 : 1
          }
        }
        return await group.reduce(0, +)
      }
      let users = zoom.meetings.filter { $0.topic == "Rush" }.map(\.user)
      #expect(made > 0 && users.count == made && Set(users).count == made)
    }
  }

  @Test(arguments: Backend.all) func aViewerWhoHasGoneToZoomCanStillBeRemoved(backend: Backend)
    async throws
  {
    try await StandInZoom.run(on: backend) { app, _ in
      let (host, rude) = (try await app.member("host"), try await app.member("rude"))
      let session = try await host.zoom()
      let (id, link) = (session.id, try #require(session.link).rawValue)
      await app.zoomReports("started", of: session.meeting)
      try await rude.call(LiveEndpoints.attend, for: id)
      #expect(try await rude.page(id.page).contains(link))
      try await rude.call(LiveEndpoints.leave, for: id)
      #expect(try await host.call(LiveEndpoints.read, for: id).viewers == 0)
      #expect(try await host.call(LiveEndpoints.viewers, id, .init()).items.map(\.name) == ["rude"])

      try await host.call(LiveEndpoints.remove, id, .init(userId: rude.id))
      #expect(try await host.page(id.page).contains("remove them in Zoom too"))
      for path in [id.page, "/api/v1/live", "/api/v1/live/\(id)"] {
        #expect(await !rude.send("GET", path).text.contains("zoom.test"), "\(path)")
      }
      await expectRefusal(403) {
        try await rude.call(LiveEndpoints.send, LiveMessage.ID(), .init("Boo", in: id))
      }
    }
  }

  @Test(
    arguments: [(nil, [true, false, false]), ("staff", [true, true, false])] as [(String?, [Bool])])
  func onlyThoseWhomTheServerTrustsGetAMeetingOrAStartLink(access: String?, allowed: [Bool])
    async throws
  {
    try await StandInZoom.run(on: .sqlite, access: access) { app, _ in
      let campus = try await app.campus()
      for (person, isAllowed) in zip([campus.root, campus.staff, campus.member], allowed) {
        #expect(try await person.call(LiveEndpoints.providers).items.contains(.zoom) == isAllowed)
        if !isAllowed { await expectRefusal(403) { try await person.zoom() } }
      }
      guard access == "staff" else { return }
      let id = try await campus.staff.zoom().id
      await expectRefusal(403) { try await campus.member.call(LiveEndpoints.hostLink, for: id) }
      try await campus.root.call(
        CampusEndpoints.changeMembers, campus.id, .init(userIds: [campus.staff.id], role: .member))
      await expectRefusal(403) { try await campus.staff.call(LiveEndpoints.hostLink, for: id) }
      #expect(try await campus.staff.call(LiveEndpoints.end, for: id).state == .ended)
    }
  }
}
