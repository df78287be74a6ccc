import Foundation
import KeepFitCore
import TestSupport
import Testing

@testable import Services
@testable import keepfit

@Suite struct WorkoutJSONTests {
  private var fullSet: WorkoutSet {
    var target = SetTarget(.drop, reps: 8, maxReps: 12, weight: Weight(0.00001, .lb), seconds: 30)
    (target.amrap, target.percent, target.distance, target.rpe) = (true, 72.5, Distance(1, .mi), 9)
    var set = WorkoutSet(
      .failure, reps: 5, weight: Weight(0.1 + 0.2, .kg), seconds: 61, distance: Distance(1e7, .m),
      rpe: 8.5)
    (set.completedAt, set.target) = (Instant(milliseconds: 1_773_316_800_123), target)
    return set
  }

  /// A field added to a set fails here until it is filled above, and then below until it is written.
  @Test func theSetThatIsComparedHasEveryField() throws {
    for value: Any in [fullSet, try #require(fullSet.target)] {
      #expect(
        Mirror(reflecting: value).children.filter { "\($0.value)" == "nil" }.map(\.label) == [])
    }
  }

  @Test(arguments: 0...10) func aWorkoutIsWrittenExactlyAsTheEncoderWouldWriteIt(entries: Int)
    throws
  {
    var random = SeededGenerator(seed: UInt64(entries))
    var draft = try Workout.Draft([])
    draft.title = #"\"sets":[] "sets":[]"#
    draft.exercises = (0..<entries).map { count in
      let sets = (0..<count).map { $0 == 3 ? fullSet : WorkoutSet.random(using: &random) }
      var entry = Entry(exerciseId: Exercise.ID.bench, sets: sets)
      entry.note = "\u{600}\"sets\":[]\u{600}"
      return entry
    }
    let workout = Workout(id: Workout.ID(), draft: draft, timeZone: .utc, audience: .private)
    #expect(try Array(workout.encoded.json.utf8) == Array(Encoded(workout).json.utf8))
  }

  @Test func setsAreReadExactlyAsTheDecoderWouldReadThem() throws {
    var (set, draft) = (fullSet, try Workout.Draft([]))
    set.weight = Weight(102.125, .kg)
    set.target?.weight = Weight(0.3, .lb)
    draft.title = #"\"sets":[{"reps":1}], "exercises":["#
    draft.exercises = [[set, .kg(80, x: 5)], [], [.kg(0.1, x: 0)]].map {
      Entry(exerciseId: .bench, sets: $0)
    }
    (draft.exercises[0].note, draft.exercises[0].progression) = ("é\n\"}],", true)
    (draft.exercises[1].superset, draft.exercises[1].restSeconds) = (1, 90)
    let sample = Array(try Encoded(draft).json.utf8)
    #expect(try Workout.Draft.decoded(from: Data(sample)).exercises == draft.exercises)
    let isThorough = Fuzzer([sample]).reachesBothOutcomes(share: 3) { bytes in
      let ours = try? Encoded(Workout.Draft.decoded(from: Data(bytes))).json
      #expect(
        ours == (try? Encoded(JSONDecoder().decode(Workout.Draft.self, from: Data(bytes))).json))
      return ours != nil
    }
    #expect(isThorough)
  }

  @Test func aSnapshotIsWrittenExactlyAsTheEncoderWouldWriteIt() async throws {
    try await App.run(on: .sqlite) { app in
      try await Demo(services: app.services).install(isAlone: true)
      let written = try await app.visitor.signIn("demo", password: "demo-lifter").page(
        "/api/v1/training")
      let snapshot = try JSONDecoder().decode(TrainingSnapshot.self, from: Data(written.utf8))
      #expect(!snapshot.records.isEmpty && !snapshot.routines.isEmpty && !snapshot.workouts.isEmpty)
      #expect(try Encoded(snapshot).json == written)
    }
  }
}
