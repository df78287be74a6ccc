import HTML
import HTTP
import KeepFitCore
import Services

/// Ties addresses to the pages that they show. A page needs sign-in unless it says otherwise.
struct Pages {
  typealias Action = @Sendable (Request, _ pathValue: String, Viewer?) async throws -> Response

  let services: Services
  let assets: Assets
  private(set) var routes = Routes<Action>()
  private var feature: Feature?

  init(services: Services, assets: Assets) {
    self.services = services
    self.assets = assets
  }

  /// Adds pages that exist only while a feature is switched on.
  mutating func under(_ feature: Feature, _ add: (inout Pages) -> Void) {
    self.feature = feature
    add(&self)
    self.feature = nil
  }

  mutating func show(
    _ pattern: String, _ make: @escaping @Sendable (Visit, Member) async throws -> Screen
  ) {
    add(pattern) { [assets] visit in
      guard let member = visit.member else { return .signIn(andReturnTo: visit.request) }
      return try await make(visit, member).response(for: member, assets: assets)
    }
  }

  mutating func showAnyone(
    _ pattern: String, _ make: @escaping @Sendable (Visit) async throws -> Screen
  ) {
    add(pattern) { [assets] in try await make($0).response(for: $0.member, assets: assets) }
  }

  mutating func add(
    _ pattern: String, _ respond: @escaping @Sendable (Visit) async throws -> Response
  ) {
    routes.add("GET", pattern) { [services, feature] request, value, viewer in
      if let feature { try await services.switches.require(feature, for: viewer) }
      var member: Member?
      if let viewer {
        let profile = try await services.profiles.profile(of: viewer)
        member = Member(
          viewer: viewer, profile: profile,
          today: services.clock.today(in: profile.settings.timeZone), library: services.library)
      }
      return try await respond(Visit(request: request, pathValue: value, member: member))
    }
  }
}

extension Response {
  static func signIn(andReturnTo page: Request) -> Response {
    let query = page.path == "/" ? [:] : ["next": page.target]
    return .redirect(to: Request(method: "GET", path: "/sign-in", query: query).target)
  }
}
