import Foundation

/// The release of this program, and so of its package.
let releaseVersion = "0.1.0"

@main
enum EntryPoint {
  static func main() async {
    // Otherwise Dispatch reports at every start that, not being root, it cannot hurry a thread.
    setenv("LIBDISPATCH_LOG", "NO", 0)
    do {
      try await run(Array(CommandLine.arguments.dropFirst()))
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("keepfit: \(error)\n".utf8))
      exit(1)
    }
  }

  private static func run(_ words: [String]) async throws {
    let arguments = Array(words.dropFirst())
    switch words.first {
    case nil, "--help", "-h":
      say(Command.overview)
    case "help":
      say(try arguments.first.map { try Command.named($0).help } ?? Command.overview)
    case "--version":
      say("keepfit \(releaseVersion)")
    case let name?:
      let command = try Command.named(name)
      guard Set(arguments).isDisjoint(with: ["--help", "-h"]) else { return say(command.help) }
      var environment = ProcessInfo.processInfo.environment
      if command.takesSettings { environment = try SettingsFile.completing(environment) }
      try await command.run(arguments, environment)
    }
  }
}
