import Foundation
import SQL
import Services
import Telemetry

extension Configuration {
  /// Opens the database, brings it up to date, runs a command on it, and closes it.
  func withServices(_ command: (Services) async throws -> Void) async throws {
    // What is stored is health data, and nobody else on the machine's to read.
    umask(0o077)
    Log.shared.configure(level: monitoring.logLevel, format: monitoring.logFormat)
    let library = try Library()
    // If that fails, opening the database says why.
    if postgresURL == nil {
      try? FileManager.default.createDirectory(at: dataFolder, withIntermediateDirectories: true)
    }
    let claim = try FolderClaim(sharing: dataFolder)
    defer { claim.release() }
    try await openDatabase().closing { database in
      let services = try await Failure.explaining("cannot use the database") {
        try await Services(database: database, library: library, policy: policy, gateways: gateways)
      }
      try await command(services)
    }
  }

  /// Opens an installation that is there, as it is: nothing is made or migrated.
  func withEstate<Value>(_ command: (Estate) async throws -> Value) async throws -> Value {
    umask(0o077)
    guard postgresURL != nil || access(sqliteFile.path, F_OK) == 0 else {
      throw Failure("\(sqliteFile.path) (KEEPFIT_DATA): \(String(cString: strerror(errno)))")
    }
    return try await openDatabase().closing {
      try await command(Estate(database: $0, gateways: gateways))
    }
  }

  var sqliteFile: URL { dataFolder.appending(path: Database.sqliteName) }

  func openDatabase() async throws -> Database {
    if let postgresURL {
      return try await Failure.explaining("cannot reach PostgreSQL (KEEPFIT_DATABASE)") {
        try Database(postgres: postgresURL)
      }
    }
    return try await Failure.explaining("cannot use the folder \(dataFolder.path) (KEEPFIT_DATA)") {
      try FileManager.default.createDirectory(at: dataFolder, withIntermediateDirectories: true)
      return try Database(sqliteIn: dataFolder)
    }
  }
}
