import Foundation
import KeepFitCore
import TestSupport
import Testing

@testable import keepfit

@Suite struct ExportTests {
  /// The tables that an archive does not carry: the server's own, and the record of past imports.
  private static let notArchived = [
    "notices", "push_devices", "push_key", "person_terms",
    "migrations", "founding", "tokens", "invitations", "attempts", "imports", "extended_workouts",
    "imported_workouts", "jobs", "responses", "identities", "passkeys", "tickets",
    "backups", "alarms",
  ]

  /// The demo member, with a few things more so that every part of an archive is filled.
  private func fullMember(in app: App, isAlone: Bool = true) async throws -> Caller {
    try await Demo(services: app.services).install(isAlone: isAlone)
    let member = try await app.visitor.signIn("demo", password: "demo-lifter")
    _ = await member.api(
      "PATCH", "me", #"{"unit": "lb", "birthday": "1990-08-26", "timeZone": "Asia/Tokyo"}"#)
    let own = try await member.addExercise("Zorb \"roll\" 🏋️").id
    try await member.addRoutine("Own", of: own)
    try await member.log(
      .init([WorkoutSet(.drop, reps: 5, weight: Weight(22.75, .lb), rpe: 8.5)], of: own))
    try await member.call(TransferEndpoints.correct, .init(name: "Zorb", exerciseId: own))
    try await member.followProgramme(of: own)
    return member
  }

  /// An archive without what belongs to the account rather than to its data.
  private func contents(of archive: String) throws -> NSDictionary {
    var object = try #require(
      JSONSerialization.jsonObject(with: Data(archive.utf8)) as? [String: Any])
    object["profile"] = (object["profile"] as? [String: Any])?.filter {
      !["id", "username", "email", "isServerAdmin"].contains($0.key)
    }
    return NSDictionary(dictionary: object)
  }

  @Test(arguments: Backend.all) func anArchiveMovesToAnotherServerWithoutLossAndCanBeUndoneThere(
    backend: Backend
  ) async throws {
    try await App.run(on: .sqlite) { old in
      let archive = try await fullMember(in: old).archive
      let tables = try await old.rowCounts(on: .sqlite).filter {
        !Self.notArchived.contains($0.key)
      }
      for (name, section) in try contents(of: archive) {
        #expect((section as? [Any])?.isEmpty != true, "\(name)")
      }

      try await App.run(on: backend) { new in
        let member = try await new.member()
        // The name that came with the archive stays, and has more words to be found by.
        let empty = try await new.rowCounts(on: backend).filter { $0.key != "person_terms" }
        _ = await member.api("PATCH", "me/plan", #"{"workoutsPerDay": 2}"#)
        let report = try await member.importing(archive)
        #expect(try await contents(of: member.archive) == contents(of: archive))
        #expect(
          try await new.rowCounts(on: backend).filter { !Self.notArchived.contains($0.key) }
            == tables)

        let again = try await member.importing(archive)
        #expect(again.newWorkouts == 0)
        for id in [again.id, report.id] { try await member.call(TransferEndpoints.undo, for: id) }
        #expect(try await new.rowCounts(on: backend).filter { $0.key != "person_terms" } == empty)
      }
    }
  }

  @Test(arguments: Backend.all) func anArchiveOfAnotherAccountOnTheSameServerBecomesACopy(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (first, second) = (try await app.member("first"), try await app.member("second"))
      let own = try await first.addExercise("Zorb roll").id
      var draft = try Workout.Draft([.kg(60, x: 5)], of: own)
      draft.routineId = try await first.addRoutine("Own", of: own).id
      try await first.log(draft)
      let archive = await first.archive

      for newWorkouts in [1, 0] {
        #expect(try await second.importing(archive).newWorkouts == newWorkouts)
      }
      let copy = try await second.call(WorkoutEndpoints.snapshot)
      #expect(copy.workouts.map(\.routineId) == copy.routines.map(\.id))
      #expect(copy.workouts.flatMap(\.exerciseIds) == copy.exercises.map(\.id))
      #expect(copy.exercises.map(\.name) == ["Zorb roll"] && copy.exercises.first?.id != own)
      #expect(await first.archive == archive)
    }
  }

  @Test func anArchivesReminderComesByTheTimeZoneThatCameWithIt() async throws {
    try await App.run(on: .sqlite) { app in
      let old = try await app.member("old", zone: "America/New_York")
      _ = await old.api("PATCH", "me/plan", #"{"trainingDays": ["thursday"]}"#)
      try await old.call(
        NotificationEndpoints.choose, NoticeChoices(planReminderAt: TimeOfDay(validating: "17:00")))
      let new = try await app.member("new", zone: "UTC")
      try await new.importing(old.archive)

      // It is noon in UTC, and 17:00 in New York nine hours later.
      try await app.runJobs(afterSeconds: 5 * 3_600)
      #expect(try await new.noticeTitles.isEmpty)
      try await app.runJobs(afterSeconds: 4 * 3_600)
      #expect(try await new.noticeTitles.count == 1)
    }
  }

  @Test func aDamagedOrNewerArchiveIsRefusedWhole() async throws {
    try await App.run(on: .sqlite) { app in
      let (first, second) = (try await app.member("first"), try await app.member("second"))
      try await first.log(.kg(60, x: 5))
      let archive = await first.archive
      let damage = [
        String(archive.dropLast(10)): "cut short",
        archive.replacing(#""keepFitArchive":1"#, with: #""keepFitArchive":2"#): "newer KeepFit",
        archive.replacing(#""reps":5"#, with: #""reps":-5"#):
          "workouts[0].exercises[0].sets[0].reps",
        archive.replacing("T18:00", with: "T16:00"): "workouts[0].endedAt",
        archive.replacing("bench-press-barbell", with: "unheard-of"): "does not know unheard-of",
      ]
      for (file, cause) in damage {
        #expect(try await second.api("POST", "imports", file).problem.detail.contains(cause))
      }
      #expect(try await second.workouts.isEmpty)
    }
  }

  @Test func theCSVIsInStrongsLayoutAndRunsNoFormula() async throws {
    try await App.run(on: .sqlite) { app in
      let member = try await app.member(zone: "Europe/Paris")
      let own = try await member.addExercise("@SUM(A1)").id
      var draft = try Workout.Draft(
        [.kg(40, x: 10, .warmup), WorkoutSet(reps: 5, weight: Weight(100, .lb), rpe: 8.5)], of: own)
      (draft.title, draft.notes, draft.exercises[0].note) = (
        "=1+1", "Said \"hi\"\nthen;-2", "Seat, 3"
      )
      try await member.log(draft)
      let csv = await member.api("GET", "me/sets.csv")
      #expect(
        csv.headers["Content-Disposition"]
          == #"attachment; filename="keepfit-sets-kg-2026-03-12.csv""#)
      #expect(
        csv.text == #"""
          Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE
          2026-03-10 18:00:00,"'=1+1",1h 0m,"'@SUM(A1)",W,40,10,0,0,"Seat, 3","Said ""hi""\nthen;'-2",
          2026-03-10 18:00:00,"'=1+1",1h 0m,"'@SUM(A1)",1,45.3592,5,0,0,,,8.5

          """#)

      #expect(try await member.importing(csv.text, "unit=kg").duplicates == 1)
      let other = try await app.member("other")
      try await other.importing(csv.text, "unit=kg")
      #expect(try await other.call(WorkoutEndpoints.totals) == member.call(WorkoutEndpoints.totals))
    }
  }

  @Test(arguments: Backend.all) func deletingTheLastAccountEmptiesEveryTable(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let builtIn = try await app.rowCounts(on: backend)
      let member = try await fullMember(in: app, isAlone: false)
      let deletion = AccountDeletion(password: try Secret(validating: Demo.password))
      let campus = try await member.call(CampusEndpoints.membership).campus.id
      for other in try await member.call(CampusEndpoints.members, campus, .init()).items
      where other.username.rawValue != "demo" {
        try await app.visitor.signIn(other.username.rawValue, password: Demo.password)
          .call(TransferEndpoints.deleteAccount, deletion)
      }
      try await member.call(InvitationEndpoints.create, .init())
      try await member.importing(hevyFile(HevyRow(day: 5)))
      try await member.importing(hevyFile(HevyRow(day: 5), HevyRow(day: 5, set: 1)))
      try await member.call(TransferEndpoints.deleteAccount, deletion)
      // These name nobody. `attempts` counts the sign-ups from an address for a quarter of an hour.
      let impersonal = ["attempts", "jobs", "migrations", "places", "push_key"]
      app.clock.advance(minutes: 61)
      try await app.services.jobs.runDue()
      let left = try await app.rowCounts(on: backend).filter { !impersonal.contains($0.key) }
      #expect(left == builtIn.filter { !impersonal.contains($0.key) })
      let ownJobs = try await app.database.read {
        try $0.count("SELECT COUNT(*) FROM jobs WHERE name IS NULL OR name <> kind")
      }
      #expect(ownJobs == 0)
      #expect(await !member.isSignedIn)
    }
  }

  @Test(arguments: Backend.all) func theOnlyAdminLeavesOnlyByNamingAnother(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (admin, other) = (try await app.member("admin"), try await app.member("other"))
      let kept = try await other.log(.kg(60, x: 5))
      var deletion = AccountDeletion(password: try Secret(validating: App.password))
      for name in [nil, "admin", "nobody"] {
        deletion.successor = try name.map(Username.init(validating:))
        await expectRefusal(422, about: "successor") {
          try await admin.call(TransferEndpoints.deleteAccount, deletion)
        }
      }
      deletion.successor = try Username(validating: "other")
      try await admin.call(TransferEndpoints.deleteAccount, deletion)
      #expect(try await other.call(ProfileEndpoints.read).isServerAdmin)
      #expect(try await other.page("/admin/log").contains("Made a server admin"))
      #expect(try await other.workouts == [kept])
    }
  }
}
