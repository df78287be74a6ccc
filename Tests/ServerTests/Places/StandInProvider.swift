import Foundation
import Gateways
import HTTP
import KeepFitCore
import Testing

@testable import keepfit

/// A server on loopback that answers in place of an outside service, and keeps what it was asked.
final class StandInProvider: Sendable {
  private let heard = Locked<[Request]>([])
  private let reply = Locked<@Sendable (Request) -> Response>({ _ in Response(status: 500) })

  var requests: [Request] { heard.withLock { $0 } }

  func answer(_ make: @escaping @Sendable (Request) -> Response) { reply.withLock { $0 = make } }

  func answer(_ status: Int = 200, json: String) {
    answer { _ in Response(status: status, type: "application/json", body: Data(json.utf8)) }
  }

  /// Runs an offline app whose one setting names the stand-in.
  static func run(
    on backend: Backend, as setting: Setting, with flags: [String] = [],
    _ test: (App, StandInProvider) async throws -> Void
  ) async throws {
    try await serve { provider, origin in
      let words = ["--offline", "on", "--backups", "off", setting.flag, origin] + flags
      let settings = try Configuration(flags: Flags(words), environment: [:])
      try await App.run(
        on: backend, gateways: settings.gateways, zoomAccess: settings.policy.zoomAccess
      ) { try await test($0, provider) }
    }
  }

  static func serve(_ test: (StandInProvider, _ origin: String) async throws -> Void) async throws {
    let provider = StandInProvider()
    let server = try Server(
      on: #require(ListenAddress("127.0.0.1:0")), bodyLimit: { _ in 100_000 },
      refuse: { _ in Response(status: 413) },
      handler: { request in
        provider.heard.withLock { $0.append(request) }
        return provider.reply.withLock { $0 }(request)
      })
    do {
      try await test(provider, "http://\(server.address)")
    } catch {
      await server.stop()
      throw error
    }
    await server.stop()
  }
}

extension Position {
  static func at(_ latitude: Double, _ longitude: Double) -> Position {
    Position(latitude: Bounded(clamping: latitude), longitude: Bounded(clamping: longitude))
  }
}

extension Caller {
  @discardableResult
  func places(
    around position: Position = .at(48.15, 11.58), kinds: [NearbyPlace.Kind] = [], q: Line? = nil
  ) async throws -> NearbyPlace.Results {
    try await call(PlaceEndpoints.search, .init(around: position, kinds: kinds, q: q))
  }
}

extension NearbyPlace.Results {
  var names: [String] { items.map(\.name) }
}

extension App {
  @discardableResult
  func importPlaces(_ kind: NearbyPlace.Kind = .gym, _ sites: [String: Position]) async throws
    -> Int
  {
    try await services.placeImports.add(
      sites.map {
        MappedPlace(key: $0.key, kind: kind, name: $0.key, position: $0.value, source: .imported)
      })
  }
}

extension TestCampus {
  func placeFacility(
    _ name: Title, at position: Position, isGym: Bool = true, googlePlaceId: Line? = nil
  ) async throws {
    var draft = Facility.Draft(name: name, capacity: 10)
    (draft.latitude, draft.longitude) = (position.latitude, position.longitude)
    (draft.isGym, draft.googlePlaceId) = (isGym, googlePlaceId)
    try await admin.call(FacilityEndpoints.create, id, draft)
  }
}
