import KeepFitCore
import SQL

/// Taking a member's data out.
package struct Exports: Sendable {
  /// A file to download.
  package struct File: Sendable {
    package let name: String
    package let text: String
  }

  let database: Database
  let clock: WallClock
  let library: Library

  /// Everything that the viewer has, as of one moment.
  package func archive(of viewer: Viewer) async throws -> File {
    let (archive, workouts) = try await database.read { db in
      var archive = Archive(of: try db.profile(of: viewer), at: clock.now)
      archive.introduction = try db.introduction(of: viewer)
      let photos = try db.photos(where: "user_id = \(viewer.id) ORDER BY added_at, id")
      archive.photos = photos.isEmpty ? nil : photos
      let videos = try db.videos(where: "user_id = \(viewer.id)")
      archive.videos = videos.isEmpty ? nil : videos
      archive.weighIns = try db.bodyWeights(of: viewer).weighIns
      archive.measurements = try db.measurements(of: viewer)
      archive.exercises = try db.ownExercises(of: viewer, "ORDER BY id")
      archive.exerciseSettings = try db.exerciseSettings(of: viewer, "ORDER BY exercise_id")
      archive.messages = try db.messages(writtenBy: viewer)
      archive.corrections = try db.corrections(of: viewer)
      archive.routines = try db.routines(of: viewer)
      archive.programmes = try db.programmes(of: viewer)
      archive.plan = try db.storedPlan(of: viewer)
      archive.buddyCard = try db.buddyCards(of: [viewer.id])[viewer.id]
      archive.mentorOffer = try db.offer(of: viewer.id)
      archive.writings = try db.writings(of: viewer)
      archive.likes = try db.likes(of: viewer)
      let hosted = try db.sessionRows("user_id = \(viewer.id) ORDER BY starts_at, id")
      archive.liveSessions = hosted.isEmpty ? nil : hosted.map(\.session)
      let lines = try db.liveMessages("user_id = \(viewer.id) ORDER BY number")
      archive.liveMessages = lines.isEmpty ? nil : lines.map(\.message)
      archive.journal = try db.journalDays(of: viewer)
      archive.notifications = try db.noticeChoices(of: viewer)
      archive.classes = try db.bookedClasses(of: viewer, at: clock.now)
      archive.ties = try db.ties(of: viewer, at: clock.now)
      return (archive, try db.everyWorkout(of: viewer))
    }
    return File(
      name: "keepfit-\(clock.today(in: archive.profile.settings.timeZone)).json",
      text: try Encoded(archive).adding(workouts, as: "workouts").json)
  }

  package func sets(of viewer: Viewer) async throws -> File {
    let (settings, own, workouts) = try await database.read { db in
      (
        try db.settings(of: viewer), try db.ownExercises(of: viewer),
        try db.everyWorkout(of: viewer)
      )
    }
    let exercises = library.exercises.merging(own.byId) { builtIn, _ in builtIn }
    var table = SetsCSV(in: settings.unit)
    for workout in workouts {
      table.add(try workout.decoded(), exercises: exercises)
      // Years of sets take seconds, during which other requests need this thread.
      await Task.yield()
    }
    return File(
      name: "keepfit-sets-\(settings.unit.rawValue)-\(clock.today(in: settings.timeZone)).csv",
      text: table.text)
  }
}

extension Connection {
  fileprivate func everyWorkout(of viewer: Viewer) throws -> [Encoded<Workout>] {
    try all(
      """
      SELECT document FROM workouts WHERE user_id = \(viewer.id) AND deleted_at IS NULL
      ORDER BY started_at, id
      """, as: Encoded<Workout>.self)
  }
}
