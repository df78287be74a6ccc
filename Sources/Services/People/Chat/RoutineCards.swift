import KeepFitCore
import SQL

/// The routines that messages carry.
package struct RoutineCards: Sendable {
  let database: Database
  let library: Library

  package func open(_ id: ChatMessage.ID, as viewer: Viewer) async throws -> (
    message: ChatMessage, snapshot: ChatMessage.Snapshot
  ) {
    try await database.read { db in
      let message = try db.message(id, readBy: viewer)
      guard var snapshot = try db.snapshot(in: message) else { throw Problem.notFound("routine") }
      let named = Set(snapshot.routine.exercises.map(\.exerciseId)).sorted()
      snapshot.exercises += named.compactMap { library.exercises[$0] }
      return (message, snapshot)
    }
  }

  /// Whether a routine is shared with the viewer and still as it was sent, so that its page can stand
  /// in for the snapshot.
  package func isOnShow(_ snapshot: ChatMessage.Snapshot, to viewer: Viewer) async throws -> Bool {
    let found: [Routine] = try await database.read {
      try $0.documents(
        """
        SELECT document FROM routines WHERE id = \(snapshot.routineId) AND deleted_at IS NULL
          AND audience <> \(Audience.private) AND \(viewer.maySee("routines"))
        """)
    }
    return found.first?.draft == snapshot.routine
  }

  /// The reader gets copies of the sender's own exercises.
  package func save(_ id: ChatMessage.ID, as viewer: Viewer) async throws -> Routine {
    let snapshot = try await open(id, as: viewer).snapshot
    return try await database.write { db in
      try db.lock(viewer)
      return try db.copy(snapshot.routine, naming: snapshot.exercises, to: viewer, library: library)
    }
  }
}

extension Connection {
  /// One of the viewer's routines as it stands, with the exercises that only they could look up.
  func snapshot(of id: Routine.ID, by viewer: Viewer) throws -> ChatMessage.Snapshot {
    guard let routine: Routine = try plan(id, of: viewer.id) else {
      throw Problem.invalid("routineId", "You have no such routine.")
    }
    try requireShareable(.routine, id, by: viewer)
    return ChatMessage.Snapshot(
      of: id, routine: routine.draft,
      exercises: try exercises(of: viewer.id, in: routine.exercises).map(\.asShared))
  }

  func snapshot(in message: ChatMessage) throws -> ChatMessage.Snapshot? {
    let found: [ChatMessage.Snapshot] = try documents(
      "SELECT snapshot FROM messages WHERE id = \(message.id) AND snapshot IS NOT NULL")
    return found.first
  }
}

extension Services {
  package var routineCards: RoutineCards { RoutineCards(database: database, library: library) }
}
