import Foundation
import Gateways
import Services

/// `keepfit backup FILE`, which also works beside a running server.
struct BackupCommand: Sendable {
  private let file: URL
  private let configuration: Configuration

  init(arguments: [String], environment: [String: String]) throws {
    guard let path = arguments.first, !path.isEmpty, !path.hasPrefix("-") else {
      throw Failure("name the file first: keepfit backup FILE")
    }
    file = URL(filePath: path)
    configuration = try Configuration(
      flags: Flags(Array(arguments.dropFirst())), environment: environment)
  }

  func run() async throws {
    try requireReplaceable()
    let manifest = try await configuration.withEstate { estate in
      try await Failure.explaining("cannot back up to \(file.path)") {
        try await untilInterrupted { try await estate.backUp(to: file) }
      }
    }
    say("Backed up \(manifest.summary) to \(file.path)")
    if let loss = manifest.loss { say(loss) }
  }

  /// An older backup gives way to the new one. Anything else, such as the database, must not.
  private func requireReplaceable() throws {
    var status = stat()
    guard lstat(file.path, &status) == 0 else { return }
    guard status.st_mode & S_IFMT == S_IFREG, status.st_size == 0 || VerifiedBackup.seemsOne(file)
    else { throw Failure("\(file.path) is there already, and is not a backup to replace") }
  }
}
