import KeepFitCore

/// A routine that one of the demo's people shares.
struct DemoRoutine {
  static let all = [
    DemoRoutine(
      "Machines only", "No barbell, no queue for the rack.", .gym, .beginner, by: 0,
      [
        sets("leg-press-machine", 3, 10), sets("chest-press-machine", 3, 10),
        sets("lat-pulldown-cable", 3, 10), hold("plank", 2, 30),
      ]),
    DemoRoutine(
      "First dumbbells", "Four lifts to learn on one pair.", .gym, .beginner, by: 0,
      [
        sets("goblet-squat-dumbbell", 3, 10), sets("bench-press-dumbbell", 3, 10),
        sets("one-arm-row-dumbbell", 3, 10), sets("romanian-deadlift-dumbbell", 2, 12),
      ]),
    DemoRoutine(
      "Heavy bench day", "Triples first, then the work that builds them.", .gym, .expert, by: 1,
      [
        sets("bench-press-barbell", 5, 3), sets("close-grip-bench-press-barbell", 3, 6),
        sets("pendlay-row-barbell", 4, 6), sets("skull-crusher-barbell", 3, 10),
      ]),
    DemoRoutine(
      "Shoulders and arms", "For the day after bench.", .gym, .medium, by: 1,
      [
        sets("overhead-press-dumbbell", 4, 8), sets("lateral-raise-dumbbell", 3, 15),
        sets("hammer-curl-dumbbell", 3, 10), sets("triceps-pushdown-cable", 3, 12),
      ]),
    DemoRoutine(
      "Before breakfast", "Three rounds beside the bed.", .home, .beginner, by: 2, rounds: 3,
      [
        hold("squat-bodyweight", 1, 30), hold("push-up", 1, 20), hold("glute-bridge", 1, 30),
        hold("plank", 1, 30),
      ]),
    DemoRoutine(
      "Dorm room core", "Quiet enough for thin walls.", .home, .beginner, by: 3,
      [sets("crunch", 3, 15), sets("lying-leg-raise", 3, 10), hold("side-plank", 2, 30)]),
    DemoRoutine(
      "One bell, twenty minutes", "Swing, squat, breathe, repeat.", .home, .medium, by: 4,
      rounds: 6,
      [
        hold("swing-kettlebell", 1, 40), hold("squat-bodyweight", 1, 40), hold("push-up", 1, 30),
      ]),
    DemoRoutine(
      "Living room burner", "Eight rounds. Open a window.", .home, .expert, by: 4, rounds: 8,
      [hold("burpee", 1, 45), hold("lunge-bodyweight", 1, 45), hold("sit-up", 1, 45)]),
    DemoRoutine(
      "Back for rowers", "Pull hard, and keep the trunk still.", .gym, .medium, by: 6,
      [
        sets("deadlift-barbell", 3, 5), sets("seated-row-cable", 4, 10), sets("pull-up", 3, 6),
        sets("back-extension", 3, 12),
      ]),
    DemoRoutine(
      "After the lake loop", "A bench and a low bar are all it takes.", .park, .beginner, by: 6,
      [sets("lunge-bodyweight", 3, 10), sets("inverted-row", 3, 8), hold("plank", 3, 30)]),
    DemoRoutine(
      "Legs on the grass", "What I do between track days.", .park, .medium, by: 7,
      [sets("squat-bodyweight", 4, 20), sets("lunge-bodyweight", 4, 12), sets("burpee", 3, 10)]),
    DemoRoutine(
      "Bars by the river", "Strict reps, long rests.", .park, .expert, by: 7,
      [
        sets("pull-up", 5, 10), sets("chest-dip", 5, 12), sets("chin-up", 3, 8),
        sets("hanging-leg-raise", 4, 12),
      ]),
  ]

  /// A place among the coach and the members.
  let author: Int
  private(set) var draft: Routine.Draft

  var title: Title { draft.title }

  private init(
    _ title: Title, _ caption: Line, _ place: Place, _ level: Routine.Level, by author: Int,
    rounds: Bounded<Limits.Rounds>? = nil, _ exercises: [Entry<SetTarget>]
  ) {
    self.author = author
    draft = Routine.Draft(title: title, exercises: exercises)
    (draft.place, draft.level, draft.audience) = (place, level, .everyone)
    draft.caption = .set(caption)
    draft.circuit = rounds.map {
      Routine.Circuit(rounds: $0, restSeconds: 15, roundRestSeconds: 60)
    }
  }

  private static func sets(_ id: StaticString, _ count: Int, _ reps: Reps) -> Entry<SetTarget> {
    Entry(
      exerciseId: Slug(builtIn: id), sets: Array(repeating: SetTarget(reps: reps), count: count))
  }

  private static func hold(_ id: StaticString, _ count: Int, _ time: Seconds) -> Entry<SetTarget> {
    Entry(
      exerciseId: Slug(builtIn: id), sets: Array(repeating: SetTarget(seconds: time), count: count))
  }
}
