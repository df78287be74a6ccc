/// An exercise as done by someone of some body weight: what gives a set's numbers their meaning.
public struct Lift: Sendable {
  public let kind: LoadKind
  public let perHand: Bool
  /// The body weight on the day, if it is known.
  public let bodyKg: Double?

  public init(kind: LoadKind, perHand: Bool = false, bodyKg: Double?) {
    self.kind = kind
    self.perHand = perHand
    self.bodyKg = bodyKg
  }

  public init(_ exercise: Exercise, bodyKg: Double?) {
    self.init(kind: exercise.kind, perHand: exercise.perHand, bodyKg: bodyKg)
  }

  /// Kilograms moved times repetitions. An unknown body weight counts as nothing.
  public func volumeKg(of set: WorkoutSet) -> Double {
    guard set.type != .warmup, let reps = set.reps?.rawValue else { return 0 }
    let load = (set.weight?.kilograms ?? 0) * (perHand ? 2 : 1)
    let moved: Double =
      switch kind {
      case .weight: load
      case .bodyweight, .weighted: (bodyKg ?? 0) + load
      case .assisted: max(0, (bodyKg ?? 0) - load)
      case .time, .distance: 0
      }
    return moved * Double(reps)
  }

  /// The volume of some sets in two parts, so that it can be stored before the body weight is known:
  /// the kilograms of load (or, negative, of help), and how many times the body was moved.
  package func volumeParts(of sets: [WorkoutSet]) -> (loadKg: Double, bodyReps: Int) {
    guard kind != .time, kind != .distance else { return (0, 0) }
    let loadKg = sets.map(Lift(kind: .weight, perHand: perHand, bodyKg: nil).volumeKg).reduce(0, +)
    let reps = sets.filter { $0.type != .warmup }.reduce(0) { $0 + ($1.reps?.rawValue ?? 0) }
    return (kind == .assisted ? -loadKg : loadKg, kind == .weight ? 0 : reps)
  }

  /// How good a set is by one measure, higher being better; nothing if it cannot be such a record.
  public func score(of set: WorkoutSet, as record: Record.Kind, by formula: OneRepMax.Formula)
    -> Double?
  {
    guard set.type != .warmup else { return nil }
    let reps = set.reps?.rawValue ?? 0
    let load = set.weight?.kilograms ?? 0
    func positive(_ score: Double?) -> Double? { score.flatMap { $0 > 0 ? $0 : nil } }

    switch (kind, record) {
    case (.time, .longestTime), (.distance, .longestTime):
      return positive(set.seconds.map { Double($0.rawValue) })
    case (.distance, .longestDistance): return positive(set.distance?.value(in: .m))
    case (.time, _), (.distance, _), (_, .longestTime), (_, .longestDistance): return nil
    case _ where reps == 0: return nil
    case (.assisted, .heaviest): return set.weight == nil ? nil : -load
    case (_, .heaviest): return positive(load)
    case (_, .estimatedMax):
      return positive(totalKg(load).flatMap { formula.estimate(load: $0, reps: reps) })
    case (_, .setVolume): return totalKg(load) == nil ? nil : positive(volumeKg(of: set))
    case (_, .mostReps): return Double(reps)
    }
  }

  /// The sets that any record of a session could come from, whatever the formula and body weight:
  /// the hardest at each number of repetitions, the longest and the farthest.
  package func topSets(among sets: [WorkoutSet]) -> [WorkoutSet] {
    func best(of positions: [Int], as record: Record.Kind) -> Int? {
      let scored = positions.compactMap { position in
        score(of: sets[position], as: record, by: .epley).map { (position: position, score: $0) }
      }
      return scored.max { $0.score < $1.score }?.position
    }
    let all = Array(sets.indices)
    let counted = all.filter { score(of: sets[$0], as: .mostReps, by: .epley) != nil }
    let hardest = Dictionary(grouping: counted) { sets[$0].reps }.values
      .flatMap { positions in
        // A set with no help has no score for its load, and yet moves the most.
        let unaided = kind == .assisted ? positions.first { sets[$0].weight == nil } : nil
        return [best(of: positions, as: .heaviest) ?? positions.first, unaided]
      }
    let longest = [best(of: all, as: .longestTime), best(of: all, as: .longestDistance)]
    return Set((hardest + longest).compactMap(\.self)).sorted().map { sets[$0] }
  }

  /// The whole load that a one-rep max is estimated from, if it can be known.
  private func totalKg(_ load: Double) -> Double? {
    switch kind {
    case .bodyweight, .weighted: bodyKg.map { $0 + load }
    case .assisted: bodyKg.map { $0 - load }
    default: load
    }
  }
}
