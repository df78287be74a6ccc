import Foundation
import HTTP
import KeepFitCore
import SQL
import Testing

@testable import KeepFitClient
@testable import Services

@Suite struct ClientEventTests {
  @Test func eventsArriveAndALostConnectionIsMadeAgain() async throws {
    try await Served.app { app, served, client in
      var updates = client.updates(of: [.feed]).makeAsyncIterator()
      func next() async throws -> KeepFitClient.Update? { try await updates.next() }
      #expect(try await next() == .readAgain)

      let refusals = Locked(2)
      served.interfere { _ in
        refusals.withLock { left in
          left -= 1
          return left >= 0 ? Response(status: 502) : nil
        }
      }
      served.cutConnections()
      while try #require(await next()) == .disconnected {}
      #expect(served.requests.count { $0.path.hasSuffix("events") } == 4)

      served.streams.last?.write("event: weather\ndata: {\"kind\":\"weather\"}\n\n")
      try await app.database.write { try $0.publish(Event(.chat), to: .everyone) }
      try await app.database.write { try $0.publish(Event(.feed, id: "7"), to: .everyone) }
      #expect(try await next() == .changed(Event(.feed, id: "7")))
    }
  }

  @Test func aRevokedTokenEndsTheUpdates() async throws {
    try await Served.app { _, served, client in
      await expectRefusal(401) {
        for try await update in client.updates() where update == .readAgain {
          try await client.call(AccountEndpoints.signOut)
          served.streams.last?.finish()
        }
      }
    }
  }

  @Test(arguments: [true, false]) func theConnectionClosesWithTheLoop(isCancelled: Bool)
    async throws
  {
    try await Served.app { _, served, client in
      let listening = Task { for try await _ in client.updates() where !isCancelled { break } }
      while served.streams.isEmpty { try await Task.sleep(for: .milliseconds(10)) }
      if isCancelled { listening.cancel() }
      try await listening.value
      // A server learns that nobody is there only by writing.
      for _ in 0..<3_000 where served.streams[0].isOpen {
        served.streams[0].write(":\n\n")
        try await Task.sleep(for: .milliseconds(20))
      }
      #expect(served.streams.map(\.isOpen) == [false])
    }
  }

  @Test func anEventIsReadWhereverItIsCut() {
    let text = "retry: 2000\n\n:\n\nevent: chat\r\ndata: {\"kind\":\"chat\",\"id\":\"é\"}\r\n\r\n"
    let bytes = Data(text.utf8)
    for cut in bytes.indices {
      var reader = EventReader()
      #expect(reader.read(bytes[..<cut]) + reader.read(bytes[cut...]) == [Event(.chat, id: "é")])
    }
  }

  @Test func waitsDoubleUpToHalfAMinuteUnlessTheServerAsksForMore() {
    var backOff = BackOff(first: .seconds(1))
    for seconds in [1, 2, 4, 8, 16] + Array(repeating: 30, count: 100) {
      let wait = backOff.next(after: nil)
      #expect(wait >= .seconds(seconds) / 2 && wait <= .seconds(seconds))
    }
    #expect(backOff.next(after: Problem(status: 429, "Wait.", retryAfter: 90)) == .seconds(90))
    #expect(backOff.next(after: Problem(status: 429, "Wait.", retryAfter: .max)) == .seconds(900))
  }
}
