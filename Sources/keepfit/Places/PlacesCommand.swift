import Foundation
import KeepFitCore
import Services

/// `keepfit places import FILE` and `keepfit places remove FILE`, which also work beside a running
/// server.
struct PlacesCommand {
  private enum Action: String {
    case `import`, remove
  }

  private static let mostProblemsShown = 20

  private let action: Action
  private let path: String
  private let configuration: Configuration

  init(arguments: [String], environment: [String: String]) throws {
    guard arguments.count >= 2, let action = Action(rawValue: arguments[0]),
      !arguments[1].hasPrefix("--")
    else { throw Failure("use keepfit places import FILE, or keepfit places remove FILE") }
    self.action = action
    path = arguments[1]
    configuration = try Configuration(
      flags: Flags(Array(arguments.dropFirst(2))), environment: environment)
  }

  func run() async throws {
    let file = try await Failure.explaining("cannot read \(path)") {
      let handle = try FileHandle(forReadingFrom: URL(filePath: path))
      return try PlaceFile(handle.read(upToCount: PlaceFile.mostBytes + 1) ?? Data())
    }
    for line in Self.omissions(from: file) { say(line) }
    guard !file.places.isEmpty else {
      throw Failure(
        "\(path) has no place to use; each needs a position, and OpenStreetMap’s tags or a “kind” of gym, park or station"
      )
    }
    try await configuration.withServices { services in
      switch action {
      case .import:
        let new = try await services.placeImports.add(file.places)
        let counts = [NearbyPlace.Kind.gym, .park, .station].map { kind in
          counted(file.places.count { $0.kind == kind }, kind.rawValue)
        }
        say("Read \(counts.joined(separator: ", ")): \(new) new, \(file.places.count - new) known")
      case .remove:
        say("Removed \(counted(try await services.placeImports.remove(file.places), "place"))")
      }
    }
  }

  private static func omissions(from file: PlaceFile) -> [String] {
    let totals = [
      (file.problems.count, "that could not be read"), (file.privateCount, "closed to the public"),
      (file.otherCount, "of other kinds"),
    ]
    return Array(file.problems.prefix(mostProblemsShown))
      + totals.filter { $0.0 > 0 }.map { "Left out \(counted($0.0, "feature")) \($0.1)" }
  }
}
