import KeepFitCore
import SQL

private let mostOwnProgrammes = 50

extension Programme: Document {
  static var table: SQL { "programmes" }
  static var noun: String { "programme" }
}

extension Connection {
  /// The viewer's own.
  func programmes(of viewer: Viewer) throws -> [Programme] {
    try documents("SELECT document FROM programmes WHERE user_id = \(viewer.id) ORDER BY id")
  }

  /// A built-in programme or one of the viewer's own.
  func programme(_ id: Programme.ID, of viewer: Viewer, library: Library) throws -> Programme? {
    if let builtIn = library.programme(id) { return builtIn }
    return try plan(id, of: viewer.id)
  }

  /// Adds or edits a programme. A member who follows it keeps their place.
  func save(_ draft: Programme.Draft, id: Programme.ID, of viewer: Viewer, library: Library) throws
    -> Saved<Programme>
  {
    try lock(viewer)
    let stored = try self.programme(id, of: viewer, library: library)
    let programme = try heedingRemoval(
      Programme(id: id, draft: draft, revision: 1, earlier: stored), of: viewer)
    try validate(programme, of: viewer, library: library)
    try requireCover(of: programme, after: stored, of: viewer)
    guard let stored else {
      try insert(programme, of: viewer, importedBy: nil, library: library)
      return Saved(value: try programme.document, isNew: true)
    }
    let next = try programme.replacing(stored, basedOn: draft.revision ?? stored.revision)
    guard let next else { return Saved(value: try stored.document, isNew: false) }
    var (plan, progress) = try plan(of: viewer, library: library)
    if plan.run?.programmeId == id {
      plan.run = progress?.run(continuingIn: next)
      try save(plan, of: viewer)
    }
    let document = try next.document
    try run(
      """
      UPDATE programmes SET document = \(document), import_id = NULL
      WHERE user_id = \(viewer.id) AND id = \(id)
      """)
    try list(next, of: viewer, library: library)
    return Saved(value: document, isNew: false)
  }

  /// Adds an imported programme, unless the member has one of its id.
  func add(_ programme: Programme, of viewer: Viewer, importedBy tag: Import.ID, library: Library)
    throws -> Bool
  {
    guard try self.programme(programme.id, of: viewer, library: library) == nil else {
      return false
    }
    try validate(programme, of: viewer, library: library)
    try insert(imported(programme, by: viewer), of: viewer, importedBy: tag, library: library)
    return true
  }

  /// Also refuses an exercise that is not the viewer's to use.
  func validate(_ programme: Programme, of viewer: Viewer, library: Library) throws {
    try programme.validate()
    let known = try exercises(programme.exerciseIds, of: viewer, library: library)
    for (number, week) in programme.weeks.enumerated() {
      for (position, day) in week.days.enumerated() {
        guard let entry = day.exercises.firstIndex(where: { known[$0.exerciseId] == nil }) else {
          continue
        }
        throw Problem.invalid(
          "weeks[\(number)].days[\(position)].exercises[\(entry)].exerciseId",
          "There is no such exercise.")
      }
    }
  }

  func insert(
    _ programme: Programme, of viewer: Viewer, importedBy tag: Import.ID?, library: Library
  ) throws {
    guard
      try count("SELECT COUNT(*) FROM programmes WHERE user_id = \(viewer.id)") < mostOwnProgrammes
    else {
      throw Problem.conflict("You can have \(mostOwnProgrammes) programmes. Delete one first.")
    }
    try run(
      """
      INSERT INTO programmes (id, user_id, import_id, document)
      VALUES (\(programme.id), \(viewer.id), \(tag), \(try programme.document))
      """)
    try list(programme, of: viewer, isQuiet: tag != nil, library: library)
  }
}

extension Library {
  func programme(_ id: Programme.ID) -> Programme? { programmes.first { $0.id == id } }
}
