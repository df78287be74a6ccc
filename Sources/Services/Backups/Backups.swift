import Gateways
import KeepFitCore
import SQL

/// The backups that the server makes itself, as its admins see them.
package struct Backups: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy
  let gateways: Gateways

  package func overview(as viewer: Viewer) async throws -> Backup.Overview {
    try viewer.requireServerAdmin()
    let (store, now) = (gateways.backups, clock.now)
    let backups = try await database.read { try $0.latestBackups() }
    let free = try await blocking { gateways.disk?.freeBytes }
    let shortages = try await blocking { gateways.shortages }
    let trouble = store == nil ? nil : backups.trouble(at: now)
    return Backup.Overview(
      place: store?.place, nextAt: store == nil ? nil : policy.backups.next(after: now),
      keptDays: policy.backups.keptDays, freeBytes: free,
      warnings: [trouble, shortages.data, shortages.backups].compactMap(\.self), backups: backups)
  }

  /// Starts a backup, or gives the one that is running.
  package func start(as viewer: Viewer) async throws -> Backup {
    try viewer.requireServerAdmin()
    guard gateways.backups != nil else {
      throw Problem.conflict("Backups are off. Start the server with KEEPFIT_BACKUPS=on.")
    }
    return try await database.write { try $0.startBackup(at: clock.now) }
  }
}

extension [Backup] {
  /// What is amiss with the last one that ended, if anything. The newest comes first.
  package func trouble(at now: Instant) -> String? {
    guard let last = first(where: { $0.state != .running && $0.startedAt <= now }) else {
      return nil
    }
    if let failure = last.failure {
      return last.state == .failed ? "The last backup failed. \(failure)" : failure
    }
    let days = now.seconds(since: last.startedAt) / 86_400
    return days < 2 ? nil : "The last backup is \(days) days old."
  }
}

extension Gateways {
  /// A sentence for each disk that is nearly full, and only one if they are the same. It may block.
  var shortages: (data: String?, backups: String?) {
    (disk?.shortage, backups?.disk?.device == disk?.device ? nil : backups?.disk?.shortage)
  }
}

extension Services {
  package var backups: Backups {
    Backups(database: database, clock: clock, policy: policy, gateways: gateways)
  }
}
