import KeepFitCore
import SQL

extension Backup.State: SQLConvertible {}

extension Connection {
  /// The latest attempts, newest first.
  package func latestBackups() throws -> [Backup] { try backups(where: "1 = 1") }

  /// It goes on the shelf of those before it. A new or restored server has none, and begins its own,
  /// so that it never throws out the backups of the one that it replaces.
  @discardableResult
  func startBackup(at now: Instant) throws -> Backup {
    let backup = Backup(id: Backup.ID(), state: .running, startedAt: now)
    let shelf =
      try first("SELECT shelf FROM backups LIMIT 1", as: String.self)
      ?? String(backup.id.description.suffix(8))
    let isNew = try run(
      """
      INSERT INTO backups (id, state, started_at, shelf)
      VALUES (\(backup.id), \(backup.state), \(now), \(shelf)) ON CONFLICT DO NOTHING
      """)
    guard isNew == 1 else { return try backups(where: "state = \(backup.state)").first ?? backup }
    try enqueue(BackupJob(id: backup.id), at: now, named: BackupJob.kind)
    try publishBackupChange()
    return backup
  }

  func endBackup(_ id: Backup.ID, with troubles: [Alarm: String], in services: Services) throws {
    let state: Backup.State = troubles[.backupFailed] == nil ? .done : .failed
    let alarms: [Alarm] =
      state == .done ? [.backupFailed, .damagedCopy, .lostMedia, .unpruned] : [.backupFailed]
    let failure = troubles.isEmpty ? nil : alarms.compactMap { troubles[$0] }.joined(separator: " ")
    try run("UPDATE backups SET state = \(state), failure = \(failure) WHERE id = \(id)")
    for alarm in alarms { try sound(alarm, if: troubles[alarm], with: services) }
    try publishBackupChange()
  }

  func forgetBackups() throws {
    guard try tables().contains(where: { $0.name == "backups" }) else { return }
    try run("DELETE FROM backups")
    try cancelJob(named: BackupJob.kind)
  }

  func publishBackupChange() throws {
    try publish(Event(.backups), to: serverAdmins().map { Channel.member($0.0) })
  }

  private func backups(where condition: SQL) throws -> [Backup] {
    try all(
      """
      SELECT id, state, started_at, file, bytes, media_bytes, failure FROM backups
      WHERE \(condition) ORDER BY started_at DESC, id LIMIT 20
      """, as: (Backup.ID, Backup.State, Instant, String?, Int?, Int?, String?).self
    ).map { id, state, startedAt, file, bytes, mediaBytes, failure in
      var backup = Backup(id: id, state: state, startedAt: startedAt)
      (backup.file, backup.bytes, backup.mediaBytes) = (file, bytes, mediaBytes)
      backup.failure = failure
      return backup
    }
  }
}
