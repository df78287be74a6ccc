import Foundation
import Gateways
import KeepFitCore
import Services

extension Setting {
  private static let schedule = BackupSchedule()

  static let nightlyBackups = Setting(
    "backups", "auto",
    "Nightly backups: on, off, or auto, which is on with SQLite or once KEEPFIT_BACKUP_TO is set.",
    choices: ["on", "off", "auto"])
  static let backupTo = Setting(
    "backup-to", nil,
    "Where they go, if not to backups in the data folder: a folder, or an S3 bucket.",
    isSecret: true)
  static let backupAt = Setting(
    "backup-at", "\(schedule.time)", "When they are made, by the machine's own clock.")
  static let backupDays = Setting(
    "backup-days", "\(schedule.keptDays)", "For how many days a backup is kept.")

  static let backups = [nightlyBackups, backupTo, backupAt, backupDays]
}

extension BackupSchedule {
  init(_ values: SettingValues) throws(Failure) {
    let time = try values.read(.backupAt, expecting: "a time of day, like 03:00") {
      try? TimeOfDay(validating: $0)
    }
    let days = try values.number(.backupDays, in: 1...3_650)
    self.init(time: time, zone: .machine, keptDays: days)
  }
}

extension Gateways {
  mutating func setUpBackups(_ values: SettingValues, in data: URL) throws(Failure) {
    disk = Disk(holding: data)
    let named = try values.readIfSet(.backupTo, expecting: "a folder, or \(S3Address.form)") {
      [scratch] text -> (any BackupStore)? in
      // A key before an address without its scheme must not be taken for a folder, and be shown.
      guard text.contains(/:\/|:.*@/) else {
        return BackupFolder(URL(filePath: text), isMadeIfMissing: false)
      }
      return S3Address(text).map {
        S3Store(S3Bucket($0, namedBy: Setting.backupTo.variable), scratch: scratch)
      }
    }
    let isUsual = named != nil || values.text(of: .database) == nil
    let isOn = try values.read(.nightlyBackups, expecting: "on, off or auto") {
      ["on": true, "off": false, "auto": isUsual][$0]
    }
    guard isOn else { return }
    backups = named ?? BackupFolder(data.appending(path: "backups"), isMadeIfMissing: true)
  }
}
