import KeepFitCore
import TestSupport
import Testing

@Suite struct ReportedListingTests {
  @Test(arguments: Backend.all) func whatIsTakenDownLeavesEveryListButItsAuthorKeepsTheirPlans(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      let fan = try await app.member("fan")
      try await fan.follow(author)
      for kind in Listing.Kind.lasting {
        let key = try await author.make(kind, "Rude \(kind)", for: .followers)
        let (path, reported) = (
          "\(kind)s/\(key.id)", try #require(Report.Kind(rawValue: "\(kind)"))
        )
        await expectRefusal(404) { try await admin.report(reported, key.id) }
        try await fan.report(reported, key.id)
        let report = try #require(await admin.reportQueue.first)
        #expect(report.exhibit.text.rawValue.hasPrefix("Rude \(kind)"))
        #expect(await admin.api("GET", path).status == (kind == .video ? 200 : 404))

        try await admin.call(ReportEndpoints.settle, report.id, .init(.removed))
        #expect(await fan.api("GET", path).status == 404)
        for list in [
          "search?q=rude", "feeds/following", "users/\(try await author.id)/listings?kind=\(kind)",
        ] {
          #expect(await fan.api("GET", list).text.contains("Rude") == false, "\(list)")
        }
        let own = await author.api("GET", path)
        #expect(own.status == (kind == .video ? 404 : 200) && !own.text.contains("followers"))
      }
    }
  }

  @Test(arguments: Backend.all) func aReportedSessionOrMessageIsRemoved(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (admin, host) = (try await app.member("admin"), try await app.member("host"))
      let viewer = try await app.member("viewer")
      let (id, message) = (try await host.goLive().id, LiveMessage.ID())
      try await host.call(LiveEndpoints.send, message, .init("Rude", in: id))
      try await viewer.report(.liveMessage, message)
      try await admin.settleFirstReport(.removed)
      #expect(try await viewer.call(LiveEndpoints.messages, id, .init()).items.isEmpty)
      try await viewer.report(.live, id)
      try await admin.settleFirstReport(.removed)
      await expectRefusal(404) { try await host.call(LiveEndpoints.read, for: id) }
    }
  }

  @Test(arguments: Backend.all) func thoseWaitingForARemovedSessionAreNotSentItsTitle(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (admin, host) = (try await app.member("admin"), try await app.member("host"))
      let keen = try await app.member("keen")
      let id = try await host.goLive("Rude", at: app.services.clock.now.adding(days: 1)).id
      try await keen.call(LiveEndpoints.wish, for: id)
      try await admin.report(.live, id)
      try await admin.settleFirstReport(.removed)
      #expect(try await keen.liveNotices == ["host’s live workout is cancelled /discover/live"])
      #expect(await !keen.api("GET", "notifications").text.contains("Rude"))
    }
  }
}
