import Foundation
import Gateways
import KeepFitCore

extension SettingValues {
  /// The providers that the settings name, and that may be contacted. A campus's own come first.
  func identityProviders(isOffline: Bool) throws(Failure) -> [any IdentityProvider] {
    let issuers = try readIfSet(
      .issuers,
      expecting:
        "like campus=https://client:secret@host/path#Name, each with an id of its own and commas between",
      Self.issuers)
    let standIn = try webAddress(.signInURL)?.origin
    let presets = try [google(standIn), apple(standIn), facebook(standIn)].compactMap(\.self)
    return (issuers ?? []) + (standIn != nil || !isOffline ? presets : [])
  }

  private func google(_ standIn: String?) throws(Failure) -> (any IdentityProvider)? {
    guard try hasAll(Setting.googleClient, of: "Google") else { return nil }
    return try OpenIDProvider.google(
      clientId: word(.googleClientId), secret: word(.googleClientSecret),
      hasOneTap: isOn(.googleOneTap), standIn: standIn)
  }

  private func apple(_ standIn: String?) throws(Failure) -> (any IdentityProvider)? {
    guard try hasAll(Setting.appleClient, of: "Apple") else { return nil }
    guard standIn != nil || text(of: .url)?.hasPrefix("https://") == true else {
      throw Failure("KEEPFIT_URL must be an https:// URL, as Apple sends nobody back to another")
    }
    let (team, id) = (try word(.appleTeam), try word(.appleKeyId))
    let key = try read(.appleKeyFile, expecting: "a .p8 file that this user can read") {
      (try? String(contentsOfFile: $0, encoding: .utf8)).flatMap {
        AppleKey(team: team, id: id, file: $0)
      }
    }
    return OpenIDProvider.apple(clientId: try word(.appleClientId), key: key, standIn: standIn)
  }

  private func facebook(_ standIn: String?) throws(Failure) -> (any IdentityProvider)? {
    guard try hasAll(Setting.facebookApp, of: "Facebook") else { return nil }
    let version = try read(.facebookVersion, expecting: "like v23.0") {
      $0.wholeMatch(of: /v\d+\.\d+/) == nil ? nil : $0
    }
    return try Facebook(
      appId: word(.facebookAppId), secret: word(.facebookAppSecret), version: version,
      standIn: standIn)
  }

  private static func issuers(in text: String) -> [any IdentityProvider]? {
    let entries = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
    let issuers = entries.compactMap(issuer)
    let ids = Set(issuers.map(\.face.id)).subtracting([.google, .apple, .facebook])
    return ids.count == entries.count ? issuers : nil
  }

  /// Plain HTTP would let anyone on the way stand in for the issuer, so it is only for this machine.
  private static func issuer(_ entry: String) -> OpenIDProvider? {
    guard let parts = entry.wholeMatch(of: /([^=]+)=([^#]+)(?:#(.+))?/),
      let id = try? SignInProvider.ID(validating: String(parts.1)),
      var url = URLComponents(string: String(parts.2)), let client = url.user, !client.isEmpty,
      let host = url.host, url.query == nil,
      url.scheme == "https" || url.scheme == "http" && ["localhost", "127.0.0.1"].contains(host)
    else { return nil }
    let name = parts.3.map { $0.removingPercentEncoding ?? String($0) } ?? id.rawValue.capitalized
    let secret = url.password.flatMap { $0.isEmpty ? nil : $0 }
    (url.user, url.password) = (nil, nil)
    return url.string.map {
      OpenIDProvider(
        id: id, name: Title(fitting: name), issuer: $0, clientId: client, secret: secret)
    }
  }
}
