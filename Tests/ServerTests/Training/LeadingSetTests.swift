import KeepFitCore
import Testing

@Suite struct LeadingSetTests {
  @Test(arguments: Backend.all, [1, 2] as [UInt64])
  func recordsAreThoseOfEverySetAfterAnyChanges(backend: Backend, seed: UInt64) async throws {
    try await App.run(on: backend) { app in
      var chance = SeededGenerator(seed: seed)
      let member = try await app.member()
      let bench = try await member.call(ExerciseEndpoints.read, for: .bench)
      var log: [Workout] = []
      for _ in 0..<60 {
        let sets = (0..<3).map { _ in
          WorkoutSet(
            reps: Reps(clamping: .random(in: 4...6, using: &chance)),
            weight: Int.random(in: 0..<5, using: &chance) == 0
              ? Weight(Double(Int.random(in: 130...150, using: &chance)), .lb)
              : Weight(Double(Int.random(in: 60...68, using: &chance)), .kg))
        }
        let day = Int.random(in: 1...20, using: &chance).padded(to: 2)
        var draft = try Workout.Draft(sets, at: "2026-02-\(day)T17:00:00Z")
        switch (Int.random(in: 0..<4, using: &chance), log.indices.randomElement(using: &chance)) {
        case (0, let place?):
          try await member.call(WorkoutEndpoints.delete, for: log.remove(at: place).id)
        case (1, let place?):
          draft.revision = log[place].revision
          log[place] = try await member.call(WorkoutEndpoints.save, log[place].id, draft)
        default: log.append(try await member.log(draft))
        }

        var book = RecordBook(for: bench, formula: .epley)
        let inOrder = log.sorted { ($0.startedAt, $0.id.rawValue) < ($1.startedAt, $1.id.rawValue) }
        let scores = inOrder.map {
          book.enter($0.exercises[0].sets, of: $0.id, on: $0.localDate, bodyKg: nil).map(\.score)
        }
        let standing = try await member.records()
        #expect(
          (standing.best + standing.byReps).map(\.workoutId)
            == (book.records.best + book.records.byReps).map(\.workoutId))
        guard let (workout, expected) = Array(zip(inOrder, scores)).randomElement(using: &chance)
        else { continue }
        let summary = try await member.summary(of: workout)
        #expect(summary.records.map(\.score) == expected)
      }
    }
  }

  @Test(
    arguments: Backend.all,
    ["pull-up", "triceps-dip-weighted", "pull-up-assisted", "handstand-hold", "running"]
      as [Exercise.ID])
  func soAreTheyInEveryKindOfExerciseWhileWeighInsChange(backend: Backend, id: Exercise.ID)
    async throws
  {
    try await App.run(on: backend) { app in
      var chance = SeededGenerator(seed: 3)
      let member = try await app.member()
      let exercise = try await member.call(ExerciseEndpoints.read, for: id)
      var (log, weights) = ([Workout](), [LocalDate: Weight]())
      for _ in 0..<60 {
        let date = try LocalDate(
          validating: "2026-02-\(Int.random(in: 1...20, using: &chance).padded(to: 2))")
        switch Int.random(in: 0..<8, using: &chance) {
        case 0 where !log.isEmpty:
          let place = Int.random(in: log.indices, using: &chance)
          try await member.call(WorkoutEndpoints.delete, for: log.remove(at: place).id)
        case 1:
          let date = weights.keys.sorted().randomElement(using: &chance) ?? date
          weights[date] = nil
          try await member.call(ProfileEndpoints.deleteWeighIn, for: date)
        case 2, 3:
          let kilograms = Double(Int.random(in: 70...85, using: &chance))
          weights[date] = Weight(kilograms, .kg)
          try await member.weigh(kilograms, on: date.rawValue)
        default:
          let sets = (0..<2).map { _ in randomSet(of: exercise.kind, using: &chance) }
          log.append(try await member.log(Workout.Draft(sets, of: id, at: "\(date)T17:00:00Z")))
        }

        let body = BodyWeights(weights.map { WeighIn(date: $0, weight: $1) })
        var book = RecordBook(for: exercise, formula: .epley)
        for one in log.sorted(by: {
          ($0.startedAt, $0.id.rawValue) < ($1.startedAt, $1.id.rawValue)
        }) {
          let bodyKg = body.kilograms(on: one.localDate)
          book.enter(one.exercises[0].sets, of: one.id, on: one.localDate, bodyKg: bodyKg)
        }
        let standing = try await member.records(in: id)
        let (found, expected) = (
          standing.best + standing.byReps, book.records.best + book.records.byReps
        )
        #expect(found.map(\.workoutId) == expected.map(\.workoutId))
        #expect(found.map(\.score) == expected.map(\.score))
      }
    }
  }

  @Test(arguments: Backend.all) func importedWeighInsCountInRecordsUntilTheyAreUndone(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (donor, member) = (try await app.member("donor"), try await app.member())
      try await donor.weigh(90, on: "2026-03-01")
      try await member.log(Workout.Draft([WorkoutSet(reps: 1)], of: .pullUp))
      let made = try await member.importing(await donor.archive)
      #expect(try await member.records(in: .pullUp).estimatedMaxKg == 90)
      try await member.call(TransferEndpoints.undo, for: made.id)
      #expect(try await member.records(in: .pullUp).estimatedMaxKg == nil)
    }
  }

  private func randomSet(of kind: LoadKind, using chance: inout SeededGenerator) -> WorkoutSet {
    let (few, more) = (Int.random(in: 0...3, using: &chance), Int.random(in: 4...6, using: &chance))
    let seconds = Seconds(clamping: 60 * more + few)
    return switch kind {
    case .time: WorkoutSet(seconds: seconds)
    case .distance: WorkoutSet(seconds: seconds, distance: Distance(Double(few + 1), .km))
    default:
      WorkoutSet(reps: Reps(clamping: more), weight: few == 0 ? nil : Weight(Double(few * 5), .kg))
    }
  }

  @Test(arguments: Backend.all) func beatenLiftsAreNotReplayedUntilWhatBeatThemGoes(
    backend: Backend
  )
    async throws
  {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      var log: [Workout] = []
      for day in 1...9 { log.append(try await member.log(.kg(Double(60 + day), x: 5), on: day)) }
      let standing = try await app.database.read {
        try $0.all("SELECT weight FROM leading_sets WHERE beaten_at IS NULL", as: Double.self)
      }
      #expect(standing.sorted() == [61, 69])
      try await member.call(WorkoutEndpoints.delete, for: log[8].id)
      #expect(try await member.records().byReps.map(\.score) == [68])
    }
  }

  @Test(arguments: Backend.all) func aPlateauAddsNothingToReplay(backend: Backend) async throws {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      let first = try await member.log(.kg(80, x: 5), on: 1)
      for day in 2...9 { try await member.log(.kg(day == 5 ? 75 : 80, x: 5), on: day) }
      let count = {
        try await app.database.read { try $0.count("SELECT COUNT(*) FROM leading_sets") }
      }
      #expect(try await count() == 1)
      try await member.call(WorkoutEndpoints.delete, for: first.id)
      #expect(try await count() == 1)
    }
  }
}
