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

/// Starts the night's backup once it is due, and watches the disks.
struct BackupRound: Chore {
  static let kind = "backup round"
  static let intervalSeconds = 300
  /// An hour apart.
  private static let mostAttemptsInNight = 3

  func run(with services: Services) async throws {
    let (gateways, now) = (services.gateways, services.clock.now)
    let shortages = try await blocking { gateways.shortages }
    try await services.database.write { db in
      try db.sound(.lowDisk, if: shortages.data, with: services)
      try db.sound(.lowBackupDisk, if: shortages.backups, with: services)
      guard gateways.backups != nil else { return }
      try failForsaken(in: db, with: services)
      if try isDue(since: services.policy.backups.last(atOrBefore: now), at: now, in: db) {
        try db.startBackup(at: now)
      }
      try db.run("DELETE FROM backups WHERE file IS NULL AND started_at < \(now.adding(days: -60))")
    }
  }

  /// A server that was off at the time catches up. One that is newer than that waits for its night.
  private func isDue(since time: Instant, at now: Instant, in db: any Connection) throws -> Bool {
    guard try db.exists("SELECT 1 FROM founding WHERE founded_at <= \(time)") else { return false }
    let attempts = try db.latestBackups().filter { (time...now).contains($0.startedAt) }
    return attempts.count < Self.mostAttemptsInNight
      && attempts.allSatisfy { $0.state == .failed && now.seconds(since: $0.startedAt) >= 3_600 }
  }

  /// A backup whose job has run out of attempts would otherwise hold up every later one.
  private func failForsaken(in db: any Connection, with services: Services) throws {
    let forsaken = try db.first(
      """
      SELECT id FROM backups WHERE state = \(Backup.State.running)
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE name = \(BackupJob.kind))
      """, as: Backup.ID.self)
    guard let forsaken else { return }
    try db.endBackup(
      forsaken, with: [.backupFailed: "The server’s log has the cause."], in: services)
  }
}

extension Connection {
  fileprivate func endBackup(_ id: Backup.ID, with troubles: [Alarm: String], in services: Services)
    throws
  {
    let state: Backup.State = troubles[.backupFailed] == nil ? .done : .failed
    let alarms: [Alarm] =
      state == .done ? [.backupFailed, .damagedCopy, .lostMedia, .unpruned] : [.backupFailed]
    let failure = troubles.isEmpty ? nil : alarms.compactMap { troubles[$0] }.joined(separator: " ")
    try run("UPDATE backups SET state = \(state), failure = \(failure) WHERE id = \(id)")
    for alarm in alarms { try sound(alarm, if: troubles[alarm], with: services) }
    try publishBackupChange()
  }
}
