import KeepFitCore

/// The best score so far of one exercise, by each measure at each number of repetitions.
struct Leaders {
  private let exercise: Exercise
  private var best: [Reps?: [Record.Kind: Double]] = [:]

  init(in exercise: Exercise) { self.exercise = exercise }

  /// Takes in the next session, and returns the positions of its sets that lead.
  @discardableResult
  mutating func admit(_ session: TopSets) -> [Int] {
    // Others are shown the records that need no body weight, and those are among these.
    let lift = Lift(exercise, bodyKg: session.bodyKg)
    return session.sets.indices.filter { position in
      let set = session.sets[position]
      let beaten = Record.Kind.allCases.count { kind in
        guard let score = lift.score(of: set, as: kind, by: .epley),
          score > best[set.reps]?[kind] ?? -.infinity
        else { return false }
        best[set.reps, default: [:]][kind] = score
        return true
      }
      return beaten > 0
    }
  }
}
