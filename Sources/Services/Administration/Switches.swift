import KeepFitCore
import SQL

/// The server admin's switches for whole features.
package struct Switches: Sendable {
  let database: Database
  let clock: WallClock

  /// Refuses a request for a feature that is switched off.
  package func require(_ feature: Feature, for viewer: Viewer?) async throws {
    let features =
      if let viewer { viewer.features } else { try await database.read { try $0.features } }
    guard features.contains(feature) else {
      throw Problem(status: 404, "This server’s admin has switched that feature off.")
    }
  }

  package func list(as viewer: Viewer) throws -> Page<FeatureSwitch> {
    try viewer.requireServerAdmin()
    return Page(
      items: Feature.allCases.map { FeatureSwitch($0, isOn: viewer.features.contains($0)) })
  }

  package func turn(_ feature: Feature, on isOn: Bool, as viewer: Viewer) async throws {
    try viewer.requireServerAdmin()
    try await database.write { db in
      try db.lockServer()
      let features = try db.features
      guard features.contains(feature) != isOn else { return }
      let off = Feature.allCases.filter { $0 == feature ? !isOn : !features.contains($0) }
      try db.run("UPDATE founding SET features_off = \(try Encoded(off))")
      try db.audit("Switched \(feature) \(isOn ? "on" : "off")", in: nil, by: viewer, at: clock.now)
    }
  }
}

extension Connection {
  /// The features that are switched on.
  var features: Set<Feature> {
    get throws {
      try Set(off: first("SELECT features_off FROM founding", as: Encoded<[Feature]>.self))
    }
  }
}

extension Set<Feature> {
  init(off: Encoded<[Feature]>?) throws {
    self.init(Feature.allCases)
    // Every request comes through here, and on most servers there is nothing to decode.
    if let off, off.json != "[]" { subtract(try off.decoded()) }
  }
}
