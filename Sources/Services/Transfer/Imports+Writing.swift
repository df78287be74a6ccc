import KeepFitCore
import SQL

extension Imports {
  /// Some tens of milliseconds of writing, which is the longest that other members have to wait.
  private static let setsInBatch = 2_000
  private static let mostKept = 1_000

  /// Writes in short transactions, tagging each row with the import. If one fails, the others are undone.
  func write(_ delivery: Delivery, given holdings: Holdings, as viewer: Viewer) async throws
    -> Import
  {
    var report = delivery.report
    let tag = report.id
    try await begin(report, given: holdings, as: viewer)
    do {
      try await write(delivery.newExercises, for: tag, as: viewer) { db, exercise in
        let allowed = try db.heedingRemoval(db.withOwnMedia(exercise, of: viewer), of: viewer)
        try db.write(allowed, of: viewer, importedBy: tag, at: clock.now)
      }
      // These come first, so that the workouts' records are worked out with them, and only once.
      for batch in delivery.weighIns.batches(of: 250) {
        try await step(of: tag, as: viewer) { db in
          let added = try batch.filter { try db.add($0, of: viewer, importedBy: tag) }
          guard let first = added.map(\.date).min() else { return }
          try db.reweighLeadingSets(of: viewer, from: first, library: library)
        }
      }
      try await writeWorkouts(of: delivery, as: viewer)
      // A file with nothing new is a mere repeat, and must not stand in the way of an undo.
      try await write(
        report.newWorkouts > 0 ? Array(delivery.workoutIds) : [], for: tag, as: viewer
      ) {
        try $0.run("INSERT INTO imported_workouts (workout_id, import_id) VALUES (\($1), \(tag))")
      }
      try await write(delivery.measurements, for: tag, as: viewer) {
        _ = try $0.add($1, of: viewer, importedBy: tag)
      }
      if let archive = delivery.archive { try await writeRest(of: archive, for: tag, as: viewer) }
      try await step(of: tag, as: viewer) { db in
        // What is replaced cannot be undone, so it happens in the step after which nothing can fail.
        if !holdings.hasWorkouts, let archive = delivery.archive {
          try adoptSettings(of: archive, for: tag, as: viewer, in: db)
        }
        try db.recountTotals(of: viewer)
        try db.refreshCardRecords(of: viewer, library: library)
        try db.run("UPDATE imports SET state = \(Import.State.done) WHERE id = \(tag)")
      }
    } catch {
      do { try await undo(tag, as: viewer) } catch { keepUndoing(tag, as: viewer) }
      throw error
    }
    (report.state, report.written) = (.done, report.newWorkouts)
    return report
  }

  private func begin(_ report: Import, given holdings: Holdings, as viewer: Viewer) async throws {
    let document = try Encoded(report)
    try await database.write { db in
      try db.lock(viewer)
      let busy = Problem.conflict("Another import of yours was running. Try again when it is done.")
      guard try db.finishedImports(of: viewer) == holdings.finishedImports else { throw busy }
      guard holdings.finishedImports < Self.mostKept else {
        throw Problem.conflict(
          "You have made \(Self.mostKept) imports. Undo one that added nothing first.")
      }
      try db.run(
        """
        INSERT INTO imports (id, user_id, state, written, created_at, touched_at, document)
        VALUES (\(report.id), \(viewer.id), \(Import.State.running), 0, \(report.createdAt),
          \(clock.now), \(document))
        """, ifTaken: busy)
    }
  }

  /// Each batch is made ready while the one before it is being written.
  private func writeWorkouts(of delivery: Delivery, as viewer: Viewer) async throws {
    let tag = delivery.report.id
    var (next, done) = (try self.batch(of: delivery, from: 0), 0)
    while !next.isEmpty {
      let batch = next
      async let writing: Void = step(of: tag, writing: batch.count, as: viewer) { db in
        for (rows, isLonger) in batch {
          if isLonger {
            try extend(to: rows.workout, for: tag, as: viewer, in: db)
          } else {
            try add(rows, for: tag, as: viewer, in: db)
          }
        }
      }
      done += batch.count
      next = try self.batch(of: delivery, from: done)
      try await writing
    }
  }

  private func batch(of delivery: Delivery, from start: Int) throws -> [(
    rows: WorkoutRows, isLonger: Bool
  )] {
    var sets = 0
    let workouts = delivery.workouts[start...].prefix { next in
      // Making a workout longer works out the records after it again.
      defer { sets += (next.isLonger ? 200 : 5) + next.workout.setCount }
      return sets < Self.setsInBatch
    }
    return try workouts.map { workout, isLonger in
      try Problem.within("The workout of \(workout.localDate)") {
        (try WorkoutRows(workout, exercises: delivery.exercises, library: library), isLonger)
      }
    }
  }

  /// An undo leaves no tombstone, so a workout that an admin has removed can come back this way.
  private func add(
    _ rows: WorkoutRows, for tag: Import.ID, as viewer: Viewer, in db: any Connection
  ) throws {
    let allowed = try db.heedingRemoval(rows.workout, of: viewer)
    if allowed.audience == rows.workout.audience {
      try db.write(rows, of: viewer, importedBy: tag)
    } else {
      try db.write(allowed, of: viewer, importedBy: tag, library: library)
    }
  }

  private func extend(
    to later: Workout, for tag: Import.ID, as viewer: Viewer, in db: any Connection
  ) throws {
    let its: SQL = "id = \(later.id) AND import_id IS NOT NULL AND deleted_at IS NULL"
    // The member may have edited it since the file was read.
    guard let earlier = try db.workouts(of: viewer, where: its).first else { return }
    try db.run(
      """
      INSERT INTO extended_workouts (import_id, workout_id, earlier_import_id, document)
      SELECT \(tag), id, import_id, document FROM workouts WHERE \(its)
      """)
    try db.removeDerivedRows(of: earlier, by: viewer, library: library)
    try db.write(earlier.extended(to: later), of: viewer, importedBy: tag, library: library)
  }

  /// An account with an empty log is a new home for the archive, and takes its profile and plan.
  private func adoptSettings(
    of archive: Archive, for tag: Import.ID, as viewer: Viewer, in db: any Connection
  ) throws {
    try db.store(archive.profile, of: viewer)
    try db.schedulePlanReminder(of: viewer, after: clock.now)
    if let introduction = archive.introduction { try db.adopt(introduction, as: viewer) }
    guard let plan = archive.plan else { return }
    try db.run("DELETE FROM plans WHERE user_id = \(viewer.id)")
    _ = try db.add(plan, of: viewer, importedBy: tag, library: library)
  }

  private func writeRest(of archive: Archive, for tag: Import.ID, as viewer: Viewer) async throws {
    try await write(archive.exerciseSettings, for: tag, as: viewer) { db, settings in
      guard let id = settings.exerciseId,
        try !db.exercises([id], of: viewer, library: library).isEmpty
      else { throw Problem.invalid("exerciseSettings", "These are for no known exercise.") }
      try db.run(
        """
        INSERT INTO exercise_settings (user_id, exercise_id, import_id, document)
        VALUES (\(viewer.id), \(id), \(tag), \(try Encoded(settings))) ON CONFLICT DO NOTHING
        """)
    }
    try await write(archive.corrections, for: tag, as: viewer) {
      try $0.add($1, of: viewer, importedBy: tag, library: library)
    }
    try await write(archive.routines, for: tag, as: viewer) {
      _ = try $0.add($1, of: viewer, importedBy: tag, library: library)
    }
    try await write(archive.programmes, for: tag, as: viewer) {
      _ = try $0.add($1, of: viewer, importedBy: tag, library: library)
    }
    try await write(archive.plan.map { [$0] } ?? [], for: tag, as: viewer) {
      _ = try $0.add($1, of: viewer, importedBy: tag, library: library)
    }
    try await write(archive.notifications.map { [$0] } ?? [], for: tag, as: viewer) {
      try $0.add($1, of: viewer, importedBy: tag, at: clock.now)
    }
    try await write(archive.journal, for: tag, as: viewer) {
      _ = try $0.add($1, of: viewer, importedBy: tag)
    }
  }

  private func write<Item: Sendable>(
    _ items: [Item], for tag: Import.ID, as viewer: Viewer,
    _ add: @escaping @Sendable (any Connection, Item) throws -> Void
  ) async throws {
    for batch in items.batches(of: 250) {
      try await step(of: tag, as: viewer) { db in for item in batch { try add(db, item) } }
    }
  }

  /// One transaction of an import. It writes nothing once the import has begun to be undone.
  private func step(
    of tag: Import.ID, writing workouts: Int = 0, as viewer: Viewer,
    _ body: @escaping @Sendable (any Connection) throws -> Void
  ) async throws {
    try await database.write { db in
      try db.lock(viewer)
      let touched = try db.run(
        """
        UPDATE imports SET written = written + \(workouts), touched_at = \(clock.now)
        WHERE id = \(tag) AND state = \(Import.State.running)
        """)
      guard touched == 1 else {
        throw Problem.conflict("The import was stopped, and nothing of it was kept.")
      }
      try body(db)
    }
  }
}
