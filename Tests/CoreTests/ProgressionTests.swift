import KeepFitCore
import TestSupport
import Testing

@Suite struct ProgressionTests {
  private let lift = Exercise.sample(.weight)
  private let range = SetTarget(reps: 5, maxReps: 8)

  private func routine(entries: Int = 1) -> Routine {
    let entry = Entry(exerciseId: lift.id, sets: [range, range])
    return Routine(
      id: Routine.ID(),
      draft: .init(title: "Push", exercises: Array(repeating: entry, count: entries)), revision: 1)
  }

  private func workout(_ entries: [WorkoutSet]..., of routine: Routine? = nil) -> Workout {
    var draft = Workout.Draft(
      startedAt: .sample, endedAt: .sample,
      exercises: entries.map { Entry(exerciseId: lift.id, sets: $0) })
    draft.routineId = routine?.id
    return Workout(id: Workout.ID(), draft: draft, timeZone: .utc, audience: .private)
  }

  private func next(
    after sets: [WorkoutSet], of exercise: Exercise? = nil, settings: ExerciseSettings? = nil
  ) -> Suggestion? {
    Progression(for: exercise ?? lift, settings: settings, member: Settings())
      .suggestion(at: 0, in: routine(), after: [workout(sets)])
  }

  @Test func makingEveryRepAddsLoadAndRestartsTheRange() throws {
    let suggestion = try #require(
      next(after: [.kg(40, x: 3, .warmup), .kg(80, x: 8), .kg(80, x: 9), .kg(50, x: 4, .drop)]))
    #expect(suggestion.weight == Weight(82.5, .kg))
    #expect(suggestion.reps == 5)
    #expect(suggestion.reason == "You made all your reps at 80 kg last time.")
  }

  @Test func missingARepKeepsTheLoadAndAsksForOneMore() throws {
    let suggestion = try #require(next(after: [.kg(80, x: 8), .kg(80, x: 6)]))
    #expect(suggestion.weight == Weight(80, .kg))
    #expect(suggestion.reps == 7)
    #expect(suggestion.reason == "Stay at 80 kg until you make 8 reps in every set.")
  }

  @Test func afterAChangeOfUnitTheReasonGivesTheWeightAsItWasLogged() throws {
    var settings = ExerciseSettings()
    settings.unit = .lb
    let made = try #require(next(after: [.kg(120, x: 8), .kg(117.5, x: 8)], settings: settings))
    #expect(made.weight.unit == .lb)
    #expect(made.reason == "You made all your reps at 117.5 kg last time.")
    let missed = try #require(next(after: [.kg(120, x: 8), .kg(117.5, x: 6)], settings: settings))
    #expect(missed.reason == "Stay at 117.5 kg until you make 8 reps in every set.")
  }

  @Test func leavingOutASetKeepsTheLoad() {
    #expect(next(after: [.kg(80, x: 8)])?.advances == false)
  }

  @Test func anAssistedLiftProgressesByLessHelp() {
    #expect(
      next(after: [.kg(30, x: 8), .kg(30, x: 8)], of: .sample(.assisted, .machine))?.weight
        == Weight(27.5, .kg))
  }

  @Test func anExercisesOwnStepSetsTheSizeOfTheJump() {
    var settings = ExerciseSettings()
    settings.step = Weight(5, .kg)
    #expect(
      next(after: [.kg(80, x: 8), .kg(80, x: 8)], settings: settings)?.weight == Weight(85, .kg))
  }

  @Test func nothingIsSuggestedWithoutAWorkSetToGoBy() {
    #expect(next(after: [.kg(40, x: 8, .warmup)]) == nil)
  }

  @Test func aLightDayElsewhereDoesNotSetTheRoutineBack() {
    let routine = routine()
    let recent = [workout([.kg(50, x: 15)]), workout([.kg(80, x: 8), .kg(80, x: 8)], of: routine)]
    let suggestion = Progression(for: lift, settings: nil, member: Settings()).suggestion(
      at: 0, in: routine, after: recent)
    #expect(suggestion?.weight == Weight(82.5, .kg))
  }

  @Test func twoEntriesOfOneLiftProgressApart() {
    let last = workout([.kg(100, x: 5), .kg(100, x: 5)], [.kg(60, x: 8), .kg(60, x: 8)])
    let progression = Progression(for: lift, settings: nil, member: Settings())
    let loads = [0, 1].map {
      progression.suggestion(at: $0, in: routine(entries: 2), after: [last])?.weight
    }
    #expect(loads == [Weight(100, .kg), Weight(62.5, .kg)])
  }
}
