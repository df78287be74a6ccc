/// Counts over everything that a member has logged, warm-ups included.
public struct Totals: Codable, Hashable, Sendable {
  public let workouts: Int
  public let sets: Int
  public let reps: Int

  package init(workouts: Int, sets: Int, reps: Int) {
    self.workouts = workouts
    self.sets = sets
    self.reps = reps
  }
}
