import Cryptography
import Foundation
import HTTP
import KeepFitCore
import Services
import Testing

@testable import keepfit

/// An OpenID Connect issuer on loopback, known to the app as `campus`. Its code is the ID token itself.
final class StandInIssuer: Sendable {
  static let id = SignInProvider.ID(builtIn: "campus")

  let name: String
  let provider: StandInProvider
  let key = Locked((id: "first", secret: P256.PrivateKey()))

  /// With a `tenant` of `common`, it is Microsoft Entra's shared issuer.
  static func run(
    on backend: Backend, signUp: Policy.SignUp = .open, tenant: String = "north",
    publicOrigin: String? = nil, _ test: (App, StandInIssuer) async throws -> Void
  ) async throws {
    try await StandInProvider.serve { provider, origin in
      let issuer = StandInIssuer(origin: origin, tenant: tenant, provider: provider)
      let url = issuer.name.replacing("://", with: "://keepfit:s%2Fcret@")
      let flags = try Flags([
        "--offline", "on", "--backups", "off", "--oidc", "campus=\(url)#North ID",
      ])
      try await App.run(
        on: backend, signUp: signUp, publicOrigin: publicOrigin,
        gateways: Configuration(flags: flags, environment: [:]).gateways
      ) { try await test($0, issuer) }
    }
  }

  private init(origin: String, tenant: String, provider: StandInProvider) {
    (name, self.provider) = ("\(origin)/\(tenant)/v2.0", provider)
    provider.answer { [weak self, name] request in
      let reply: Schema =
        switch request.path {
        case "/token": ["id_token": .text(request.formFields["code"] ?? "")]
        case "/keys": ["keys": [self?.publicKey ?? [:]]]
        default:
          [
            "issuer": .text(name.replacing("common", with: "{tenantid}")),
            "authorization_endpoint": "\(origin)/authorize", "token_endpoint": "\(origin)/token",
            "jwks_uri": "\(origin)/keys",
          ]
        }
      return Response(type: "application/json", body: (try? JSONEncoder().encode(reply)) ?? Data())
    }
  }

  private var publicKey: Schema {
    let (id, secret) = key.withLock { $0 }
    guard let point = try? secret.publicKey().point else { return [:] }
    return [
      "kty": "EC", "crv": "P-256", "kid": .text(id), "x": .text(Array(point[1...32]).base64URL),
      "y": .text(Array(point[33...]).base64URL),
    ]
  }

  var keyRequests: Int { provider.requests.count { $0.path == "/keys" } }
}

/// A browser that has left for the issuer.
struct Excursion {
  let issuer: StandInIssuer
  let browser: Caller
  let handoff: SignInProvider.Handoff
  let cookie: String
  var claims: [String: Schema]

  init(
    _ app: App, to issuer: StandInIssuer, as subject: String = "kim",
    _ departure: SignInProvider.Departure = .init(), linking member: Caller? = nil
  ) async throws {
    let response =
      if let member {
        try await member.response(ProviderEndpoints.link, StandInIssuer.id, Nothing())
      } else {
        try await app.visitor.response(ProviderEndpoints.begin, StandInIssuer.id, departure)
      }
    guard response.status == 200 else { throw try response.problem }
    self.issuer = issuer
    handoff = try JSONDecoder().decode(SignInProvider.Handoff.self, from: response.body)
    cookie = try #require(response.headers["Set-Cookie"])
    browser = app.visitor.with("cookie", String(cookie.prefix { $0 != ";" }))
    let now = Double(app.services.clock.now.milliseconds / 1_000)
    claims = [
      "iss": .text(issuer.name), "sub": .text(subject), "aud": "keepfit", "iat": .number(now),
      "exp": .number(now + 600), "nonce": .text(handoff.nonce.rawValue), "name": "Kim Ångström",
      "email": "\(subject)@example.org", "email_verified": .flag(true),
    ]
  }

  func saying(_ changes: [String: Schema?]) -> Excursion {
    var excursion = self
    for (name, value) in changes { excursion.claims[name] = value }
    return excursion
  }

  func token(signedBy other: P256.PrivateKey? = nil) throws -> String {
    let key = issuer.key.withLock { $0 }
    return try JWT.signing(claims, with: other ?? key.secret, named: key.id)
  }

  func comeBack(with query: String? = nil, in other: Caller? = nil) async throws -> Response {
    let path = ProviderEndpoints.callback.path(StandInIssuer.id)
    let query = try query ?? "code=\(token())"
    return await (other ?? browser).send("GET", "\(path)?state=\(handoff.state.rawValue)&\(query)")
  }

  /// Comes back, and expects to be signed in on a page.
  @discardableResult
  func land(on page: String, sourceLocation: SourceLocation = #_sourceLocation) async throws
    -> Caller
  {
    let response = try await comeBack()
    try #require(response.headers["Location"] == page, sourceLocation: sourceLocation)
    let cookie = try #require(response.headers["Set-Cookie"], sourceLocation: sourceLocation)
    return browser.holding(Secret(trusted: String(cookie.split { "=;".contains($0) }[1])))
  }
}

extension Response {
  /// The reason that a browser was sent back with, if it was given no session.
  var failure: SignInFailure? {
    guard headers["Set-Cookie"] == nil else { return nil }
    return headers["Location"]?.firstMatch(of: /failure=(\w+)/).flatMap {
      .init(rawValue: "\($0.1)")
    }
  }
}
