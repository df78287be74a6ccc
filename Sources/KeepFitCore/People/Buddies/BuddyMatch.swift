/// How well someone's card suits a member's own, and why.
package struct BuddyMatch {
  /// A long list of shared days must not outweigh level and place.
  private static let mostCountedDays = 3

  private(set) var score = 0
  private var reasons: [String] = []

  /// The best candidates first. Those who tie keep their order.
  package static func rank(_ candidates: [(user: User, card: BuddyCard)], for own: BuddyCard)
    -> [BuddySuggestion]
  {
    candidates.map { (candidate: $0, match: BuddyMatch(of: $0.card, for: own)) }
      .sorted { $0.match.score > $1.match.score }
      .map { BuddySuggestion(user: $0.user, card: $0.card, reason: $1.reason) }
  }

  private init(of other: BuddyCard, for own: BuddyCard) {
    switch abs(other.level.step - own.level.step) {
    case 0: add(3, because: "\(other.level.word) like you")
    case 1: add(1, because: "\(other.level.word), close to your level")
    default: break
    }

    let days = other.days.filter { own.days.isEmpty || own.days.contains($0) }
    let times = other.times.filter { own.times.isEmpty || own.times.contains($0) }
    // Whoever names no day or time can meet, but is a less certain match than one who names yours.
    let dayPoints = other.days.isEmpty ? 1 : 2 * min(days.count, Self.mostCountedDays)
    let timePoints = other.times.isEmpty ? 1 : times.isEmpty ? 0 : 2
    if dayPoints > 0 {
      add(dayPoints + timePoints, because: BuddyCard.words(for: days, times).map { "trains \($0)" })
    }

    if other.place == own.place { add(3, because: "also \(other.place.phrase)") }
  }

  private var reason: String {
    let text = reasons.isEmpty ? "also looking for a buddy" : reasons.joined(separator: " · ")
    return text.sentence
  }

  private mutating func add(_ points: Int, because reason: String?) {
    score += points
    if let reason { reasons.append(reason) }
  }
}

extension TrainingLevel {
  fileprivate var step: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
