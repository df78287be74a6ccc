import Foundation
import Gateways
import KeepFitCore

extension Setting {
  static let zoomAccount = Setting(
    "zoom-account", nil, "The account ID of a Zoom app of the Server-to-Server OAuth kind.",
    isSecret: true)
  static let zoomClientId = Setting("zoom-client-id", nil, "That app’s client ID.", isSecret: true)
  static let zoomClientSecret = Setting(
    "zoom-client-secret", nil, "That app’s client secret.", isSecret: true)
  static let zoomSecretToken = Setting(
    "zoom-secret-token", nil, "That app’s secret token, which signs its webhooks.", isSecret: true)
  static let zoomUsers = Setting(
    "zoom-users", nil, "The Zoom users who host: email addresses or IDs, with commas between them.")
  static let zoomAccess = Setting(
    "zoom-access", "admins", "Who may host as those users: admins, staff or everyone.",
    choices: ["admins", "staff", "everyone"])
  static let zoomURL = Setting(
    "zoom-url", nil, "A server that answers in place of Zoom’s, for tests.")

  fileprivate static let zoomApp = [
    zoomAccount, zoomClientId, zoomClientSecret, zoomSecretToken, zoomUsers,
  ]
  static let zoom = zoomApp + [zoomAccess, zoomURL]
}

extension Zoom {
  /// Nothing unless the settings name an app that may be contacted.
  static func configured(by values: SettingValues, isOffline: Bool) throws(Failure) -> Zoom? {
    guard try values.hasAll(Setting.zoomApp, of: "Zoom") else { return nil }
    let origin = try values.webAddress(.zoomURL)?.origin
    let zoom = try Zoom(
      client: ZoomClient(
        account: values.word(.zoomAccount), clientId: values.word(.zoomClientId),
        clientSecret: values.word(.zoomClientSecret), origin: origin),
      users: values.read(
        .zoomUsers, expecting: "different email addresses or IDs, with commas between them",
        Self.users(in:)),
      webhook: ZoomWebhook(secretToken: values.word(.zoomSecretToken)))
    return origin != nil || !isOffline ? zoom : nil
  }

  /// An app of this kind is no user, so Zoom's shorthand `me` names nobody.
  private static func users(in text: String) -> [String]? {
    let users = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
    let sound = users.filter { !["", "me"].contains($0) && !$0.contains(where: \.isWhitespace) }
    return !users.isEmpty && Set(sound.map { $0.lowercased() }).count == users.count ? users : nil
  }
}
