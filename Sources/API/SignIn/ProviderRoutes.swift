import HTTP
import KeepFitCore
import Services

extension Router {
  mutating func addProviders(_ services: Services) {
    let (signIns, ways, gate) = (services.providerSignIns, services.ways, gate)

    on(ProviderEndpoints.list) { _ in Page(items: signIns.faces) }
    add(ProviderEndpoints.begin) { call in
      try await gate.handOff(call.request) { browser in
        try await signIns.begin(
          at: call.path, call.input, origin: gate.origin(of: call.request), browser: browser,
          from: gate.client(of: call.request))
      }
    }
    add(ProviderEndpoints.link) { call in
      try await gate.handOff(call.request) { browser in
        try await signIns.begin(
          at: call.path, linker: call.viewer, origin: gate.origin(of: call.request),
          browser: browser, from: gate.client(of: call.request))
      }
    }

    @Sendable func takeBack(
      _ request: Request, from id: SignInProvider.ID, with callback: SignInProvider.Callback
    ) async throws -> Response {
      let outcome = try await signIns.finish(
        callback, at: id, browser: gate.browser(of: request), from: gate.client(of: request))
      return gate.conclude(outcome, in: .redirect(to: outcome.page(after: id)))
    }
    add(ProviderEndpoints.callback) {
      try await takeBack($0.request, from: $0.path, with: $0.input)
    }
    add(ProviderEndpoints.postedCallback) { call in
      try await takeBack(
        call.request, from: call.path, with: .init(fields: call.request.formFields))
    }
    add(ProviderEndpoints.credential) { call in
      let outcome = try await signIns.finish(
        call.input, at: call.path, browser: gate.browser(of: call.request),
        from: gate.client(of: call.request))
      let landing = SignInProvider.Landing(url: outcome.page(after: call.path))
      return gate.conclude(outcome, in: .json(try Encoded(landing).json))
    }
    add(ProviderEndpoints.complete) { call in
      try await gate.begin(
        signIns.complete(
          call.input, browser: gate.browser(of: call.request), from: gate.client(of: call.request)))
    }

    on(ProviderEndpoints.waysIn) {
      try await ways.list(at: gate.origin(of: $0.request), as: $0.viewer)
    }
    on(ProviderEndpoints.unlink) {
      try await ways.unlink($0.path, at: gate.origin(of: $0.request), as: $0.viewer)
    }
  }
}

extension API {
  static func isPostedCallback(_ request: Request) -> Bool {
    guard request.method == "POST", request.overridingMethod.method == "POST" else { return false }
    let ends = ProviderEndpoints.postedCallback.pattern.split(separator: "{id}")
    return request.path.hasPrefix(ends[0]) && request.path.hasSuffix(ends[1])
  }
}

extension Gate {
  /// The browser's own secret, or a new one, which opens nothing that exists.
  fileprivate func browser(of request: Request) -> Secret {
    browserCookie.value(in: request).flatMap { try? Secret(validating: $0) }
      .flatMap { $0.isRandomToken ? $0 : nil } ?? .random()
  }

  fileprivate func handOff(
    _ request: Request, _ begin: (Secret) async throws -> SignInProvider.Handoff
  ) async throws -> Response {
    let browser = browser(of: request)
    var response = Response.json(try await Encoded(begin(browser)).json)
    browserCookie.set(browser.rawValue, seconds: 3_600, in: &response)
    return response
  }

  fileprivate func conclude(_ outcome: ProviderSignIns.Outcome, in response: Response) -> Response {
    var response = response
    if case .signedIn(let session, _, _) = outcome {
      remember(session.token.rawValue, in: &response)
    }
    return response
  }
}

extension ProviderSignIns.Outcome {
  /// The page that the browser goes on to.
  fileprivate func page(after provider: SignInProvider.ID) -> String {
    func page(_ path: String, _ query: [String: String?]) -> String {
      let fields = query.compactMapValues(\.self).sorted { $0.key < $1.key }
      return "\(path)?\(fields.map { "\($0)=\($1.escapedForQuery)" }.joined(separator: "&"))"
    }
    switch self {
    case .signedIn(_, isNew: true, _): return "/welcome"
    // That page sends a browser on only within this site.
    case .signedIn(_, _, let next):
      return next.map { page("/signed-in", ["next": $0.rawValue]) } ?? "/"
    case .needsEmail(let ticket): return page("/register/email", ["ticket": ticket.rawValue])
    case .linked: return "/security"
    case .failed(let failure, let wasLinking, let departure):
      let invitation = departure?.invitation?.rawValue
      return page(
        wasLinking ? "/security" : invitation == nil ? "/sign-in" : "/register",
        [
          "failure": failure.rawValue, "provider": provider.rawValue, "invitation": invitation,
          "next": departure?.next?.rawValue,
        ])
    }
  }
}
