extension Workout {
  /// The figures of a workout. Only its owner sees them, as they give away body weight.
  public struct Summary: Codable, Hashable, Sendable {
    /// Without the pauses.
    public let seconds: Int
    /// Without the warm-ups.
    public let volumeKg: Double
    public let sets: Int
    public let reps: Int
    /// An estimate in gross kilocalories, if the body weight is known.
    @Nullable public private(set) var calories: Double?
    /// The records that this workout set.
    public let records: [Record]
    /// The records that stood before it.
    public let earlierRecords: [ExerciseRecords]

    package init(
      of workout: Workout, volumeKg: Double, calories: Double?, records: [Record],
      earlierRecords: [ExerciseRecords]
    ) {
      seconds = workout.activeSeconds
      sets = workout.setCount
      reps = workout.repCount
      self.volumeKg = volumeKg
      self.records = records
      self.earlierRecords = earlierRecords
      self.calories = calories
    }
  }
}
