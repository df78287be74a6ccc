/// A place as a file, a provider or the database describes it.
package struct MappedPlace: Hashable, Sendable {
  /// The same whenever this source describes this place.
  package var key: String
  package var kind: NearbyPlace.Kind
  package var name: String
  package var position: Position
  package var source: NearbyPlace.Source
  package var address: String?
  package var hours: String?
  package var googlePlaceId: String?
  package var credits: [String] = []

  /// Text is cut to fit, and blank text counts as none.
  package init(
    key: String, kind: NearbyPlace.Kind, name: String?, position: Position,
    source: NearbyPlace.Source, address: String? = nil, hours: String? = nil
  ) {
    func said(_ text: String) -> String? { text.isEmpty ? nil : text }
    func line(_ text: String?) -> String? {
      said(
        Line(fitting: (text ?? "").split(whereSeparator: \.isWhitespace).joined(separator: " "))
          .rawValue)
    }
    self.key = key
    self.kind = kind
    self.name = line(name) ?? kind.label
    self.position = position
    self.source = source
    self.address = line(address)
    self.hours = said(Note(fitting: hours ?? "").rawValue)
  }

  /// Whether its name holds every word that was typed, whatever their case and accents.
  package func isNamed(_ words: Line?) -> Bool {
    let name = name.folded
    return (words?.rawValue ?? "").folded.split(separator: " ").allSatisfy { name.contains($0) }
  }
}

extension NearbyPlace.Kind {
  var label: String {
    switch self {
    case .gym: "Gym"
    case .park: "Park"
    case .station: "Fitness station"
    case .facility: "Campus facility"
    }
  }
}
