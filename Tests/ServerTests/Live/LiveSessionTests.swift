import KeepFitCore
import TestSupport
import Testing

@testable import Services

@Suite struct LiveSessionTests {
  @Test(arguments: Backend.all) func aSessionByALinkGoesThroughItsStatesOnEveryOpenPage(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (host, fan) = (try await app.member("host"), try await app.member("fan"))
      let outsider = try await app.member(
        "outsider", in: host.call(CampusEndpoints.create, .init(name: "North", timeZone: .utc)))
      let guide = try await app.member("guide")
      try await fan.follow(guide)
      let later = try await guide.goLive("Later", at: app.services.clock.now.adding(days: 1))
      #expect(later.state == .scheduled)
      #expect(try await fan.liveNotices == [])

      let stream = try await outsider.listen()
      let id = try await guide.goLive().id
      #expect(try await fan.call(LiveEndpoints.list, .init()).items.map(\.id) == [id, later.id])
      for (action, state) in [
        (LiveEndpoints.read, LiveSession.State.live), (LiveEndpoints.pause, .interrupted),
        (LiveEndpoints.resume, .live), (LiveEndpoints.end, .ended),
      ] {
        try await guide.call(action, for: id)
        #expect(try await stream.events(through: .live).last?.id == id.rawValue)
        let seen = try await outsider.call(LiveEndpoints.read, for: id)
        #expect(seen.state == state && (seen.link == nil) == (state == .ended))
      }
      #expect(try await fan.liveNotices == ["guide is live \(id.page)"])
      #expect(try await fan.call(LiveEndpoints.list, .init()).items.map(\.id) == [later.id])
      await expectRefusal(409) { try await guide.call(LiveEndpoints.resume, for: id) }
      await expectRefusal(403) { try await fan.call(LiveEndpoints.end, for: later.id) }
    }
  }

  @Test(arguments: Backend.all) func aWishIsGrantedOnceAndOutlivesItsSessionByADay(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (host, viewer) = (try await app.member("host"), try await app.member("viewer"))
      let first = try await host.goLive().id
      for _ in 0..<2 {
        try await host.call(LiveEndpoints.pause, for: first)
        if try await viewer.liveNotices.isEmpty {
          #expect(try await viewer.call(LiveEndpoints.wish, for: first).isAwaited)
        }
        try await host.call(LiveEndpoints.resume, for: first)
      }
      #expect(try await viewer.liveNotices == ["host is back \(first.page)"])

      try await host.call(LiveEndpoints.pause, for: first)
      try await viewer.call(LiveEndpoints.wish, for: first)
      app.clock.advance(minutes: 50)
      try await host.call(LiveEndpoints.end, for: first)
      app.clock.advance(minutes: 23 * 60 + 30)
      try await host.goLive(for: .followers)
      #expect(try await viewer.liveNotices.count == 1)
      let next = try await host.goLive().id
      #expect(try await viewer.liveNotices.first == "host is live \(next.page)")

      try await host.call(LiveEndpoints.end, for: next)
      try await viewer.call(LiveEndpoints.wish, for: next)
      app.clock.advance(days: 1, minutes: 1)
      try await host.goLive()
      #expect(try await viewer.liveNotices.count == 2)
    }
  }

  @Test(arguments: Backend.all) func thoseWaitingForASessionHearThatItIsCancelled(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (host, keen) = (try await app.member("host"), try await app.member("keen"))
      let fan = try await app.member("fan")
      try await fan.follow(host)
      let id = try await host.goLive(at: app.services.clock.now.adding(days: 1)).id
      try await keen.call(LiveEndpoints.wish, for: id)
      #expect(try await host.call(LiveEndpoints.end, for: id).isCancelled)
      #expect(try await keen.liveNotices == ["host’s live workout is cancelled /discover/live"])
      #expect(try await fan.liveNotices == [])
      #expect(try await keen.call(LiveEndpoints.read, for: id).isAwaited)
      #expect(try await keen.page(id.page).contains("This session was cancelled."))
      #expect(try await !host.call(LiveEndpoints.end, for: host.goLive().id).isCancelled)
    }
  }

  @Test(arguments: Backend.all) func aRemovedViewerIsOutOfTheCountTheChatAndTheSession(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (host, kind) = (try await app.member("host"), try await app.member("kind"))
      let rude = try await app.member("rude")
      let id = try await host.goLive().id
      func chat(as member: Caller) async throws -> [Title] {
        try await member.call(LiveEndpoints.messages, id, .init()).items.map(\.text)
      }
      for member in [host, kind, rude, rude] {
        try await member.call(LiveEndpoints.attend, for: id)
      }
      let hello = LiveMessage.ID()
      for _ in 0..<2 { try await kind.call(LiveEndpoints.send, hello, .init("Hello", in: id)) }
      try await rude.call(LiveEndpoints.send, LiveMessage.ID(), .init("Boo", in: id))
      #expect(try await chat(as: kind) == ["Boo", "Hello"])
      #expect(try await host.call(LiveEndpoints.read, for: id).viewers == 2)
      await expectRefusal(403) { try await kind.call(LiveEndpoints.viewers, id, .init()) }
      await expectRefusal(404) { try await rude.call(LiveEndpoints.deleteMessage, for: hello) }

      try await host.call(LiveEndpoints.remove, id, .init(userId: rude.id))
      #expect(try await chat(as: kind) == ["Hello"])
      #expect(try await host.call(LiveEndpoints.viewers, id, .init()).items.map(\.name) == ["kind"])
      #expect(try await rude.call(LiveEndpoints.list, .init()).items.isEmpty)
      await expectRefusal(403) { try await rude.call(LiveEndpoints.attend, for: id) }
      await expectRefusal(403) { try await rude.call(LiveEndpoints.leave, for: id) }
      await expectRefusal(403) { try await chat(as: rude) }

      try await host.call(LiveEndpoints.readmit, id, .init(userId: rude.id))
      app.clock.advance(minutes: 2)
      #expect(try await rude.call(LiveEndpoints.attend, for: id).viewers == 1)
    }
  }

  @Test(arguments: Backend.all) func theSweepEndsOnlyWhatHasBeenAbandoned(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (host, now) = (try await app.member("host"), app.services.clock.now)
      try await host.goLive("On air")
      try await host.call(LiveEndpoints.pause, for: host.goLive("Paused").id)
      try await host.goLive("Missed", at: now)
      try await host.goLive("Next week", at: now.adding(days: 7))
      for (hours, left) in [
        (2, ["On air", "Missed", "Next week"]), (2, ["On air", "Next week"]), (9, ["Next week"]),
      ] {
        app.clock.advance(minutes: hours * 60)
        try await LiveSweep().run(with: app.services)
        #expect(
          try await host.call(LiveEndpoints.list, .init()).items.map(\.title.rawValue) == left)
      }
    }
  }

  @Test func aBadSessionIsRefusedByItsField() async throws {
    try await App.run(on: .sqlite) { app in
      let host = try await app.member("host")
      for (field, rest) in [
        ("provider", #""provider": "zoom""#), ("link", #""provider": "link""#),
        ("link", #""link": "http://example.org""#), ("link", #""link": "javascript:alert(1)""#),
        ("link", #""link": "https://zoom.us@example.org""#),
        ("startsAt", #""link": "https://example.org", "startsAt": "2020-01-01T00:00:00Z""#),
        ("isRecorded", #""link": "https://example.org", "isRecorded": true"#),
        ("classId", #""link": "https://example.org", "classId": "\#(GymClass.ID())""#),
      ] {
        let answer = await host.api(
          "POST", "live", #"{"title": "A", "category": "yoga", \#(rest)}"#)
        #expect(try answer.problem.errors?.map(\.field) == [field], "\(rest)")
      }
    }
  }
}
