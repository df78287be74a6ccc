import Foundation
import Gateways
import Packing
import SQL

extension VerifiedBackup {
  /// Puts its media in the blob store and then its rows in an empty database, or on failure neither.
  /// The schema is the backup's, and is migrated at the next start.
  ///
  /// Gives the names of the tables that were left out, as they are not KeepFit's.
  package func restore(into database: Database, and gateways: Gateways) async throws -> [String] {
    try await database.read { try $0.requireEmpty() }
    var added: [String] = []
    do {
      try await gateways.scratch.withFolder { folder in
        try await forEachMediaFile(at: folder.appending(path: "file")) { key, file in
          // A bucket may have outlived the database, and what it holds is never overwritten.
          guard try await gateways.blobs.size(of: key) == nil else { return }
          added.append(key)
          try await gateways.blobs.store(file, as: key)
        }
      }
      return try await restoreTables(into: database) { try $0.forgetBackups() }
    } catch {
      // In a task of its own, as this one may have been cancelled.
      await Task { [added] in for key in added { try? await gateways.blobs.remove(key) } }.value
      throw error
    }
  }

  func restoreTables(
    into database: Database,
    then finish: @escaping @Sendable (any Connection) throws -> Void = { _ in }
  ) async throws -> [String] {
    try await Halt.onCancellation { halt in
      try await database.write { db in
        let reader = try BackupReader(file, halt: halt)
        var listed = manifest.parts.enumerated().makeIterator()
        let foreign = try db.load(schema, counts: manifest.rows) {
          while let (place, part) = listed.next(), let entry = try reader.next() {
            guard part.path.hasPrefix(String.tablesFolder), !manifest.outdated.contains(place)
            else { continue }
            let (found, json) = try reader.contents(of: entry)
            guard found == part else { throw BackupFailure(damaged: part.path) }
            let batch: RowBatch = try json.decoded(asEntry: part.path)
            return batch
          }
          return nil
        }
        try finish(db)
        return foreign
      }
    }
  }

  /// Unpacks each in turn to one local path. No path from the archive is ever opened.
  private func forEachMediaFile(
    at local: URL, _ take: (_ key: String, _ file: URL) async throws -> Void
  ) async throws {
    try await Halt.onCancellation { halt in
      let reader = try await blocking { try BackupReader(file, halt: halt) }
      for (place, part) in manifest.parts.enumerated() {
        let entry = try await blocking { try reader.next() }
        guard let key = part.path.mediaKey, !manifest.outdated.contains(place) else { continue }
        try await blocking {
          unlink(local.path)
          let output = try FileHandle.opening(local, O_WRONLY | O_CREAT | O_EXCL)
          guard let entry, try reader.read(entry, { try output.write(contentsOf: $0) }) == part
          else {
            throw BackupFailure(damaged: part.path)
          }
        }
        try await take(key, local)
      }
    }
    for part in manifest.shared where !lacking.contains(part.path) {
      guard let surroundings, let key = part.path.mediaKey else {
        throw BackupFailure(damaged: part.path)
      }
      try Task.checkCancellation()
      _ = try await blocking { unlink(local.path) }
      try await surroundings.store.fetch(surroundings.prefix + part.path, to: local)
      try await take(key, local)
    }
  }
}
