import Foundation
import Gateways
import HTTP
import KeepFitCore
import Services

/// The settings, read and checked.
struct Configuration {
  let dataFolder: URL
  let listen: ListenAddress
  /// The scheme and host of the public URL, as a browser writes them in an `Origin` header.
  let publicOrigin: String?
  let trustedProxies: TrustedProxies
  let clientTimeout: Int
  let postgresURL: String?
  /// Whether this may be one node of several.
  let isNode: Bool
  var policy: Policy
  let gateways: Gateways
  let monitoring: Monitoring

  init(flags: Flags, environment: [String: String]) throws(Failure) {
    let values = try SettingValues(flags: flags, environment: environment)
    dataFolder = URL(filePath: values.text(of: .data) ?? ".")
    listen = try values.read(
      .listen, expecting: "an address and a port, like 127.0.0.1:8080", ListenAddress.init)
    publicOrigin = try values.readIfSet(
      .url, expecting: "a URL with no path, like https://gym.example.org", Self.origin)
    trustedProxies = try Self.trustedProxies(in: values)
    clientTimeout = try values.number(.clientTimeout, in: 1...3_600)
    postgresURL = try values.readIfSet(
      .database, expecting: "a postgres:// URL, or unset for SQLite", Self.postgresURL)
    isNode = values.areOfNode
    policy = Policy(
      signUp: try values.read(
        .signUp, expecting: "open, invite or closed", Policy.SignUp.init(rawValue:)),
      guardsFirstAccount: publicOrigin != nil || !listen.isLoopback,
      limitsRates: try values.isOn(.rateLimits), origin: publicOrigin ?? "http://\(listen)",
      hasPublicURL: publicOrigin != nil, isOffline: try values.isOn(.offline),
      videoLimits: try VideoLimits(values),
      zoomAccess: try values.read(
        .zoomAccess, expecting: "admins, staff or everyone", ZoomAccess.init(rawValue:)),
      backups: try BackupSchedule(values))
    monitoring = try Monitoring(values)
    gateways = try Gateways(values, isOffline: policy.isOffline)
    guard gateways.mail == nil || publicOrigin != nil || listen.isLoopback else {
      throw Failure("KEEPFIT_URL must be set, so that links in mail lead to this server")
    }
  }

  /// With no public URL there is no proxy, and not even loopback is believed.
  private static func trustedProxies(in values: SettingValues) throws(Failure) -> TrustedProxies {
    if values.text(of: .url) != nil {
      return try values.read(
        .trustedProxies, expecting: "addresses or ranges, like 10.0.0.5,fd00::/8"
      ) { TrustedProxies($0) }
    }
    guard values.text(of: .trustedProxies) == Setting.trustedProxies.fallback else {
      throw Failure("KEEPFIT_URL must be set, as KEEPFIT_TRUSTED_PROXIES names a proxy")
    }
    return TrustedProxies()
  }

  static func postgresURL(_ text: String) -> String? {
    ["postgres://", "postgresql://"].contains(where: text.hasPrefix) ? text : nil
  }

  static func origin(of text: String) -> String? {
    guard let url = URLComponents(string: text), let scheme = url.scheme?.lowercased(),
      let usualPort = ["http": 80, "https": 443][scheme], let host = url.encodedHost, !host.isEmpty,
      ["", "/"].contains(url.path), url.query == nil, url.user == nil
    else { return nil }
    return "\(scheme)://\(host.lowercased())"
      + (url.port.flatMap { $0 == usualPort ? nil : ":\($0)" } ?? "")
  }
}
