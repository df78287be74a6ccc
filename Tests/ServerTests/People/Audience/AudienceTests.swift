import Foundation
import HTTP
import KeepFitCore
import TestSupport
import Testing

@testable import Services
@testable import keepfit

/// Whatever has happened between people, nothing that can be read shows what the rule forbids.
@Suite struct AudienceTests {
  /// `KEEPFIT_TEST_SEEDS=40` tries more societies.
  private static let seeds = Array(
    1...max(
      1, ProcessInfo.processInfo.environment["KEEPFIT_TEST_SEEDS"].flatMap { UInt64($0) } ?? 2))

  @Test(arguments: seeds) func nothingShowsAViewerWhatTheRuleForbids(seed: UInt64) async throws {
    try await App.run(on: Backend.all[Int(seed) % Backend.all.count]) { app in
      var village = try await Village(in: app, seed: seed)
      try await village.flourish()
      try await village.decline()
      let viewers = Village.people.filter { !village.society.suspended.contains($0) }
      var shown: Set<String> = []
      for viewer in viewers {
        shown.formUnion(try await readEverything(as: viewer, in: village))
        for (path, secret) in village.doors {
          let isAllowed = village.secrets[secret].isAllowed(village.society, viewer)
          #expect(
            await village.callers[viewer].api("GET", path).status == (isAllowed ? 200 : 404),
            "\(viewer) asking for the \(village.secrets[secret].name) at \(path)")
        }
      }
      // Otherwise a crawl that read nothing would pass.
      #expect(
        shown.isSuperset(of: [
          "name", "bio", "workout", "routine", "post", "comment", "programme", "video", "session",
        ]))
      try await checkEvents(among: viewers, in: &village)
    }
  }

  /// Reads every page and route that there is, for everything that there is. Returns the kinds of
  /// others' things that were rightly shown.
  private func readEverything(as viewer: Int, in village: Village) async throws -> Set<String> {
    let (society, application) = (village.society, village.app.application)
    let patterns = (application.api.routeNames + application.site.routeNames)
      .filter { $0.hasPrefix("GET ") }.map { String($0.dropFirst(4)) }
      .filter { !["openapi.json", "catalogue", "events"].contains(where: $0.hasSuffix) }
    let paths = patterns.flatMap { pattern -> [String] in
      guard let match = pattern.firstMatch(of: /([\w-]+)\/\{\w+\}/) else { return [pattern] }
      return village.things[String(match.1), default: []].map {
        pattern.replacingCharacters(in: match.range, with: "\(match.1)/\($0)")
      }
    }
    let shelves = Listing.Kind.allCases.map { "/api/v1/me/likes?kind=\($0)" }
    var shown: Set<String> = []
    for path in paths + [
      "/people?q=mk", "/api/v1/users?q=mk", "/discover?q=mk", "/api/v1/search?q=mk&limit=100",
    ] + shelves {
      let response = await village.callers[viewer].send("GET", path)
      #expect(response.status < 500, "\(path)")
      for number in marks(in: response.body) {
        let secret = village.secrets[number]
        if secret.isAllowed(society, viewer) {
          let kind = secret.name.split(separator: " ").dropLast(2).last
          if secret.owner != viewer, let kind { shown.insert(String(kind)) }
          continue
        }
        let isOwnBlock =
          (path.contains("/block") || path.hasSuffix("/me/archive"))
          && secret.name.hasPrefix("name")
          && society.blocks.contains(.init(viewer, secret.owner))
        // What someone was told stays in their inbox, until a block takes it out.
        let wasTold = path.hasSuffix("/notifications") && !society.isBlocked(viewer, secret.owner)
        #expect(isOwnBlock || wasTold, "\(viewer) is shown the \(secret.name) at \(path)")
      }
    }
    return shown
  }

  private func marks(in body: Data) -> Set<Int> {
    var (rest, found) = (body[...], Set<Int>())
    while let start = rest.range(of: Data("mk".utf8))?.upperBound {
      rest = rest[start...]
      let digits = rest.prefix { (0x30...0x39).contains($0) }
      if rest.dropFirst(digits.count).first == UInt8(ascii: "x"),
        let number = Int(String(decoding: digits, as: UTF8.self))
      {
        found.insert(number)
      }
    }
    return found
  }

  /// Has each log a workout while all are listening. Only its audience may hear anything.
  private func checkEvents(among people: [Int], in village: inout Village) async throws {
    var streams: [BodyStream] = []
    for person in people { streams.append(try await village.callers[person].listen()) }
    let everyone = people.map { Channel.member(village.ids[$0]) }
    func heard() async throws -> [Int] {
      try await village.app.database.write { try $0.publish(Event(.classes), to: everyone) }
      var hearers: [Int] = []
      for (person, stream) in zip(people, streams)
      where try await stream.events(through: .classes).count > 1 { hearers.append(person) }
      return hearers
    }
    var others = 0
    for author in people {
      for audience in Audience.allCases {
        let workout = try await village.callers[author].share(with: audience)
        for hearer in try await heard() where hearer != author {
          others += 1
          #expect(
            village.society.seesWorkout(hearer, audience, of: author),
            "\(hearer) hears of a \(audience) workout of \(author)")
        }
        guard audience == .campus else { continue }
        for fan in people where village.society.areNeighbours(fan, author) {
          try await village.callers[fan].call(FeedEndpoints.likeWorkout, for: workout.id)
          for hearer in try await heard() {
            #expect(village.society.knows(hearer, fan), "\(hearer) hears of a like by \(fan)")
          }
        }
      }
    }
    #expect(others > 0)
  }
}
