import KeepFitCore
import TestSupport
import Testing

@testable import Services

@Suite struct RemovalTests {
  @Test(arguments: Backend.all) func aWorkoutTakesAPhonesLateEditButStaysPrivateUntilItIsLifted(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      let workout = try await author.share(with: .everyone)
      let (id, page) = (workout.id, "/workouts/\(workout.id)")
      try await admin.report(.workout, id)
      let report = try await admin.settleFirstReport(.removed)

      var edit = try Workout.Draft([.kg(70, x: 5)])
      (edit.title, edit.audience, edit.revision) = ("Edited offline", .everyone, workout.revision)
      for _ in 1...2 {
        let saved = try await author.call(WorkoutEndpoints.save, id, edit)
        #expect(saved.title == "Edited offline" && saved.audience == .private)
      }
      try await author.call(WorkoutEndpoints.delete, for: id)
      try await author.call(WorkoutEndpoints.restore, for: id)
      await expectRefusal(403) {
        try await author.call(FeedEndpoints.share, id, .init(audience: .followers))
      }
      #expect(await admin.api("GET", "workouts/\(id)").status == 404)
      #expect(try await author.page(page).contains("An admin removed this workout"))
      #expect(try await author.page("/notifications").contains(#"href="\#(page)""#))

      await expectRefusal(403) { try await author.call(ReportEndpoints.lift, for: report.id) }
      try await admin.call(ReportEndpoints.lift, for: report.id)
      await expectRefusal(409) { try await admin.call(ReportEndpoints.lift, for: report.id) }
      #expect(try await admin.page("/admin/log").contains("Removal of their workout lifted"))
      #expect(
        try await author.noticeTitles(about: .moderation) == [
          "An admin removed your workout", "You can share your workout again",
        ])
      #expect(try await admin.words(in: .builder) == [])
      try await author.call(FeedEndpoints.share, id, .init(audience: .everyone))
      #expect(try await admin.words(in: .builder) == ["Edited offline"])
    }
  }

  @Test(arguments: Backend.all) func whatIsListedIsSavedAsPrivateUntilItsRemovalIsLifted(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      for kind in [Listing.Kind.routine, .programme, .exercise] {
        let key = try await author.make(kind, "Rude", for: .everyone)
        let (path, reported) = ("\(kind)s/\(key.id)", Report.Kind(rawValue: kind.rawValue))
        try await admin.report(#require(reported), key.id)
        let report = try await admin.settleFirstReport(.removed)
        #expect(
          try await author.call(WorkoutEndpoints.snapshot).sharing?.keptPrivate == [report.subject])

        try await author.make(kind, "Ruder", for: .everyone, over: key)
        #expect(await author.api("GET", path).text.contains("Ruder"))
        #expect(await admin.api("GET", path).status == 404)
        if kind != .exercise {
          #expect(await author.api("PATCH", path, #"{"audience": "campus"}"#).status == 403)
          #expect(await author.api("POST", "\(path)/link").status == 403)
          for page in [key.page, "\(key.page)/share"] {
            #expect(try await author.page(page).contains("An admin removed this \(kind)"))
          }
        }

        try await admin.call(ReportEndpoints.lift, for: report.id)
        try await author.make(kind, "Polite", for: .everyone, over: key)
        #expect(await admin.api("GET", path).status == 200)
      }
    }
  }

  @Test(arguments: Backend.all) func whatAnUndoHidFromItsRemovalComesBackPrivate(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (admin, source) = (try await app.member("admin"), try await app.member("source"))
      let author = try await app.member("author")
      _ = try await source.share(with: .everyone)
      try await source.make(.exercise, "Rude", for: .everyone)
      let file = await source.archive
      let first = try await author.importing(file)
      let held = try await author.call(TransferEndpoints.archive)
      let workout = try #require(held.workouts?.first).id
      let exercise = try #require(held.exercises.first).id
      try await admin.report(.workout, workout)
      try await admin.report(.exercise, exercise)
      try await author.call(TransferEndpoints.undo, for: first.id)
      for _ in 1...2 { try await admin.settleFirstReport(.removed) }

      let second = try await author.importing(file)
      for path in ["workouts/\(workout)", "exercises/\(exercise)"] {
        #expect(await author.api("GET", path).status == 200, "\(path)")
        #expect(await admin.api("GET", path).status == 404, "\(path)")
      }

      try await author.call(TransferEndpoints.undo, for: second.id)
      var draft = try Workout.Draft([.kg(70, x: 5)])
      draft.audience = .everyone
      let saved = try await author.call(WorkoutEndpoints.save, workout, draft)
      #expect(saved.audience == .private)
    }
  }

  @Test func aRemovedRoutineReachesNoMenteeAndARemovedExerciseTakesNoPhoto() async throws {
    try await App.run(on: .sqlite) { app in
      let campus = try await app.campus()
      let (author, mentee) = (campus.staff, try await campus.member.id)
      try await author.offerToMentor(approvedBy: campus.admin)
      try await author.mentor(campus.member)
      let exercise = try await author.make(.exercise, "Rude", for: .campus).id
      let routine = Routine.ID()
      let entry = #"{"exerciseId": "squat-barbell", "sets": [{}]}"#
      let draft = #"{"title": "Rude", "audience": "campus", "exercises": [\#(entry)]}"#
      #expect(await author.api("PUT", "routines/\(routine)", draft).status == 201)
      try await campus.member.report(.routine, routine)
      try await campus.member.report(.exercise, exercise)
      for _ in 1...2 { try await campus.admin.settleFirstReport(.removed) }

      let chat = try await author.call(ChatEndpoints.open, for: mentee).id
      await expectRefusal(403) {
        try await author.call(
          ChatEndpoints.send, ChatMessage.ID(), .init(chatId: chat, routineId: routine))
      }
      await expectRefusal(403) {
        try await author.call(MenteeEndpoints.assign, mentee, .init(routine, on: [.monday]))
      }
      let picture = try await author.upload()
      let edit =
        #"{"name": "Rude", "kind": "weight", "equipment": "cable", "pictureId": "\#(picture)"}"#
      let saved = await author.api("PUT", "exercises/\(exercise)", edit)
      #expect(saved.status == 200 && !saved.text.contains(picture.rawValue))
    }
  }

  @Test(arguments: Backend.all) func aRemovalIsLiftedOnlyFromItsOwnReportAndOutlastsIt(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let (author, admin) = (campus.member, campus.admin)
      let id = try await author.share(with: .campus).id
      func remove() async throws -> Report.ID {
        app.clock.advance(minutes: 1)
        try await author.call(FeedEndpoints.share, id, .init(audience: .campus))
        try await campus.staff.report(.workout, id)
        return try await admin.settleFirstReport(.removed).id
      }
      let first = try await remove()
      await expectRefusal(404) { try await campus.root.call(ReportEndpoints.lift, for: first) }
      try await admin.call(ReportEndpoints.lift, for: first)
      _ = try await remove()
      await expectRefusal(409) { try await admin.call(ReportEndpoints.lift, for: first) }
      let settled = try await admin.call(ReportEndpoints.list, .init(state: .settled)).items
      #expect(settled.map(\.keepsPrivate) == [true, false])

      app.clock.advance(days: 91)
      try await app.services.jobs.runDue()
      let counts = try await app.rowCounts(on: backend)
      #expect(counts["reports", default: 0] == 0 && counts["removals"] == 1)
    }
  }
}
