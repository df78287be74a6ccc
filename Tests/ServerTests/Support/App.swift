import Cryptography
import Foundation
import Gateways
import HTTP
import KeepFitCore
import SQL
import Services
import Testing
import Web

@testable import keepfit

/// The whole server but for its socket, on a database of its own and with a clock that tests move.
struct App {
  final class Clock: Sendable {
    /// Thursday 12 March 2026, 12:00 UTC.
    let time = Locked(Instant(milliseconds: 1_773_316_800_000))

    func advance(days: Int = 0, minutes: Int = 0) {
      time.withLock { $0 = $0.adding(days: days).adding(seconds: minutes * 60) }
    }
  }

  static let library = Result { try Library() }
  private static let assets = Result { try Assets(library: library.get(), isOffline: true) }
  static let password = "chalk and plates"

  let clock: Clock
  let database: Database
  let services: Services
  let application: Application

  static func run(
    on backend: Backend, signUp: Policy.SignUp = .open, publicOrigin: String? = nil,
    gateways: Gateways = Gateways(), zoomAccess: ZoomAccess = .admins,
    _ test: (App) async throws -> Void
  ) async throws {
    try await backend.withStore { open, folder in
      var gateways = gateways
      gateways.blobs = FolderStore(folder.appending(path: "media"))
      gateways.scratch = Scratch(folder.appending(path: "scratch"))
      if backend == .node {
        gateways.blobs = S3Store(try ScratchBucket.make(), scratch: gateways.scratch)
      }
      let (clock, database) = (Clock(), try open())
      let services = try await Services(
        database: database, library: library.get(),
        policy: Policy(
          signUp: signUp, guardsFirstAccount: publicOrigin != nil, limitsRates: true,
          origin: publicOrigin ?? "http://gym.test", hasPublicURL: publicOrigin != nil,
          zoomAccess: zoomAccess),
        gateways: gateways,
        clock: WallClock { clock.time.withLock { $0 } }, passwords: PasswordHasher(memory: 8 << 10))
      try await test(
        App(
          clock: clock, database: database, services: services,
          application: Application(
            services: services, assets: assets.get(), publicOrigin: publicOrigin)))
    }
  }

  /// Someone who is not signed in.
  var visitor: Caller { Caller(application: application) }

  func registration(_ username: String, zone: String = "UTC", invitation: Secret? = nil) throws
    -> Registration
  {
    try Registration(
      email: Email(validating: "\(username)@example.org"), username: Username(validating: username),
      name: Title(fitting: username), password: Secret(validating: Self.password),
      timeZone: TimeZoneID(validating: zone), invitation: invitation)
  }

  /// Registers a member. The first one is the server's admin.
  func member(_ username: String = "lifter", zone: String = "UTC") async throws -> Caller {
    visitor.holding(
      try await visitor.call(AccountEndpoints.register, registration(username, zone: zone)).token)
  }
}
