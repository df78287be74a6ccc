import Foundation

/// Links that open the way to a place. They name no starting point: the maps app asks for that.
public struct Directions: Codable, Hashable, Sendable {
  public let googleMaps: String
  public let appleMaps: String

  package init(to position: Position, googlePlaceId: String? = nil) {
    let degrees = [position.latitude.rawValue, position.longitude.rawValue].map(\.asDegrees)
    self.init(to: degrees.joined(separator: ","), googlePlaceId: googlePlaceId)
  }

  package init(to address: String, googlePlaceId: String? = nil) {
    let destination = address.escapedForQuery
    let place = googlePlaceId.map {
      $0.isEmpty ? "" : "&destination_place_id=\($0.escapedForQuery)"
    }
    googleMaps = "https://www.google.com/maps/dir/?api=1&destination=\(destination)\(place ?? "")"
    appleMaps = "https://maps.apple.com/?daddr=\(destination)"
  }
}

extension Double {
  /// To a tenth of a metre, and never with an exponent, which map services do not read.
  package var asDegrees: String { String(format: "%.6f", self) }
}
