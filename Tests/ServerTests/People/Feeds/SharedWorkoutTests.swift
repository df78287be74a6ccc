import KeepFitCore
import TestSupport
import Testing

@Suite struct SharedWorkoutTests {
  @Test(arguments: Backend.all) func whatOthersSeeIsTheSameWhateverTheOwnerWeighs(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (ada, fan) = (try await app.member("ada"), try await app.member("fan"))
      try await ada.weigh(70, on: "2026-03-01")
      try await ada.shareSet(WorkoutSet(reps: 8), of: .pullUp, on: 2)
      let workout = try await ada.shareSet(WorkoutSet(reps: 9), of: .pullUp, on: 9)
      let card = try await fan.call(FeedEndpoints.readWorkout, for: workout.id).card
      #expect(card.volumeKg == 0 && card.records.map(\.kind) == [.mostReps])

      let paths = [
        "/workouts/\(workout.id)", "/feed/builder", "/api/v1/feeds/builder",
        "/api/v1/workouts/\(workout.id)/shared", "/api/v1/users/\(try await ada.id)/workouts",
      ]
      var before: [String] = []
      for path in paths { before.append(try await fan.page(path)) }
      try await ada.weigh(95, on: "2026-03-01")
      for audience in [Audience.private, .everyone] {
        try await ada.call(FeedEndpoints.share, workout.id, .init(audience: audience))
      }
      for (path, earlier) in zip(paths, before) {
        let revised = earlier.replacing(#""revision":1"#, with: #""revision":3"#)
        #expect(try await fan.page(path) == revised, "\(path)")
      }
    }
  }

  @Test(arguments: Backend.all) func anOwnExerciseIsNamedAndCopiedOnce(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (ada, fan) = (try await app.member("ada"), try await app.member("fan"))
      let own = try await ada.addExercise("Zorb roll")
      let workout = try await ada.shareSet(.kg(100, x: 5), of: own.id, on: 9)
      _ = await fan.api("PATCH", "me", #"{"unit": "lb"}"#)
      let page = try await fan.page("/workouts/\(workout.id)")
      #expect(page.contains("Zorb roll") && page.contains("220.5 lb × 5"))
      try await ada.call(
        ExerciseEndpoints.save, own.uuid, .init(name: "Zorb", kind: .weight, equipment: .machine))
      #expect(try await fan.feed(.builder).first?.workout?.records.first?.exercise.name == "Zorb")

      for _ in 1...2 { try await fan.call(FeedEndpoints.copyWorkout, for: workout.id) }
      let copies = try await fan.call(WorkoutEndpoints.snapshot)
      #expect(copies.exercises.map(\.name) == ["Zorb"] && copies.exercises.first?.id != own.id)
      #expect(copies.routines.map(\.audience) == [.private, .private])
      for entry in copies.routines.flatMap(\.exercises) {
        #expect(entry.exerciseId == copies.exercises.first?.id)
        #expect(entry.sets == [SetTarget(reps: 5, weight: Weight(100, .kg))])
      }
    }
  }

  @Test(arguments: Backend.all) func aMentorsCommentsStayBetweenTheTwo(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (ada, mentor) = (try await app.member("ada"), try await app.member("mentor"))
      let other = try await app.member("other")
      try await app.trust(mentor, withWorkoutsOf: ada)
      let stream = try await mentor.listen()
      let workout = try await ada.share(with: .private)
      #expect(try await stream.events(through: .mentoring).map(\.kind) == [.mentoring])

      let advice = try await mentor.comment(.init("Brace", workoutId: workout.id))
      try await ada.comment(.init("Will do", workoutId: workout.id, mentorId: mentor.id))
      await expectRefusal(422, about: "mentorId") {
        try await ada.comment(.init("Psst", workoutId: workout.id, mentorId: other.id))
      }
      #expect(try await ada.noticeTitles(about: .mentoring) == ["mentor commented on your workout"])
      #expect(try await mentor.noticeTitles(about: .mentoring) == ["ada replied"])

      try await ada.call(FeedEndpoints.share, workout.id, .init(audience: .everyone))
      try await other.comment(.init("Nice", workoutId: workout.id))
      for reader in [ada, mentor] {
        #expect(try await reader.comments(on: workout) == ["Brace", "Nice", "Will do"])
        #expect(try await reader.page("/workouts/\(workout.id)").contains("Only the two of you"))
      }
      #expect(try await other.comments(on: workout) == ["Nice"])
      #expect(try await other.feed(.builder).map(\.reactions.comments) == [1])
      await expectRefusal(404) { try await other.call(FeedEndpoints.deleteComment, for: advice.id) }
    }
  }

  @Test(arguments: Backend.all) func whatTheOwnerCouldNotSeeIsRefused(backend: Backend) async throws
  {
    try await App.run(on: backend) { app in
      let (walled, ada) = (try await app.campus().member, try await app.member("ada"))
      let workout = try await ada.share(with: .everyone)
      await expectRefusal(403) { try await walled.comment(.init("Hi", workoutId: workout.id)) }
      await expectRefusal(403) { try await walled.call(FeedEndpoints.likeWorkout, for: workout.id) }
      try await walled.follow(ada)
      try await walled.comment(.init("Hi", workoutId: workout.id))
      #expect(try await ada.comments(on: workout) == ["Hi"])
      #expect(try await app.member("neighbour").comments(on: workout) == [])
    }
  }

  @Test(arguments: Backend.all) func likesCountOnceTellOnceAndHideBehindABlock(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (ada, fan) = (try await app.member("ada"), try await app.member("fan"))
      let reader = try await app.member("reader")
      let workout = try await ada.share(with: .campus)
      let (like, unlike) = (FeedEndpoints.likeWorkout, FeedEndpoints.unlikeWorkout)
      for endpoint in [like, unlike, like, like] { try await fan.call(endpoint, for: workout.id) }
      let comment = try await fan.comment(.init("Nice", workoutId: workout.id))
      #expect(
        try await ada.noticeTitles(about: .reactions) == [
          "fan commented on your workout", "fan liked your workout",
        ])
      #expect(try await fan.feed(.builder).map(\.reactions.isLiked) == [true])
      let counted = try #require(try await reader.feed(.builder).first?.reactions)
      #expect(counted.likes == 1 && counted.comments == 1 && !counted.isLiked)
      await expectRefusal(403) {
        try await reader.call(FeedEndpoints.deleteComment, for: comment.id)
      }

      try await reader.block(fan)
      #expect(try await reader.feed(.builder).map(\.reactions) == [Reactions()])
      #expect(try await reader.call(FeedEndpoints.workoutLikers, workout.id, .init()).items == [])
      try await ada.call(FeedEndpoints.deleteComment, for: comment.id)
      #expect(try await ada.noticeTitles(about: .reactions) == ["fan liked your workout"])
    }
  }

  @Test(arguments: Backend.all) func theCommunityIsOfferedOnlyOnceThereIsACampus(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (root, ada) = (try await app.member("root"), try await app.member("ada"))
      let shared = "/workouts/\(try await ada.share(with: .campus).id)"
      let paths = [shared, "/settings", "/people/\(try await ada.id)", "/videos/new", "/live/new"]
      for path in paths {
        let page = try await ada.page(path)
        #expect(page.ranges(of: ">Everyone</option>").count == 1, "\(path)")
        #expect(!page.contains("The community"), "\(path)")
      }
      #expect(try await ada.page(shared).contains(#""campus" selected>Everyone"#))

      try await root.call(CampusEndpoints.create, .init(name: "Northfield", timeZone: .utc))
      for path in paths { #expect(try await ada.page(path).contains(">The community</option>")) }
    }
  }

  @Test func choosingAnAudienceIsRememberedAndOtherSettingsAreNotAnAnswer() async throws {
    try await App.run(on: .sqlite) { app in
      let ada = try await app.member("ada")
      for (change, hasChosen) in [
        (#"{"unit": "lb"}"#, false), (#"{"audience": "private"}"#, true),
        (#"{"unit": "kg"}"#, true),
      ] {
        _ = await ada.api("PATCH", "me", change)
        #expect(
          try await ada.call(WorkoutEndpoints.snapshot).settings.hasChosenAudience == hasChosen)
      }
    }
  }
}
