import Foundation

/// Another program, run within limits because it reads what members have sent.
package struct Program {
  /// How a run ended.
  package enum Outcome {
    case succeeded, failed, outOfTime, missing
    /// By someone else, as when a service manager stops the server and all its children.
    case stopped
  }

  /// A disk with less has probably refused a write.
  private static let leastFreeBytes: UInt = 256 << 10

  let name: String
  let seconds: Int
  let megabytes: Int
  /// All that it gets but `PATH`, so that it never sees the server's secrets.
  let environment: [String: String]

  package init(name: String, seconds: Int, megabytes: Int, environment: [String: String] = [:]) {
    self.name = name
    self.seconds = seconds
    self.megabytes = megabytes
    self.environment = environment
  }

  static func isInstalled(_ name: String) -> Bool {
    ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":").contains {
      FileManager.default.isExecutableFile(atPath: "\($0)/\(name)")
    }
  }

  /// Cancelling the task kills the program.
  package func run(
    _ arguments: [String], in folder: URL, printingTo output: URL? = nil,
    complainingTo errors: URL? = nil
  ) async throws -> Outcome {
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments =
      [
        "timeout", "--signal=KILL", "\(seconds)", "prlimit", "--data=\(megabytes << 20)",
        "--core=0",
      ]
      + ["nice", name] + arguments
    process.environment = environment
    process.environment?["PATH"] = ProcessInfo.processInfo.environment["PATH"]
    process.currentDirectoryURL = folder
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = try await Self.sink(output)
    process.standardError = try await Self.sink(errors)

    let (outcomes, ending) = AsyncStream.makeStream(of: Outcome.self)
    let deadline = ContinuousClock.now + .seconds(seconds)
    process.terminationHandler = { ending.yield(Self.outcome(of: $0, isLate: .now >= deadline)) }
    try Task.checkCancellation()
    try process.run()
    for await outcome in outcomes {
      // Otherwise a sound file would be blamed, or a result that was cut short be kept.
      guard try await blocking({ Self.hasRoom(in: folder) }) else { throw POSIXError(.ENOSPC) }
      return outcome
    }
    // `timeout` leads a group that has the program in it.
    for target in [process.processIdentifier, -process.processIdentifier] { kill(target, SIGKILL) }
    throw CancellationError()
  }

  private static func sink(_ file: URL?) async throws -> FileHandle {
    guard let file else { return .nullDevice }
    return try await blocking {
      try Data().write(to: file)
      return try FileHandle(forWritingTo: file)
    }
  }

  private static func hasRoom(in folder: URL) -> Bool {
    var disk = statvfs()
    return statvfs(folder.path, &disk) != 0 || disk.f_blocks == 0
      || disk.f_bavail * disk.f_frsize >= leastFreeBytes
  }

  private static func outcome(of process: Process, isLate: Bool) -> Outcome {
    switch (process.terminationReason, process.terminationStatus) {
    case (.exit, 0): .succeeded
    case (.exit, 127): .missing
    case (.exit, 128 + SIGKILL), (.uncaughtSignal, SIGKILL): isLate ? .outOfTime : .stopped
    case (.exit, 255), (.exit, 128 + SIGTERM), (.uncaughtSignal, SIGTERM): .stopped
    default: .failed
    }
  }
}
