import KeepFitCore
import SQL

extension Imports {
  /// Removes what an import added. What the member has edited since stays, and so does a workout that
  /// another import also held.
  package func undo(_ tag: Import.ID, as viewer: Viewer) async throws {
    while try await database.write({ try undoSome(of: tag, as: viewer, in: $0) }) {}
  }

  /// Tries an undo that failed, as on a full disk, again and again until the sweep takes it over.
  /// Meanwhile its member can import nothing.
  func keepUndoing(_ tag: Import.ID, as viewer: Viewer) {
    Task {
      for _ in 0..<Sweep.intervalSeconds {
        try await Task.sleep(for: .seconds(1))
        do { return try await undo(tag, as: viewer) } catch is DatabaseError {}
      }
    }
  }

  /// For a server's start. On a shared database an import may be another node's, and is left to the
  /// sweep. One that a command is running beside the server notices, and stops with a clear error.
  package func undoThoseOfLastRun() async throws {
    if !database.isShared { try await undoInterrupted(idleFor: 0) }
  }

  /// Undoes the imports that a crash cut short: those that have written nothing for some time.
  package func undoInterrupted(idleFor seconds: Int) async throws {
    let cutoff = clock.now.adding(seconds: -seconds)
    let interrupted = try await database.read { db in
      try db.all(
        "SELECT id, user_id FROM imports WHERE state <> \(Import.State.done) AND touched_at <= \(cutoff)",
        as: (Import.ID, User.ID).self)
    }
    for (tag, member) in interrupted {
      // The member may be suspended by now, and an undo needs no more of them than their id.
      let owner = Viewer(
        id: member, isServerAdmin: false, standing: .community, features: [], asOf: cutoff)
      try await undo(tag, as: owner)
    }
  }

  /// One short transaction of an undo. Returns whether there is more to do.
  private func undoSome(of tag: Import.ID, as viewer: Viewer, in db: any Connection) throws -> Bool
  {
    try db.lock(viewer)
    let found = try db.run(
      """
      UPDATE imports SET state = \(Import.State.undoing), touched_at = \(clock.now)
      WHERE id = \(tag) AND user_id = \(viewer.id)
      """)
    guard found == 1 else { throw Problem.notFound("import") }

    // Newest first, as the records after a removed workout are worked out again.
    let workouts = try db.all(
      """
      SELECT id, started_at, deleted_at IS NULL, earlier_import_id, earlier.document, (
        SELECT imports.id FROM imported_workouts AS held JOIN imports ON imports.id = held.import_id
        WHERE held.workout_id = workouts.id AND state = \(Import.State.done)
        ORDER BY created_at DESC LIMIT 1)
      FROM workouts LEFT JOIN extended_workouts AS earlier
        ON earlier.import_id = workouts.import_id AND earlier.workout_id = workouts.id
      WHERE workouts.import_id = \(tag) ORDER BY started_at DESC LIMIT 100
      """, as: (Workout.ID, Instant, Bool, Import.ID?, Encoded<Workout>?, Import.ID?).self)
    let changing = workouts.filter { _, _, isLive, earlierTag, earlier, heir in
      heir == nil || (earlier != nil && isLive && heir == earlierTag)
    }
    try db.removeDerivedRows(of: changing.map { ($0.0, $0.1) }, by: viewer, library: library)
    for (id, _, isLive, earlierTag, earlier, heir) in workouts {
      if let earlier, isLive, heir == earlierTag {
        try db.write(earlier.decoded(), of: viewer, importedBy: heir, library: library)
      } else if let heir {
        try db.run("UPDATE workouts SET import_id = \(heir) WHERE id = \(id)")
      } else {
        // No tombstone is left, so that the same file can be imported again.
        try db.run("DELETE FROM workouts WHERE id = \(id)")
      }
    }
    try db.recountTotals(of: viewer)
    if workouts.isEmpty { try removeRest(of: tag, as: viewer, in: db) }
    return !workouts.isEmpty
  }

  private func removeRest(of tag: Import.ID, as viewer: Viewer, in db: any Connection) throws {
    let tagged: SQL = "user_id = \(viewer.id) AND import_id = \(tag)"
    try db.unlist(Routine.self, where: tagged)
    try db.unlist(Programme.self, where: tagged)
    for table in Self.taggedTables { try db.run("DELETE FROM \(table) WHERE \(tagged)") }
    try db.reweighLeadingSets(of: viewer, from: nil, library: library)

    // An exercise stays if anything that is left names it.
    let mentions: [SQL] = ["workouts", "routines", "programmes"].map { (table: SQL) in
      """
      EXISTS (SELECT 1 FROM \(table) AS other
        WHERE other.user_id = \(viewer.id) AND other.document LIKE '%' || exercises.id || '%')
      """
    }
    let isUsed: SQL = mentions.reduce("FALSE") { "\($0) OR \($1)" }
    let removed = try db.all(
      "DELETE FROM exercises WHERE \(tagged) AND NOT (\(isUsed)) RETURNING id", as: Exercise.ID.self
    )
    for id in removed { try db.unlist(Listing.Key(.exercise, id)) }
    for table: SQL in ["exercise_settings", "exercise_matches"] {
      try db.run(
        "DELETE FROM \(table) WHERE user_id = \(viewer.id) AND exercise_id IN \(list: removed)")
    }
    try db.run("UPDATE exercises SET import_id = NULL WHERE \(tagged)")
    try db.refreshCardRecords(of: viewer, library: library)
    try db.run("DELETE FROM imports WHERE id = \(tag)")
  }

  /// The tables besides workouts and exercises that an import writes to.
  private static let taggedTables: [SQL] = [
    "weigh_ins", "measurements", "exercise_settings", "exercise_matches", "routines", "programmes",
    "plans", "notice_choices",
    "meals", "journal_notes",
  ]
}
