import Foundation
import KeepFitCore
import Services

/// `keepfit import FILE`, which also works beside a running server.
struct ImportCommand {
  private let file: URL
  private let login: String?
  private let options: Import.Options
  private let configuration: Configuration

  init(arguments: [String], environment: [String: String]) throws {
    guard let path = arguments.first, !path.hasPrefix("--") else {
      throw Failure("name the file first: keepfit import FILE --user NAME")
    }
    let rest = arguments.dropFirst()
    var flags = try Flags(rest.filter { $0 != "--preview" })
    file = URL(filePath: path)
    login = flags.take("--user")
    options = Import.Options(
      unit: try flags.takeChoice("--unit"), dateOrder: try flags.takeChoice("--date-order"),
      preview: rest.contains("--preview"))
    configuration = try Configuration(flags: flags, environment: environment)
  }

  func run() async throws {
    let contents = try await Failure.explaining("cannot read \(file.path)") {
      try Data(contentsOf: file, options: .mappedIfSafe)
    }
    try await configuration.withServices { services in
      do {
        let viewer = try await services.accounts.viewer(onBehalfOf: login)
        say(
          Self.wording(of: try await services.imports.run(contents, options: options, as: viewer)))
      } catch let problem as Problem {
        let flag = ["user": "--user", "unit": "--unit", "dateOrder": "--date-order"][
          problem.errors?.first?.field ?? ""]
        throw Failure(
          flag.map { "\(problem.errors?.first?.message ?? "") (\($0))" } ?? problem.detail)
      }
    }
  }

  private static func wording(of report: Import) -> String {
    let (verb, made) =
      report.state == .preview ? ("Would add", "would become") : ("Added", "became")
    let totals = [
      counted(report.workouts, "workout"), counted(report.sets, "set"), counted(report.reps, "rep"),
      "\(report.volumeKg.decimal(places: 0)) kg", counted(report.measurements, "body measurement"),
    ]
    var lines = ["\(report.source.label): \(totals.joined(separator: ", "))"]
    if let first = report.firstDate, let last = report.lastDate {
      lines.append("From \(first) to \(last)")
    }
    lines.append(
      "\(verb) \(counted(report.newWorkouts, "workout")); \(report.duplicates) there already")
    lines += report.exercises.filter(\.isNew).map {
      "“\($0.name)” \(made) an exercise of their own"
    }
    lines += report.problems.map { "Line \($0.line): \($0.message)" }
    if report.problemCount > report.problems.count {
      lines.append("And \(counted(report.problemCount - report.problems.count, "more problem"))")
    }
    return lines.joined(separator: "\n")
  }
}
