import KeepFitCore
import Services

extension Demo {
  /// Goals that fit the demo's log, and a programme made of its routines that is ready to start.
  func fillPlan(as viewer: Viewer) async throws {
    var changes = TrainingPlan.Changes()
    changes.goalWeight = .set(Weight(82, .kg))
    changes.trainingDays = [.monday, .wednesday, .friday]
    _ = try await services.plans.change(changes, as: viewer)

    let waves: [(percent: Bounded<Limits.Percent>, reps: Reps)] = [
      (75, 8), (82.5, 5), (90, 3), (60, 5),
    ]
    let weeks = waves.enumerated().map { number, wave in
      var target = SetTarget(reps: wave.reps)
      target.percent = wave.percent
      let days = DemoProgramme.days.map { day in
        var exercises = day.routine.exercises
        exercises[0].sets = exercises[0].sets.map { _ in target }
        exercises[0].progression = nil
        return Programme.Day(title: day.title, exercises: exercises)
      }
      return Programme.Week(days: days, isDeload: number == waves.count - 1)
    }
    let increments = DemoProgramme.days.map {
      Programme.Increment(exerciseId: $0.slots[0].id, weight: Weight(2.5, .kg))
    }
    _ = try await services.plans.save(
      Programme.Draft(title: "Push, pull, legs block", weeks: weeks, increments: increments),
      id: Programme.ID(), as: viewer)
  }
}
