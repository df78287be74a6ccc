import Foundation
import Gateways
import KeepFitCore
import SQL

/// All that an installation keeps: its database, which holds its keys, and its media. Copying it
/// writes nothing to either, and migrates nothing.
package struct Estate: Sendable {
  private static let mostSnapshots = 10

  let database: Database
  let gateways: Gateways
  let clock: WallClock

  package init(database: Database, gateways: Gateways, clock: WallClock = .system) {
    self.database = database
    self.gateways = gateways
    self.clock = clock
  }

  /// Writes a backup that needs nothing else. The file gets its name only once it is whole.
  package func backUp(to file: URL) async throws -> BackupManifest {
    let partial = URL(filePath: "\(file.path).\(UUID().uuidString.prefix(8)).partial")
    do {
      let manifest = try await write(partial, sharingOn: nil)
      try await blocking { try partial.settle(as: file) }
      return manifest
    } catch {
      _ = try await blocking { unlink(partial.path) }
      throw error
    }
  }

  /// The server goes on erasing files meanwhile. So the media are copied first, then the tables from
  /// one snapshot, and then the few files that are new in it. If one of those has just been erased,
  /// the snapshot is outdated and another is taken.
  func write(_ file: URL, sharingOn shelf: Shelf?) async throws -> BackupManifest {
    try await withWriter(of: file) { writer, version in
      try await gateways.scratch.withFolder { folder in
        var media = MediaCopy(
          from: gateways.blobs, to: writer, shelf: shelf, through: folder.appending(path: "file"))
        var lost = try await media.add(database.read { try $0.namedFiles() })
        for _ in 0..<Self.mostSnapshots {
          let named = try await database.read { db in
            guard try db.schemaVersion() == version else {
              throw BackupFailure("the database was migrated meanwhile, so try again")
            }
            try writer.addTables(of: db)
            return try db.namedFiles()
          }
          let absent = try await media.add(named)
          if absent.isSubset(of: lost) {
            return try await media.finish(with: named, missing: absent)
          }
          lost.formUnion(absent)
        }
        throw BackupFailure("media files were erased faster than they could be copied")
      }
    }
  }

  func withWriter<Value>(
    of file: URL, _ work: (BackupWriter, _ schemaVersion: Int) async throws -> Value
  ) async throws -> Value {
    let version = try await database.read { try $0.schemaVersion() }
    guard version > 0 else { throw BackupFailure("the database holds no KeepFit") }
    guard version <= migrations.count else {
      throw BackupFailure(
        "the schema (\(version)) is newer than this program's (\(migrations.count)), so upgrade first"
      )
    }
    let header = BackupHeader(of: Array(migrations.prefix(version)), at: clock.now)
    return try await Halt.onCancellation { halt in
      let writer = try await blocking { try BackupWriter(file, header: header, halt: halt) }
      return try await work(writer, version)
    }
  }
}
