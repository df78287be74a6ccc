import KeepFitCore
import SQL

/// Writing routines. Each write keeps the routine's listing in step.
extension Connection {
  /// Adds or changes a routine by a draft that is valid.
  func save(_ draft: Routine.Draft, id: Routine.ID, of viewer: Viewer, library: Library) throws
    -> Saved<Routine>
  {
    let stored: Routine? = try stored(id, of: viewer)
    try requireExercises(in: draft.exercises, of: viewer, library: library)
    var routine = try heedingRemoval(
      Routine(id: id, draft: draft, revision: 1, earlier: stored), of: viewer)
    // A phone may send its copy of a routine days after the cover has gone.
    if draft.revision == 0 { routine.pictureId = try ownCover(of: routine, by: viewer) }
    try requireCover(of: routine, after: stored, of: viewer)
    guard let stored else {
      guard try insert(routine, of: viewer, importedBy: nil, library: library) else {
        throw Problem.notFound("routine")
      }
      return Saved(value: try routine.document, isNew: true)
    }
    let next = try routine.replacing(stored, basedOn: draft.revision ?? stored.revision) ?? stored
    return Saved(value: try update(next, of: viewer, library: library), isNew: false)
  }

  /// Adds an imported routine after the member's others, unless its id is taken.
  func add(_ routine: Routine, of viewer: Viewer, importedBy tag: Import.ID, library: Library)
    throws -> Bool
  {
    guard library.starter(routine.id) == nil,
      try !exists("SELECT 1 FROM routines WHERE id = \(routine.id)")
    else { return false }
    try routine.draft.validate()
    try requireExercises(in: routine.exercises, of: viewer, library: library)
    return try insert(
      imported(routine, by: viewer), of: viewer, importedBy: tag, library: library)
  }

  func insert(_ routine: Routine, of viewer: Viewer, importedBy tag: Import.ID?, library: Library)
    throws -> Bool
  {
    try requireRoom(for: routine.id, of: viewer)
    let own: SQL = "FROM routines WHERE user_id = \(viewer.id)"
    let added = try run(
      """
      INSERT INTO routines (id, user_id, position, audience, import_id, document)
      VALUES (\(routine.id), \(viewer.id), (SELECT COALESCE(MAX(position) + 1, 0) \(own)),
        \(routine.audience), \(tag), \(try routine.document))
      ON CONFLICT DO NOTHING
      """)
    if added == 1 { try list(routine, of: viewer, isQuiet: tag != nil, library: library) }
    return added == 1
  }

  @discardableResult
  func update(_ routine: Routine, of viewer: Viewer, library: Library) throws -> Encoded<Routine> {
    let document = try routine.document
    try run(
      """
      UPDATE routines SET audience = \(routine.audience), document = \(document), import_id = NULL
      WHERE id = \(routine.id)
      """)
    try list(routine, of: viewer, library: library)
    return document
  }

  /// Refuses a routine if the member has as many others as they may.
  func requireRoom(for id: Routine.ID, of viewer: Viewer) throws {
    let others = try count(
      """
      SELECT COUNT(*) FROM routines
      WHERE user_id = \(viewer.id) AND deleted_at IS NULL AND id <> \(id)
      """)
    guard others < Routines.mostOwn else {
      throw Problem.conflict("You can have \(Routines.mostOwn) routines. Delete one first.")
    }
  }
}

extension Library {
  func starter(_ id: Routine.ID) -> Routine? { catalogue.starters.first { $0.id == id } }
}
