/// A member's body weight on a date.
public struct WeighIn: Codable, Hashable, Sendable {
  public let date: LocalDate
  public let weight: Weight

  public init(date: LocalDate, weight: Weight) {
    self.date = date
    self.weight = weight
  }
}

extension Weight {
  /// Whether a person could weigh this.
  package var isBodyWeight: Bool { (10...700).contains(kilograms) }
}

/// Body weight through time.
public struct BodyWeights: Sendable {
  /// Oldest first.
  public let weighIns: [WeighIn]

  public init(_ weighIns: [WeighIn]) { self.weighIns = weighIns.sorted { $0.date < $1.date } }

  /// The last weight known on a date. Before the first weigh-in, that one is the best guess.
  public func kilograms(on date: LocalDate) -> Double? {
    var (low, high) = (0, weighIns.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if weighIns[middle].date <= date { low = middle } else { high = middle }
    }
    return weighIns.isEmpty ? nil : weighIns[low].weight.kilograms
  }
}
