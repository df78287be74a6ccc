import Foundation
import Gateways
import KeepFitCore
import SQL

/// Makes one backup, reads it back, stores it, and only then throws out older ones.
struct BackupJob: LongJob {
  static let kind = "backup"
  static let concurrency = 1

  let id: Backup.ID

  func run(with services: Services) async throws {
    var (state, kept): (Backup.State, [String]?) = (.failed, nil)
    var troubles: [Alarm: String] = [:]
    do {
      var shelf = try await shelf(of: services)
      let damaged = try await shelf.reread(on: services.clock.now.local(in: .utc).date)
      troubles[.damagedCopy] = damaged.first.map {
        "Media files whose copy was damaged, and was made again: \(damaged.count), such as \($0)."
      }
      troubles[.lostMedia] = try await addBackup(to: shelf, with: services).loss
      state = .done
      kept = try await shelf.prune(
        keepingDays: services.policy.backups.keptDays, at: services.clock.now)
    } catch {
      try Task.checkCancellation()
      logFailure("A backup", error)
      let cause = BackupFailure(explaining: error).description
      let sentence = cause.sentence + (cause.hasSuffix(".") ? "" : ".")
      if state == .done {
        troubles[.unpruned] = "Older backups could not be removed. \(sentence)"
      } else {
        troubles = [.backupFailed: sentence]
      }
    }
    try await services.database.write { [troubles, kept] db in
      if let kept {
        try db.run("UPDATE backups SET file = NULL WHERE file NOT IN (\(select: kept))")
      }
      try db.endBackup(id, with: troubles, in: services)
    }
  }

  private func shelf(of services: Services) async throws -> Shelf {
    let folder = try await services.database.read {
      try $0.first("SELECT shelf FROM backups WHERE id = \(id)", as: String.self)
    }
    guard let store = services.gateways.backups, let folder else {
      throw BackupFailure("backups are off")
    }
    return try await Shelf(folder, in: store)
  }

  private func addBackup(to shelf: Shelf, with services: Services) async throws -> BackupManifest {
    let (database, gateways) = (services.database, services.gateways)
    return try await gateways.scratch.withFolder { folder in
      let file = folder.appending(path: "backup")
      let manifest = try await Estate(database: database, gateways: gateways, clock: services.clock)
        .write(file, sharingOn: shelf)
      let place = try await shelf.add(VerifiedBackup(file, surroundings: nil))
      let bytes = try await blocking { try FileHandle.opening(file).size() }
      let mediaBytes = manifest.shared.map(\.bytes).reduce(0, +)
      _ = try await database.write {
        try $0.run(
          """
          UPDATE backups SET file = \(place), bytes = \(bytes), media_bytes = \(mediaBytes)
          WHERE id = \(id)
          """)
      }
      return manifest
    }
  }
}
