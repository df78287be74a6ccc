import Foundation
import KeepFitCore

extension TimeZoneID {
  /// The zone that this machine keeps, or UTC if that has no name.
  static var machine: TimeZoneID { (try? Self(validating: TimeZone.current.identifier)) ?? .utc }
}
