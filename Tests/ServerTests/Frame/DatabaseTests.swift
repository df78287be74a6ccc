import Foundation
import SQL
import Testing

@Suite struct DatabaseTests {
  private struct Refusal: Error {}

  private let notes = Migration(
    "notes",
    statements: ["CREATE TABLE notes (id BIGINT PRIMARY KEY, text TEXT, size DOUBLE PRECISION)"])
  private let tags = Migration("tags", statements: ["CREATE TABLE tags (name TEXT)"])

  @Test(arguments: Backend.all) func valuesComeBackAsTheyWentInAndAreNeverRunAsSQL(backend: Backend)
    async throws
  {
    try await backend.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      let text = "'); DROP TABLE notes; -- $1 ? 🏋️"
      let row = try await database.write { db in
        try db.run(
          "INSERT INTO notes VALUES (\(Int.max), \(text), \(0.1 + 0.2)), (2, \(String?.none), 1)")
        return try db.first(
          "SELECT id, text, size FROM notes WHERE text IN \(list: [text, "x"])",
          as: (Int, String?, Double).self)
      }
      #expect(try #require(row) == (Int.max, text, 0.1 + 0.2))
    }
  }

  @Test func aTaskOnTheReadersSeesEachCommitAndOutlivesTheirClosing() async throws {
    try await Backend.sqlite.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      let executor = try #require(database.readExecutor)
      try await withTaskExecutorPreference(executor) {
        for id in 1...3 {
          _ = try await database.write { try $0.run("INSERT INTO notes (id) VALUES (\(id))") }
          let thread = pthread_self()
          let (count, reader) = try await database.read {
            (try $0.count("SELECT COUNT(*) FROM notes"), pthread_self())
          }
          #expect(count == id && reader == thread)
          await #expect(throws: Refusal.self) { try await database.read { _ in throw Refusal() } }
        }
        await database.close()
        await #expect(throws: DatabaseError.self) { try await database.read { _ in } }
      }
    }
  }

  @Test(arguments: Backend.all) func aFailedWriteLeavesNothingAndSparesItsNeighbours(
    backend: Backend
  ) async throws {
    try await backend.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      let kept = await withTaskGroup(of: Int?.self) { group in
        for id in 0..<200 {
          group.addTask {
            try? await database.write { db in
              try db.run("INSERT INTO notes (id) VALUES (\(id))")
              if id % 4 == 1 { throw Refusal() }
              if id % 4 == 3 { try db.run("INSERT INTO notes (id) VALUES (\(id))") }
              return id
            }
          }
        }
        return await group.compactMap(\.self).reduce(into: []) { $0.append($1) }
      }
      let stored = try await database.read {
        try $0.all("SELECT id FROM notes ORDER BY id", as: Int.self)
      }
      #expect(stored == Array(stride(from: 0, to: 200, by: 2)))
      #expect(kept.sorted() == stored)
    }
  }

  @Test(arguments: Backend.all) func aReadCannotWrite(backend: Backend) async throws {
    try await backend.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      await #expect(throws: DatabaseError.self) {
        try await database.read { try $0.run("INSERT INTO notes (id) VALUES (1)") }
      }
    }
  }

  @Test(arguments: Backend.all) func anErrorDoesNotRepeatTheValues(backend: Backend) async throws {
    try await backend.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      let error = await #expect(throws: DatabaseError.self) {
        try await database.write {
          try $0.run("INSERT INTO notes (id) VALUES (\(77_123)), (\(77_123))")
        }
      }
      #expect(error?.description.contains("77123") == false)
    }
  }

  @Test func aFullDiskFailsTheWriteAndWritingResumes() async throws {
    try await Backend.sqlite.withStore { open, _ in
      let database = try open()
      try await database.migrate([notes])
      _ = try await database.write { try $0.run("PRAGMA max_page_count = 20") }
      let error = await #expect(throws: DatabaseError.self) {
        try await database.write {
          try $0.run(
            "INSERT INTO notes (id, text) VALUES (1, \(String(repeating: "x", count: 200_000)))")
        }
      }
      #expect(error?.kind == .diskFull)
      #expect(try await database.write { try $0.run("INSERT INTO notes (id) VALUES (1)") } == 1)
    }
  }

  @Test(arguments: Backend.all) func migrationsRunOnceAndANewerSchemaIsRefused(backend: Backend)
    async throws
  {
    try await backend.withStore { open, folder in
      let (one, other) = (try open(), try open())
      async let first: Void = one.migrate([notes])
      async let second: Void = other.migrate([notes])
      _ = try await (first, second)
      _ = try await one.write { try $0.run("INSERT INTO notes (id) VALUES (1)") }

      try await one.migrate([notes, tags])
      #expect(try await one.read { try $0.count("SELECT COUNT(*) FROM notes") } == 1)
      let error = await #expect(throws: DatabaseError.self) { try await other.migrate([notes]) }
      #expect(error?.description.contains("newer") == true)
      let copy = folder.appending(path: "before-migration-2.sqlite")
      #expect(FileManager.default.fileExists(atPath: copy.path) == (backend == .sqlite))
    }
  }

  @Test(arguments: Backend.all) func aMigrationThatFailsChangesNothing(backend: Backend)
    async throws
  {
    try await backend.withStore { open, _ in
      let database = try open()
      await #expect(throws: DatabaseError.self) {
        try await database.migrate([notes, Migration("broken", statements: ["NONSENSE"])])
      }
      try await database.migrate([notes, tags])
      #expect(
        try await database.read {
          try $0.all("SELECT name FROM migrations ORDER BY number", as: String.self)
        } == ["notes", "tags"])
    }
  }
}
