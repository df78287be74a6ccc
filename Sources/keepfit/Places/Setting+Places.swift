import Foundation
import Gateways
import KeepFitCore

extension Setting {
  static let overpassURL = Setting(
    "overpass-url", nil, "An Overpass server’s interpreter, in place of overpass-api.de.",
    isSecret: true)
  static let tilesURL = Setting(
    "tiles-url", nil, "Map tiles, with {z}, {x} and {y}, in place of tile.openstreetmap.org.")
  static let googleKey = Setting(
    "google-key", nil, "A key for Places API (New). Google then replaces OpenStreetMap.",
    isSecret: true)
  static let googleMapKey = Setting(
    "google-map-key", nil, "A second key, for the Maps JavaScript API. Members can see it.",
    isSecret: true)
  static let googleURL = Setting(
    "google-url", nil, "A server that answers in place of Google’s, for tests.")

  static let places = [overpassURL, tilesURL, googleKey, googleMapKey, googleURL]
}

extension Gateways {
  private static let googleHosts = [
    "googleapis", "gstatic", "google", "ggpht", "googleusercontent",
  ]
  .map { "https://*.\($0).com" }

  /// Chooses where places come from, and what they are drawn on.
  mutating func setUpPlaces(_ values: SettingValues, isOffline: Bool) throws(Failure) {
    let overpass = try values.webAddress(.overpassURL)
    let tiles = try values.readIfSet(
      .tilesURL, expecting: "a URL like https://tiles.example.org/{z}/{x}/{y}.png",
      WebAddress.init(tiles:))
    let google = try values.webAddress(.googleURL)?.origin

    if let keys = try Self.googleKeys(values), google != nil || !isOffline {
      placeDirectory = GooglePlaces(
        origin: google ?? "https://places.googleapis.com", key: keys.server)
      mapGround = .google(
        script: "\(google ?? "https://maps.googleapis.com")/maps/api/js?key=\(keys.map)",
        hosts: google.map { [$0] } ?? Self.googleHosts)
      return
    }
    let publicOverpass = isOffline ? nil : Overpass.publicAddress
    placeAtlas = (overpass?.text ?? publicOverpass).map(Overpass.init)
    let publicTiles = WebAddress(tiles: MapGround.publicTiles)
    if let tiles = tiles ?? (isOffline ? nil : publicTiles) {
      mapGround = .tiles(address: tiles.text, hosts: [tiles.origin])
    }
  }

  /// Both or neither: Google's places may be drawn only on its map, whose key every page gives away.
  private static func googleKeys(_ values: SettingValues) throws(Failure) -> (
    server: String, map: String
  )? {
    guard values.text(of: .googleKey) ?? values.text(of: .googleMapKey) != nil else { return nil }
    func key(_ text: String) -> String? {
      text.isEmpty || text.escapedForQuery != text ? nil : text
    }
    let server = try values.read(.googleKey, expecting: "a key for Places API (New)", key)
    let map = try values.read(
      .googleMapKey, expecting: "a second key, for the Maps JavaScript API, as members can see it"
    ) { $0 == server ? nil : key($0) }
    return (server, map)
  }
}
