import Gateways
import KeepFitCore
import SQL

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
