import Foundation
import KeepFitCore

extension TimeZoneID {
  /// The zone that this machine keeps, or UTC if that has no name.
  static var machine: TimeZoneID {
    let name = TimeZone.current.identifier
    return name == "Etc/UTC" ? .utc : (try? Self(validating: name)) ?? .utc
  }
}
